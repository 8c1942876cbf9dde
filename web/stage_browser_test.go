package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"kafkalab/broker"
	"kafkalab/internal/browsertest"
	"kafkalab/internal/lesson"
	"kafkalab/internal/runs"
	"kafkalab/lessons"
	"kafkalab/web"
)

// inspectStage goes through a run and lists what is wrong at each step. A long run is sampled.
var inspectStage = `(() => {
	const outOfSight = ` + browsertest.OutOfSight + `;
	const part = (name, root = document) => root.querySelector('[data-part="' + name + '"]');
	const scrubber = part("scrubber"), last = Number(scrubber.max), stride = Math.ceil(last / 70), found = new Map();
	if (last < 3) return ["the run has " + last + " steps"];
	for (let step = last % stride; step <= last; step += stride) {
		const note = (what, why) =>
			why && !found.has(what) && found.set(what, "step " + step + ": " + what + " " + why);
		scrubber.value = step;
		scrubber.dispatchEvent(new Event("input"));
		const page = document.documentElement;
		note("the page", (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) && "scrolls");
		for (const name of ["back", "play", "step", "skip"]) note(name, outOfSight(part(name)));
		const cards = [...document.querySelectorAll(".run-card")]
			.filter((card) => innerWidth > 800 || card.checkVisibility());
		for (const card of cards) {
			const name = card.dataset.variant, sentence = part("sentence", card);
			note(name + "'s picture is", outOfSight(part("partitions", card)));
			note(name + "'s sentence is", outOfSight(sentence));
			note(name + "'s line is", outOfSight(card.querySelector('[aria-current="step"]')));
			const unworded = /run\.[a-z]|undefined|NaN|\{\w+\}|^[\s.\u2066-\u2069]*$/;
			for (const {textContent} of [sentence, part("partitions", card)]) {
				note(name + "'s wording is", unworded.test(textContent) && JSON.stringify(textContent));
			}
			const tells = card.dataset.verdict !== "pending" ||
				card.querySelector('[data-flag], [data-tone="good"], [data-tone="bad"], dd');
			note(name + "'s verdict is", Boolean(tells) !== (step === last) && (tells ? "told early" : "not told"));
		}
	}
	return [...found.values()];
})()`

// stage is a browser on a lab that has every lesson.
type stage struct {
	*browsertest.Page
	t    *testing.T
	site string
}

func openStage(t *testing.T) (stage, lesson.Content) {
	t.Helper()
	page := browsertest.Open(t)
	content, err := lessons.ContentIn(lesson.English)
	if err != nil {
		t.Fatal(err)
	}
	site := startSite(t, web.Config{
		Tracks: content.Tracks, Translate: lessons.ContentIn,
		Play: runs.PlayOn(broker.Embedded()), BenchBroker: broker.Embedded(),
	})
	return stage{page, t, site}, content
}

// play makes a prediction, since that takes room on the stage, and runs the lesson to its verdict.
func (s stage) play(id, query string) {
	s.t.Helper()
	s.Go(s.site + "/lessons/" + id + "?step=predict&" + query)
	s.Click(".option")
	s.WaitFor(`document.querySelector("#step-tabs [aria-current] .good")`)
	s.Go(s.site + "/lessons/" + id + "?step=run&" + query)
	s.Wait("form[data-state=idle]")
	s.Click(`[data-part="start"]`)
	s.skipToVerdict()
}

func (s stage) skipToVerdict() {
	s.t.Helper()
	s.Wait(`.run-card[data-verdict="pending"]`)
	s.Click(`[data-part="skip"]`)
	s.WaitFor(`document.querySelector(".run-card:is([data-verdict=held], [data-verdict=broken])")`)
}

// problemsAt waits two frames, by when the stage has seen the new size.
func (s stage) problemsAt(width, height int64) []string {
	s.t.Helper()
	s.Resize(width, height)
	s.WaitFor(fmt.Sprint("innerWidth === ", width))
	browsertest.Eval[bool](s.Page,
		`requestAnimationFrame(() => requestAnimationFrame(() => window.drawn = true)), window.drawn = false`)
	s.WaitFor("window.drawn")
	return browsertest.Eval[[]string](s.Page, inspectStage)
}

