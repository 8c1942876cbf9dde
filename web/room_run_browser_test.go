package web_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"kafkalab/internal/browsertest"
	"kafkalab/internal/event"
	"kafkalab/internal/lesson"
	"kafkalab/internal/scenario"
	"kafkalab/internal/worker"
	"kafkalab/internal/workshop"
)

const (
	runForRoom = "#room-run-start .primary"
	payments   = `#room-run-start [name="payments"]`
	isLive     = `body[data-connection="open"]`
)

// openConsole signs a new browser in at site, which is the lab or a line to it.
func (d desk) openConsole(site string) *browsertest.Page {
	page := browsertest.Open(d.t)
	page.Go(site + "/facilitator?key=" + deskSecret)
	page.Go(site + d.console)
	page.Wait(isLive)
	return page
}

func (d desk) openSeat(site string) *browsertest.Page {
	page := browsertest.Open(d.t)
	page.Go(site + "/join/" + d.room().Code)
	page.Click("#name")
	page.Press("Ada" + kb.Enter)
	page.Wait(isLive)
	return page
}

func retype(page *browsertest.Page, selector, text string) {
	page.Click(selector)
	browsertest.Eval[bool](page, "document.activeElement.select(), true")
	page.Press(text)
}

func TestTheFacilitatorChangesASettingAndGoesBack(t *testing.T) {
	d := deskAtRunSlide(t, playUntilStopped)
	console := d.openConsole(d.site)
	console.Wait(".run-card")
	retype(console, payments, "0"+kb.Enter)
	console.WaitText("#live-error", "cannot be")
	retype(console, payments, "20")
	console.WaitFor(`!document.getElementById("live-error").innerText`)

	t.Log("what was typed outlasts a push that redraws the form")
	d.press("/run", runIt+"&payments=7")
	console.WaitText("#room-run-changes", "Payments 7")
	console.Click(runForRoom)
	console.WaitText("#room-run-changes", "Payments 20 (was 1)")

	console.Click("#room-run-defaults")
	console.Click(runForRoom)
	console.WaitFor(`!document.getElementById("room-run-changes")`)
}

func TestAnOpenScreenChangesToTheRoomsClient(t *testing.T) {
	d := deskAtRunSlide(t, playUntilStopped)
	ada := d.openSeat(d.site)
	for _, client := range []string{worker.Go, worker.KafkaJS, worker.Go} {
		d.must(d.workshops.Show(t.Context(), d.id, shownLesson, workshop.Showing{Client: client}))
		ada.WaitText(".run-card", "buggy"+worker.Named(client).Extension)
	}
}

// skippedConsole has skipped to the end of a run that has three steps so far. The rest come after goOn.
func skippedConsole(t *testing.T) (d desk, console *browsertest.Page, goOn func()) {
	rest, goOn := context.WithCancel(t.Context())
	d = deskAtRunSlide(t, func(_ context.Context, _ scenario.Plan, log *event.Log) {
		line := event.Note(event.ToneFault, event.Say("a line"))
		log.Append(line, line, line)
		<-rest.Done()
		log.Append(line, line, line)
		log.End(event.Undecided(event.Say("stopped")))
	})
	console = d.openConsole(d.site)
	console.Wait(".run-card")
	d.press("/run", runIt)
	console.WaitFor(scrubberOfRun + ".max >= 3")
	console.Click(`[data-part="skip"]`)
	console.Wait(`#room-run[data-step="3"]`)
	return d, console, goOn
}

func TestALateEchoDoesNotStopAConsoleThatSkippedToTheEnd(t *testing.T) {
	_, console, goOn := skippedConsole(t)
	browsertest.Eval[bool](console,
		`document.getElementById("room-run").dataset.step = 1, document.dispatchEvent(new Event("live-update"))`)
	goOn()
	console.Wait(`#room-run[data-step="7"]`)
}

func TestAColleagueTakesOverFromAConsoleThatSkippedToTheEnd(t *testing.T) {
	d, console, goOn := skippedConsole(t)
	colleague := d.openConsole(d.site)
	colleague.WaitFor(scrubberOfRun + "?.valueAsNumber === 3")
	colleague.Click(`[data-part="back"]`)
	console.WaitFor(scrubberOfRun + ".valueAsNumber === 2")
	goOn()
	console.WaitFor(scrubberOfRun + ".max == 7 && " + scrubberOfRun + ".valueAsNumber === 2")

	t.Log("the first console leads again")
	console.Click(`[data-part="back"]`)
	colleague.WaitFor(scrubberOfRun + ".valueAsNumber === 1")
}

