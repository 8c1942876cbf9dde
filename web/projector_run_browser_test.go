package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"kafkalab/internal/browsertest"
	"kafkalab/internal/lesson"
)

const (
	verdictOnStage = `.run-card:is([data-verdict="held"], [data-verdict="broken"])`
	scrubberOfRun  = `document.querySelector('[data-part="scrubber"]')`
)

// inspectProjectedRun moves the projector's own player, as a push does, and lists what is wrong at each step.
// A long run is sampled.
var inspectProjectedRun = `(() => {
	const outOfSight = ` + browsertest.OutOfSight + `;
	const slide = document.getElementById("room-run"), scrubber = ` + scrubberOfRun + `, found = new Map();
	const last = Number(scrubber.max), stride = Math.ceil(last / 20);
	if (last < 3) return ["the run has " + last + " steps"];
	for (let step = last % stride; step <= last; step += stride) {
		const note = (what, why) =>
			why && !found.has(what) && found.set(what, "step " + step + ": " + what + " " + why);
		slide.dataset.step = step;
		document.dispatchEvent(new Event("live-update"));
		note("the player", scrubber.valueAsNumber !== step && "is at " + scrubber.value);
		for (const problem of ` + illegible + `) note("text is " + problem.split(/[,:]/)[0], "(" + problem + ")");
		for (const card of document.querySelectorAll(".run-card")) {
			for (const part of ['[data-part="partitions"]', '[data-part="sentence"]', '[aria-current="step"]']) {
				note(card.dataset.variant + " " + part, outOfSight(card.querySelector(part)));
			}
			const tells = card.matches('` + verdictOnStage + `');
			note("the verdict is", tells !== (step === last) && (tells ? "told early" : "not told"));
		}
	}
	return [...found.values()];
})()`

func (w *wall) startRun(lessonID, settings string) {
	w.t.Helper()
	w.goTo(lessonID + "/" + lesson.StepRun)
	w.facilitator.post(w.console()+"/run", "lesson="+lessonID+"&"+settings).is(http.StatusNoContent)
}

func (w *wall) stepTo(lessonID string, step int) {
	w.t.Helper()
	w.must(w.service.StepShown(w.t.Context(), w.ID, lessonID, w.now().Runs[lessonID].Run, step, 0))
}

func TestEveryStepOfEveryRunIsLegibleOnTheProjector(t *testing.T) {
	browsertest.Sweep(t)
	w := openWall(t, "en", []screenSize{fullHD, fourByThree})
	if *everyScreen {
		w.sizes = slices.Clone(screenSizes)
	}
	languages, played := []string{"en", "th", "fa"}, 0
	for _, l := range w.Lessons {
		if l.Scenario == nil {
			continue
		}
		w.startRun(l.ID, "")
		w.stepTo(l.ID, 1_000_000)
		played++
		for i, language := range languages {
			if *everyScreen || i == played%len(languages) {
				w.language = language
				w.Go(w.site + w.console() + "/projector?lang=" + language)
				w.Wait(verdictOnStage)
				w.check(l.ID+"/run", verdictOnStage, inspectProjectedRun)
			}
		}
	}
}

func TestTheProjectorsVerdictWaitsForTheLastStep(t *testing.T) {
	const id = "offsets-outside-transaction"
	w := openWall(t, "en", []screenSize{fullHD}, id)
	// watch lists the steps, of how many, that are drawn with a verdict, until a condition is met.
	watch := func(until string) []string {
		return browsertest.Await[[]string](w.Page, `(async () => {
			const told = new Set();
			for (let done = false; !done; done = `+until+`) {
				await new Promise(requestAnimationFrame);
				const scrubber = `+scrubberOfRun+`;
				if (document.querySelector('`+verdictOnStage+`')) told.add(scrubber.value + "/" + scrubber.max);
			}
			return [...told];
		})()`)
	}
	w.startRun(id, "")
	told := watch("told.size > 0")
	last := browsertest.Eval[int](w.Page, "Number("+scrubberOfRun+".max)")
	if want := fmt.Sprint(last, "/", last); last < 10 || told[0] != want {
		t.Errorf("before the facilitator steps: got a verdict at %v, want it at the last of 10 steps or more", told)
	}

	w.stepTo(id, 10)
	w.Reload()
	if told := watch(fmt.Sprintf(`%s?.value === "10" && %[1]s.max === "%d"`, scrubberOfRun, last)); len(told) > 0 {
		t.Errorf("on a screen that joins at step 10: got a verdict at %v, want none", told)
	}
	w.check("a late screen", ".has-run", illegible)
}

func TestAChangedSettingIsLegibleOnTheProjector(t *testing.T) {
	const id = "offsets-outside-transaction"
	w := openWall(t, "th", []screenSize{fullHD, fourByThree}, id)
	w.startRun(id, "payments=3")
	w.stepTo(id, 1_000_000)
	w.Wait(verdictOnStage)
	w.check("a changed setting", "#room-run-changes", inspectProjectedRun)
}