func (s stage) checkAt(what string, width, height int64) {
	s.t.Helper()
	for _, problem := range s.problemsAt(width, height) {
		s.t.Errorf("%s at %dx%d, %s", what, width, height, problem)
	}
}

func TestEveryStepOfEveryLessonIsInSight(t *testing.T) {
	browsertest.Sweep(t)
	s, content := openStage(t)
	for _, track := range content.Tracks {
		for _, l := range track.Lessons {
			if l.Scenario != nil {
				s.play(l.ID, "")
				s.checkAt(l.ID, 1920, 950)
				s.checkAt(l.ID, 1280, 650)
			}
		}
	}
}

func TestTheStageFitsAPhoneAndEachLanguage(t *testing.T) {
	s, _ := openStage(t)
	for _, c := range [][2]string{
		{"offsets-outside-transaction", "en"}, {"ordering", "en"}, {"double-charge", "fa"},
		{"sliding-window", "fa"}, {"fan-out", "fa"}, {"poison-record", "th"},
	} {
		s.Resize(1280, 650)
		s.play(c[0], "lang="+c[1])
		what := c[0] + " in " + c[1]
		s.checkAt(what, 1280, 650)
		s.checkAt(what, 390, 750)
		if s.Hidden(`.run-card[data-variant="fixed"]`) == "" {
			t.Errorf("%s: a phone shows both variants", what)
		}
		s.Click(`[data-part="sides"] button:last-child`)
		s.checkAt(what+", the other variant,", 390, 750)
		width := browsertest.Eval[float64](s.Page, `document.querySelector("#step-tabs [aria-current]").offsetWidth`)
		if width < 44 {
			t.Errorf("%s: the Run tab is %v px wide on a phone, want 44 or more", what, width)
		}
	}
}

func TestReplaysAndTrialsUseTheStage(t *testing.T) {
	s, _ := openStage(t)
	s.play("zombie-writer", "")
	s.Follow(browsertest.Named("Link to this run"))
	s.skipToVerdict()
	s.checkAt("a replay", 1280, 650)

	learner := newDevice(t, s.site)
	learner.playOnBench("/bench/trace", "")
	run, _ := learner.playOnBench("/bench/crash", "trial=later:after:EndTxn")
	s.Go(s.site + run + "/trials/later:after:EndTxn")
	s.skipToVerdict()
	s.checkAt("a trial", 1280, 650)
	s.checkAt("a trial", 390, 750)
}

func TestTheInspectionFindsPlantedFaults(t *testing.T) {
	s, _ := openStage(t)
	s.play("offsets-outside-transaction", "")
	browsertest.Eval[bool](s.Page, `
		Object.assign(document.querySelector(".run-foot").style,
			{position: "fixed", bottom: "2rem", left: 0, right: 0});
		Object.assign(document.querySelector(".run-canvas").style, {maxHeight: "3rem"});
		Object.assign(document.querySelector(".run-sentence").style, {visibility: "hidden"});
		document.querySelector(".run-verdict").dataset.flag = "lost";
		document.body.style.minHeight = "101dvh"; true`)
	found := strings.Join(s.problemsAt(1280, 650), "\n")
	for _, want := range []string{
		"page scrolls", "picture is cut off", "sentence is not shown", "line is cut off", "told early",
	} {
		if !strings.Contains(found, want) {
			t.Errorf("got %q, want a problem with %q", found, want)
		}
	}
}

func (s stage) texts(selector string) []string {
	s.t.Helper()
	return browsertest.Eval[[]string](s.Page,
		fmt.Sprintf(`[...document.querySelectorAll(%q)].map((node) => node.textContent.trim())`, selector))
}