// runOnSlide runs a slide's lesson for the room, and leaves every player at the verdict.
func runOnSlide(d desk, console stage, id, settings string) {
	d.t.Helper()
	d.press("/go", "slide="+id+"/run")
	console.Wait(fmt.Sprintf(`[data-slide="%s/run"] .run-card`, id))
	d.press("/run", "lesson="+id+settings)
	console.skipToVerdict()
}

// inspectSlide lists what is out of sight at the player's step. The stage's own tests go through every step.
var inspectSlide = `(async () => {
	const outOfSight = ` + browsertest.OutOfSight + `;
	await document.fonts.ready;
	scrollTo(0, 0);
	for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame); // the panel is measured, and then fitted
	const wanted = ['[data-part="partitions"]', '[data-part="sentence"]', '.run-card [aria-current="step"]'];
	if (document.getElementById("room-run-start")) wanted.push("#go-back", "#room-run-start .primary", ".run-play");
	if (innerWidth > 800) wanted.push('[data-part="link"]');
	const onShownSide = (node) => innerWidth > 800 || (node.closest(".run-card")?.checkVisibility() ?? true);
	const problems = wanted.flatMap((selector) => {
		const nodes = [...document.querySelectorAll(selector)].filter(onShownSide);
		return (nodes.length ? nodes.map(outOfSight) : ["missing"])
			.filter(Boolean).map((why) => selector + " is " + why);
	});
	if (document.documentElement.scrollWidth > innerWidth) problems.push("the page scrolls sideways");
	// The pill lets a pointer through, so outOfSight would not notice it.
	const pill = document.getElementById("live-state").getBoundingClientRect();
	for (const node of document.querySelectorAll(".run, a, button")) {
		const box = node.getBoundingClientRect();
		const apart = box.right <= pill.left || box.left >= pill.right ||
			box.bottom <= pill.top || box.top >= pill.bottom;
		if (!apart && node.checkVisibility()) problems.push("the Live pill covers " + node.className);
	}
	return problems;
})()`

func (s stage) checkSlide(what string) {
	s.t.Helper()
	for _, size := range [][2]int64{{390, 700}, {1280, 650}} {
		s.Resize(size[0], size[1])
		s.WaitFor(fmt.Sprint("innerWidth === ", size[0]))
		for _, problem := range browsertest.Await[[]string](s.Page, inspectSlide) {
			s.t.Errorf("%s at %dx%d: %s", what, size[0], size[1], problem)
		}
	}
}

func TestEveryRunSlideIsInSight(t *testing.T) {
	browsertest.Sweep(t)
	d := deskAtRunSlide(t, nil)
	console, ada := stage{d.openConsole(d.site), t, d.site}, stage{d.openSeat(d.site), t, d.site}
	for _, slide := range d.room().Slides {
		if slide.Step != lesson.StepRun {
			continue
		}
		id := slide.Lesson.ID
		runOnSlide(d, console, id, "")
		ada.Wait(fmt.Sprintf(`[data-slide="%s/run"] .run-card:is([data-verdict=held], [data-verdict=broken])`, id))
		ada.checkSlide("a learner's " + id)
		console.checkSlide("the console's " + id)
	}
}

func TestAChangedRunIsInSightInEachLanguage(t *testing.T) {
	d := deskAtRunSlide(t, nil)
	console, ada := stage{d.openConsole(d.site), t, d.site}, stage{d.openSeat(d.site), t, d.site}
	runOnSlide(d, console, shownLesson, "&payments=6")
	for _, language := range []string{"en", "th", "fa"} {
		for _, screen := range []struct {
			stage
			name, path string
		}{{ada, "a learner's slide", "/rooms/" + d.id}, {console, "the console", d.console}} {
			screen.Go(d.site + screen.path + "?lang=" + language)
			screen.Wait(".run-card:is([data-verdict=held], [data-verdict=broken])")
			screen.checkSlide(screen.name + " in " + language)
		}
	}
}
