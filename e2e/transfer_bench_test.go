package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"kafkalab/internal/store"
)

// upload imports a file, and returns status 0 if no answer came.
func (b browser) upload(l *lab, file string) (status int) {
	const head = "--B\r\nContent-Disposition: form-data; name=\"file\"; filename=\"progress.json\"\r\n\r\n"
	form := io.MultiReader(strings.NewReader(head), strings.NewReader(file), strings.NewReader("\r\n--B--\r\n"))
	response, err := b.Post(l.url("/progress/import"), "multipart/form-data; boundary=B", form)
	if err != nil {
		return 0
	}
	_ = response.Body.Close()
	return response.StatusCode
}

// BenchmarkImport has eight learners import one file at once, and export what came of it.
// It fails if the server's memory peaks above 120 MB.
func BenchmarkImport(b *testing.B) {
	const learners, entry = 8, `"lesson":"a","step":"b","at":1`
	file := func(size int, before, item, after string) string {
		items := strings.Repeat(item+",", (size-200)/(len(item)+1)) + item
		return `{"format":"kafka-lab-progress","version":1,` + before + items + after + `}`
	}
	const small, large, refused = 2 << 20, store.MaxExportBytes, http.StatusUnprocessableEntity
	l := startLab(b)
	for _, c := range []struct {
		name, file string
		want       int
	}{
		{"zeros", file(small, `"steps":[`, `0`, `]`), refused},
		{"zeros-16MiB", file(large, `"steps":[`, `0`, `]`), refused},
		{"objects", file(small, `"attempts":[`, `{}`, `]`), refused},
		{"answers", file(small, `"attempts":[{`+entry+`,"answers":[`, `{}`, `]}]`), refused},
		{"lines", file(small, `"steps":[{`+entry+`,"work":{"lines":[`, `7`, `]}}]`), refused},
		{"nesting", file(small, `"steps":`, `[0`, ``), refused},
		{"valid", file(small, `"attempts":[`, `{`+entry+`}`, `]`), http.StatusOK},
		{"largest-valid", file(3_590_000, `"attempts":[`, `{`+entry+`}`, `]`), http.StatusOK},
		{"too-much-16MiB", file(large, `"attempts":[`, `{`+entry+`}`, `]`), http.StatusRequestEntityTooLarge},
	} {
		b.Run(c.name, func(b *testing.B) {
			l.kill()
			l.start()
			for b.Loop() {
				var all sync.WaitGroup
				for range learners {
					all.Go(func() {
						learner := newBrowser(b)
						if got := learner.upload(l, c.file); got != c.want {
							b.Errorf("got status %d, want %d", got, c.want)
						}
						learner.text(l.url("/progress/export"))
					})
				}
				all.Wait()
			}
			checkImportPeak(b, l)
		})
	}
	b.Run("pages-after-picks", func(b *testing.B) { pagesAfterPicks(b, l) })
}

// pagesAfterPicks imports work that is large once decoded into every lesson, and opens five pages at once.
func pagesAfterPicks(b *testing.B, l *lab) {
	l.kill()
	l.start()
	const picksInAll = 1_500_000 // near the most that one learner can keep, however many lessons there are
	learner := newBrowser(b)
	links := regexp.MustCompile(`href="/lessons/([\w-]+)"`).FindAllStringSubmatch(learner.text(l.url("/")), -1)
	picks := strings.Repeat(`"",`, picksInAll/(2*len(links))-1) + `""`
	var steps []string
	for _, link := range links {
		for _, step := range []string{"spot", "predict"} {
			const entry = `{"lesson":%q,"step":%q,"at":1,"work":{"picks":[%s]}}`
			steps = append(steps, fmt.Sprintf(entry, link[1], step, picks))
		}
	}
	file := `{"format":"kafka-lab-progress","version":2,"steps":[` + strings.Join(steps, ",") + `]}`
	if got := learner.upload(l, file); got != http.StatusOK || len(file) < 4_000_000 {
		b.Fatalf("got status %d for %d bytes, want 200 for 4 MB or more", got, len(file))
	}
	for b.Loop() {
		for _, path := range []string{"/", "/lessons/" + lessonID} {
			var all sync.WaitGroup
			for range 5 {
				all.Go(func() { learner.text(l.url(path)) })
			}
			all.Wait()
		}
	}
	b.ReportMetric(float64(len(file))/1e6, "file-MB")
	checkImportPeak(b, l)
}

func checkImportPeak(b *testing.B, l *lab) {
	const mostMB = 120
	peak := l.statusMB("VmHWM")
	b.ReportMetric(peak, "peak-MB")
	if peak > mostMB {
		b.Errorf("got a peak of %.0f MB, want at most %d", peak, mostMB)
	}
}

// BenchmarkLeave times a resume and an erasure by a member of one workshop among 50,
// each of which has 40 members who have voted on every question of a lesson.
func BenchmarkLeave(b *testing.B) {
	l, facilitator := startLab(b), newBrowser(b)
	facilitator.text(l.facilitatorLink())
	var join string
	for range 50 {
		workshop := url.Values{"title": {"Guild"}, "mode": {"led"}, "lesson": {lessonID}}
		console, page := facilitator.post(l.url("/facilitator/workshops"), workshop)
		join = l.url(string(regexp.MustCompile(`/join/[\w-]+`).Find(page)))
		members, room := make([]browser, 40), ""
		for i := range members {
			members[i] = newBrowser(b)
			room, _ = members[i].post(join, url.Values{"name": {fmt.Sprint("Learner ", i)}})
		}
		for question, answer := range rightAnswers(b) {
			vote := url.Values{"slide": {lessonID + "/checkpoint/" + question}, "round": {"1"}, "choice": answer}
			facilitator.post(l.url(console+"/go"), vote)
			for _, member := range members {
				member.post(l.url(room+"/vote"), vote)
			}
		}
	}
	timed := func(who browser, path string, form url.Values) time.Duration {
		started := time.Now()
		if status, body := who.acknowledged(l.url(path), form); status != http.StatusSeeOther {
			b.Fatalf("got %d %s, want 303", status, body)
		}
		return time.Since(started)
	}
	var resuming, erasing time.Duration
	for b.Loop() {
		phone, laptop := newBrowser(b), newBrowser(b)
		phone.post(join, url.Values{"name": {"Phone"}})
		laptop.post(join, url.Values{"name": {"Laptop"}})
		resuming += timed(phone, regexp.MustCompile(`/resume/\w+`).FindString(laptop.text(l.url("/"))), nil)
		erasing += timed(phone, "/progress/erase", url.Values{"confirm": {"erase"}})
	}
	b.ReportMetric(millis(resuming, b.N), "resume-ms")
	b.ReportMetric(millis(erasing, b.N), "erase-ms")
}
