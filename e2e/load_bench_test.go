package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"kafkalab/internal/event"
	"kafkalab/internal/testenv"
	"kafkalab/internal/worker"
)

const loadedLesson = "/lessons/offsets-outside-transaction"

// BenchmarkLoad has every learner press "Run both" at once and follow both sockets, while another browses.
func BenchmarkLoad(b *testing.B) {
	for _, learners := range []int{20, 200, 2000} {
		b.Run(fmt.Sprint(learners), func(b *testing.B) { load(b, worker.Go, learners) })
	}
}

func BenchmarkJVMs(b *testing.B) {
	testenv.Need(b, worker.Named(worker.Java).Ready())
	for _, learners := range []int{1, 30} {
		b.Run(fmt.Sprint(learners), func(b *testing.B) { load(b, worker.Java, learners) })
	}
}

func load(b *testing.B, client string, learners int) {
	l := startLab(b)
	var pages []time.Duration
	var peak, queued atomic.Int64
	sample := func() { peak.Store(max(peak.Load(), l.treeBytes())) }
	for b.Loop() {
		done := make(chan struct{})
		var room, watchers sync.WaitGroup
		watchers.Go(func() { every(50*time.Millisecond, done, func() { pages = append(pages, l.timePage(b)) }) })
		watchers.Go(func() { every(250*time.Millisecond, done, sample) })
		for range learners {
			room.Go(func() {
				if err := l.runBoth(client, &queued); err != nil {
					b.Error(err)
				}
			})
		}
		room.Wait()

		b.StopTimer()
		close(done)
		watchers.Wait()
		l.kill() // the next room would count towards this one's limit of newcomers from one address
		l.start()
		b.StartTimer()
	}
	slices.Sort(pages)
	b.ReportMetric(millis(pages[len(pages)*99/100], 1), "page-p99-ms")
	b.ReportMetric(float64(peak.Load())/1e6, "peak-MB")
	b.ReportMetric(float64(queued.Load())/float64(b.N), "told-their-place")
}

func every(interval time.Duration, done <-chan struct{}, do func()) {
	for ticks := time.Tick(interval); ; {
		do()
		select {
		case <-ticks:
		case <-done:
			return
		}
	}
}

func (l *lab) timePage(b *testing.B) time.Duration {
	started := time.Now()
	response, err := http.Get(l.url(loadedLesson + "?step=run"))
	if err != nil || response.StatusCode != http.StatusOK {
		b.Error(response, err)
		return 0
	}
	_, _ = io.Copy(io.Discard, response.Body)
	_ = response.Body.Close()
	return time.Since(started)
}

func (l *lab) runBoth(client string, queued *atomic.Int64) error {
	jar, _ := cookiejar.New(nil)
	response, err := (&http.Client{Jar: jar}).PostForm(l.url(loadedLesson+"/runs"), url.Values{"client": {client}})
	if err != nil {
		return err
	}
	var run struct{ URL, Error string }
	_ = json.NewDecoder(response.Body).Decode(&run)
	_ = response.Body.Close()
	if run.URL == "" {
		return fmt.Errorf("refused: %s", run.Error)
	}
	verdicts := make(chan error, 2)
	go func() { verdicts <- l.follow(run.URL+"/events/buggy", event.Broken, 2, queued) }()
	go func() { verdicts <- l.follow(run.URL+"/events/fixed", event.Held, 1, new(atomic.Int64)) }()
	return errors.Join(<-verdicts, <-verdicts)
}

func (l *lab) follow(path string, want event.Verdict, outputs int, queued *atomic.Int64) error {
	socket, _, err := websocket.DefaultDialer.Dial("ws://"+l.addr+path, nil) //nolint:bodyclose // the socket owns it
	if err != nil {
		return err
	}
	defer func() { _ = socket.Close() }()
	for {
		var batch []event.Event
		if err := socket.ReadJSON(&batch); err != nil {
			return err
		}
		for _, e := range batch {
			if e.Type == event.TypeQueued && e.Seq == 1 {
				queued.Add(1)
			}
			if e.Result == nil {
				continue
			}
			if e.Verdict != want || e.Facts["outputs"] != outputs {
				return fmt.Errorf("%s was %s: %s", path, e.Verdict, e.Outcome.Text)
			}
			return nil
		}
	}
}

var proportionalSize = regexp.MustCompile(`\nPss:\s*(\d+)`)

// treeBytes sums the server's and its workers' memory on Linux, counting shared pages once.
func (l *lab) treeBytes() (total int64) {
	ours := fmt.Appendf(nil, "Pid:\t%d\n", l.process.Process.Pid) // matches PPid too
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range processes {
		if status, _ := os.ReadFile(process + "/status"); !bytes.Contains(status, ours) {
			continue
		}
		rollup, _ := os.ReadFile(process + "/smaps_rollup")
		if size := proportionalSize.FindSubmatch(rollup); size != nil {
			kibibytes, _ := strconv.ParseInt(string(size[1]), 10, 64)
			total += kibibytes * 1024
		}
	}
	return total
}
