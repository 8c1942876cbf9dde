package exercise_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/twmb/franz-go/pkg/kgo"

	"kafkalab/internal/event"
	"kafkalab/internal/exercise"
	"kafkalab/internal/lesson"
	"kafkalab/internal/payments"
	"kafkalab/internal/scenario"
	"kafkalab/internal/testenv"
	"kafkalab/internal/trials"
	"kafkalab/internal/worker"
	"kafkalab/lessons"
)

var story = flag.String("story", "", "log every line of the trials with this id")

var impostors = map[string]scenario.Consumer{
	"does nothing": doNothing, "commits and drops": commitAndDrop, "accepts and drops": acceptAndDrop,
}

func TestMain(m *testing.M) {
	scenario.Dispatch(lessons.Scenarios(), doNothing, commitAndDrop, acceptAndDrop)
	os.Exit(m.Run())
}

func doNothing(ctx context.Context, _ payments.Config) error {
	<-ctx.Done()
	return nil
}

func commitAndDrop(ctx context.Context, cfg payments.Config) error {
	client, err := kgo.NewClient(kgo.SeedBrokers(cfg.Brokers...), kgo.ConsumeTopics(cfg.Input),
		kgo.ConsumerGroup(cfg.Group), kgo.DisableAutoCommit())
	for err == nil {
		client.PollFetches(ctx)
		err = client.CommitUncommittedOffsets(ctx)
	}
	return err
}

func acceptAndDrop(ctx context.Context, cfg payments.Config) error {
	client, err := kgo.NewClient(kgo.SeedBrokers(cfg.Brokers...), kgo.ConsumeTopics(cfg.Input),
		kgo.ShareGroup(cfg.Group+cfg.Role))
	for err == nil {
		client.PollFetches(ctx)
		client.MarkAcks(kgo.AckAccept)
		err = client.FlushAcks(ctx)
	}
	return err
}

func withExercise(t *testing.T) (list []lesson.Definition) {
	catalog, err := lessons.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, track := range catalog.Tracks {
		for _, l := range track.Lessons {
			if l.Exercise != nil {
				list = append(list, l.Definition)
			}
		}
	}
	return list
}

func play(t *testing.T, e *exercise.Exercise, client string, program worker.Program) trials.Report {
	return playOn(t, e, exercise.Stage{Subject: scenario.Subject{Name: "attempt", Client: client, Program: program}})
}

func playOn(t *testing.T, e *exercise.Exercise, stage exercise.Stage) trials.Report {
	told := event.NewLog()
	stage.NewLog = func(id string) *event.Log {
		if id == *story {
			return told
		}
		return event.NewLog()
	}
	report := e.Play(t.Context(), stage, event.NewLog())
	for _, line := range told.Events() {
		if line.Wire != nil {
			t.Logf("%6.0f %-3s %s", line.Millis, line.Actor, line.Wire.Line())
		} else if line.Text != "" {
			t.Logf("%6.0f %-3s %s", line.Millis, line.Actor, line.Text)
		}
	}
	for _, trial := range report.Trials {
		t.Logf("%s: %s", trial.ID, wordsOf(trial))
	}
	return report
}

func wordsOf(trial event.Trial) string {
	if trial.Verdict == "" {
		return "not played"
	}
	return fmt.Sprintf("%s: %s. %s", trial.Verdict, trial.Summary.Text, trial.Outcome.Text)
}

// fourAtATime runs a subtest for each lesson, whatever -parallel says. The trials mostly wait, and two at a time, the
// default on two cores, would outlast go test's ten minutes.
func fourAtATime(t *testing.T, list []lesson.Definition, test func(*testing.T, lesson.Definition)) {
	var playing sync.WaitGroup
	defer playing.Wait()
	slots := make(chan struct{}, 4)
	for _, def := range list {
		slots <- struct{}{}
		playing.Go(func() {
			defer func() { <-slots }()
			t.Run(def.ID, func(t *testing.T) { test(t, def) })
		})
	}
}

func TestEachAttemptGetsItsVerdict(t *testing.T) {
	fourAtATime(t, withExercise(t), func(t *testing.T, def lesson.Definition) {
		e, list := def.Exercise(), attemptsOf(t, def)
		isWrong := func(a attempt) bool { return len(a.Fails) > 0 }
		if !slices.ContainsFunc(list, isWrong) || len(slices.DeleteFunc(slices.Clone(list), isWrong)) == 0 {
			t.Errorf("got %d attempts, want a wrong fix and another right one among them", len(list))
		}
		starter := attempt{Name: "starter", From: "starter", Holds: []string{trials.Clean}}
		list = append(list, starter, attempt{Name: "solution", From: "solution"})
		binary := buildNative(t, e, list)
		for i, a := range list {
			t.Run(a.Name, func(t *testing.T) {
				report := play(t, a.narrowed(e), worker.Own, worker.Program{Args: []string{binary, fmt.Sprint(i)}})
				want := event.Held
				if isWrong(a) || a.Name == starter.Name {
					want = event.Broken
				}
				if report.Result.Verdict != want {
					t.Errorf("got %s, want %s", report.Result.Verdict, want)
				}
				a.check(t, report)
			})
		}
	})
}

// narrowed leaves a wrong fix the trials that it names, unless LAB_SOAK is set or a story is asked for.
func (a attempt) narrowed(e *exercise.Exercise) *exercise.Exercise {
	if len(a.Fails) == 0 || testenv.Soaking() || *story != "" {
		return e
	}
	named := *e
	named.Trials = slices.DeleteFunc(slices.Clone(e.Trials), func(trial exercise.Trial) bool {
		_, fails := a.Fails[trial.ID]
		return trial.ID != trials.Clean && !fails && !slices.Contains(a.Holds, trial.ID)
	})
	return &named
}

func (a attempt) check(t *testing.T, report trials.Report) {
	for id, words := range a.Fails {
		trial, _ := report.Trial(id)
		if trial.Verdict != event.Broken || !strings.Contains(wordsOf(trial), words) {
			t.Errorf("%s: got %q, want it broken with %q", id, wordsOf(trial), words)
		}
	}
	for _, id := range a.Holds {
		if trial, _ := report.Trial(id); trial.Verdict != event.Held {
			t.Errorf("%s: got %q, want it held", id, wordsOf(trial))
		}
	}
}

// These mostly wait for a deadline, so they all play at once.
func TestNoImpostorGetsThroughACleanRun(t *testing.T) {
	var playing sync.WaitGroup
	defer playing.Wait()
	for _, def := range withExercise(t) {
		for name, impostor := range impostors {
			playing.Go(func() {
				t.Run(def.ID+"/"+name, func(t *testing.T) {
					report := play(t, def.Exercise(), worker.Go, worker.Program{Main: impostor})
					if first := report.Trials[0]; first.ID != trials.Clean || first.Verdict == event.Held {
						t.Errorf("got %s %s, want a clean run that does not hold", first.ID, wordsOf(first))
					}
				})
			})
		}
	}
}
