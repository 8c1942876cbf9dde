package commitpastunfinished

import (
	"time"

	"kafkalab/internal/audit"
	"kafkalab/internal/downstream"
	"kafkalab/internal/event"
	"kafkalab/internal/exercise"
	"kafkalab/internal/scenario"
	"kafkalab/internal/tap"
)

func fixIt(s *scenario.Scenario) *exercise.Exercise {
	trials := exercise.Supervised{Judge: exercise.Forwarding(audit.AtLeastOnce)}
	e := exercise.Of(s,
		trials.Clean(scenario.Payments(1, 12)...),
		trials.Lesson(killedWhileHanging(10, 4)),
		trials.Trial("first", event.Say("The first payment hangs"), killedWhileHanging(6, 1)),
		trials.Trial("two", event.Say("Two payments hang at once"), killedWhileHanging(12, 3, 7)),
		trials.Trial("failed", event.Say("One fraud check fails, once"), checkFails),
	)
	e.Siblings = []exercise.File{exercise.FileOf(s, "pool.go")}
	return e
}

// killedWhileHanging lets a consumer do and commit all that it will around the slow payments, and then kills it.
func killedWhileHanging(count int, slow ...int) func(*exercise.Fleet) {
	return func(f *exercise.Fleet) {
		a := f.Worker("A")
		f.Start(a)
		first, lull := 1, exercise.ShortLull
		if slow[0] > 1 {
			first, lull = 2, min(lull+timeToCommit(f, a), exercise.LongLull)
		}
		var checks []*downstream.Hold
		for _, n := range slow {
			checks = append(checks, f.Service.Hold(scenario.ID(n)))
			f.Say("the fraud check of %v hangs", scenario.ID(n))
		}
		f.AwaitFetching()
		f.Produce(scenario.Payments(first, count)...)
		f.Reach(checks[0].Reached)
		// An earlier payment that died in flight would take the hanging one's place in the verdict.
		f.Within(lull, func() bool {
			return a.Did(tap.CommitsPast(int64(slow[0]-1))) && writtenBefore(f.Peek(), slow[0])
		})
		f.Start(f.Kill())
		for i, check := range checks {
			f.Say("the fraud check of %v hangs no longer", scenario.ID(slow[i]))
			check.Release()
		}
	}
}

func writtenBefore(e audit.Evidence, payment int) bool {
	for n := 1; n < payment; n++ {
		if e.Written(scenario.ID(n)) == 0 {
			return false
		}
	}
	return true
}

// timeToCommit sends the first payment alone, so that a slow timer cannot hide the bug by outlasting the wait.
func timeToCommit(f *exercise.Fleet, a *scenario.Worker) time.Duration {
	f.AwaitFetching()
	began := time.Now()
	f.Produce(scenario.Payment(1))
	f.Within(exercise.LongLull, func() bool { return a.Did(tap.CommitsPast(-1)) })
	return time.Since(began)
}

// checkFails fails a payment only when those after it have had their chance to finish.
func checkFails(f *exercise.Fleet) {
	const count = 5
	id := scenario.ID(2)
	check := f.Service.Hold(id)
	f.Service.Fail(id, 1)
	f.Produce(scenario.Payments(1, count)...)
	f.Start(f.Worker("A"))
	f.Reach(check.Reached)
	f.Within(exercise.ShortLull, func() bool { return len(f.Peek().Outputs) >= count-1 })
	f.SayFault("the service fails its next call about %v", id)
	check.Release()
}