func TestTheSentenceAndTheWorkersTellTheCrash(t *testing.T) {
	s, _ := openStage(t)
	s.play("offsets-outside-transaction", "")
	s.Click(".run-mark")
	s.WaitText(`[data-part="remark"]`, "the fault")
	want := []string{
		"A is dead. So far, the output for pay-1 is committed and the group has no offset.",
		"A is dead. So far, the output for pay-1 is committed and the group’s offset is 1.",
	}
	if got := s.texts(`[data-part="sentence"]`); !slices.Equal(got, want) {
		t.Errorf("at the kill: got %q, want %q", got, want)
	}
	if got, want := s.texts(buggyCard+".run-worker"), []string{"A killed", "B not started"}; !slices.Equal(got, want) {
		t.Errorf("at the kill: got workers %q, want %q", got, want)
	}

	s.play("zombie-writer", "")
	s.Click(".run-mark")
	s.WaitText(buggyCard+".run-worker", "A stalled")
}

func TestOrderingMarksWhatItCounts(t *testing.T) {
	s, _ := openStage(t)
	s.play("ordering", "")
	s.WaitText(buggyCard+".run-verdict", "3 out of order")
	for _, marks := range []string{`[data-effect="early"]`, `.share-cell[data-flag]`} {
		got := s.texts(buggyCard + marks)
		if len(got) != 3 || !strings.Contains(got[0], "pay-2") || !strings.Contains(got[2], "pay-4") {
			t.Errorf("%s: got %q, want pay-2 to pay-4", marks, got)
		}
	}
}

// In Persian the first number of "0 of 2000" must stand to the right of the second.
func TestPersianReadsRightToLeftInsideThePicture(t *testing.T) {
	s, _ := openStage(t)
	s.play("poison-record", "lang=fa")
	places := browsertest.Eval[[2]float64](s.Page, `(() => {
		const text = document.querySelector(".share-head strong").firstChild;
		return [text.data.indexOf("0"), text.data.indexOf("2000")].map((at) => {
			const range = new Range();
			range.setStart(text, at);
			range.setEnd(text, at + 1);
			return range.getBoundingClientRect().x;
		});
	})()`)
	if used, size := places[0], places[1]; used <= size {
		t.Errorf("got 0 at x=%v and 2000 at x=%v, want 0 further right", used, size)
	}
}

// A form's own submit method skips the page's script, as a press does before that has loaded.
func TestRunPressedBeforeTheScriptsStaysInTheLesson(t *testing.T) {
	s, _ := openStage(t)
	submit := func(payments string) {
		browsertest.Eval[bool](s.Page, fmt.Sprintf(`window.leftBehind = true;
			document.querySelector("[name=payments]").value = %q;
			document.querySelector(".run-toolbar").submit(), true`, payments))
		s.WaitFor("!window.leftBehind")
		if got := browsertest.Eval[string](s.Page, "location.pathname"); got != runnableLesson {
			t.Fatalf("with %q payments the browser went to %s, want %s", payments, got, runnableLesson)
		}
	}
	s.Go(s.site + runnableLesson + "?step=run")
	submit("<many>")
	s.WaitText("#run-problem", "<many>")
	submit("2")
	s.WaitText(buggyLog, "started A")
	s.skipToVerdict()
	s.WaitText(buggyCard+".run-verdict", "2 in, 3 out")
}

func TestTheCodeTabHasEveryBugAndEveryFix(t *testing.T) {
	config, _ := heldRuns(t)
	d := newDevice(t, startSite(t, config))
	for id, wanted := range map[string][]string{
		"share-defaults":         {"ConsumeStartOffset", "share.auto.offset.reset", "share.isolation.level"},
		"commit-past-unfinished": {"offset := next", "unfinished", "running[record.Offset]"},
		"poison-record":          {"ConsumerGroup", "ShareGroup", "AckRelease"},
	} {
		excerpt := ""
		page := d.get("/lessons/" + id + "?step=run").is(http.StatusOK).body
		for _, line := range strings.Split(page, `<div class="is-near`)[1:] {
			line, _, _ = strings.Cut(line, "</div>")
			excerpt += line
		}
		for _, want := range wanted {
			if !strings.Contains(excerpt, want) {
				t.Errorf("%s: the excerpt lacks %q", id, want)
			}
		}
	}
}
