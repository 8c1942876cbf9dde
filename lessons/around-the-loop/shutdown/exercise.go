package shutdown

import (
	"slices"
	"time"

	"kafkalab/internal/audit"
	"kafkalab/internal/downstream"
	"kafkalab/internal/event"
	"kafkalab/internal/exercise"
	"kafkalab/internal/scenario"
	"kafkalab/internal/tap"
)

// exitLull lets a consumer wait for one more commit on a 5 s timer before it stops.
const exitLull = 7 * time.Second

func fixIt(s *scenario.Scenario) *exercise.Exercise {
	deploys := exercise.Supervised{Judge: exercise.Forwarding(audit.ExactlyOnce)}
	// With no transaction, a kill may repeat some work.
	crashes := exercise.Supervised{Judge: exercise.Forwarding(audit.AtLeastOnce)}
	spread := deploys.Trial("partitions", event.Say("A deploy in a batch from two partitions"),
		deployInBatch(exercise.Alternating(scenario.Payments(1, 8)), 3, 4))
	spread.Scenario = exercise.OnTwoPartitions(s)
	return exercise.Of(s,
		deploys.Clean(scenario.Payments(1, 10)...),
		deploys.Lesson(deployInBatch(scenario.Payments(1, 10), 4)),
		spread,
		deploys.Trial("idle", event.Say("A deploy while there is nothing to read"), deployWhenIdle),
		crashes.Trial("crash", event.Say("Killed before it writes %v", scenario.ID(2)),
			exercise.Restarted(tap.Before, tap.Writes(scenario.ID(2)), scenario.Payments(1, 3)...)),
	)
}

// deployInBatch sends SIGTERM during the fraud check of whichever of the slow payments the consumer comes to last.
func deployInBatch(inputs []scenario.Input, slow ...int) func(*exercise.Fleet) {
	return func(f *exercise.Fleet) {
		var checks []*downstream.Hold
		for _, n := range slow {
			check := f.Service.Hold(scenario.ID(n))
			defer check.Release() // the script may end early
			checks = append(checks, check)
		}
		f.CommitStart()
		a := f.Worker("A")
		f.StartOnBatch(a, inputs...)
		for len(checks) > 1 {
			f.Reach(func() bool { return slices.ContainsFunc(checks, (*downstream.Hold).Reached) })
			i := slices.IndexFunc(checks, (*downstream.Hold).Reached)
			checks[i].Release()
			checks = slices.Delete(checks, i, i+1)
		}
		f.Reach(checks[0].Reached)
		a.Terminate()
		f.Within(exercise.ShortLull, func() bool { return a.Printed(noticed) || a.Exited() })
		checks[0].Release()
		awaitExit(f, a)
	}
}

// deployWhenIdle exposes a poll that SIGTERM cannot interrupt.
func deployWhenIdle(f *exercise.Fleet) {
	f.Produce(scenario.Payments(1, 2)...)
	a := f.Worker("A")
	f.Start(a)
	f.Within(exercise.LongLull, f.Passed)
	// One that has only just committed may yet see the signal before it polls.
	f.Within(exercise.ShortLull, a.Exited)
	a.Terminate()
	awaitExit(f, a)
	f.Produce(scenario.Payments(3, 4)...)
}

// awaitExit leaves it to the fleet to start the successor.
func awaitExit(f *exercise.Fleet, w *scenario.Worker) {
	if !f.Within(exitLull, w.Exited) {
		f.Break(event.Say("%v never stopped", w.Name), event.Say(
			"%v was sent SIGTERM, and is still running after %v with nothing to do.", w.Name, exitLull))
	}
}
