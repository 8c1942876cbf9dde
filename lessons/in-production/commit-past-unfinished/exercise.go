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
		trials.Lesson(killedWhileHanging(3, 10, 4)),
		trials.Trial("first", event.Say("The first payment hangs"), killedWhileHanging(0, 6, 1)),
		trials.Trial("two", event.Say("Two payments hang at once"), killedWhileHanging(1, 12, 5, 7)),
		trials.Trial("poll", event.Say("A payment hangs in the middle of one poll"), hangsWithinPoll),
		trials.Trial("failed", event.Say("One fraud check fails, once"), checkFails),
	)
	e.Siblings = []exercise.File{exercise.FileOf(s, "pool.go")}
	return e
}

// killedWhileHanging lets a consumer do and commit all that it will around the slow payments, and then kills it.
// The early payments finish first: one that the kill cut short would take the hanging one's place in the verdict.
func killedWhileHanging(early, count int, slow ...int) func(*exercise.Fleet) {
	return func(f *exercise.Fleet) {
		a := f.Worker("A")
		f.Start(a)
		lull := exercise.ShortLull
		if early > 0 {
			lull = min(lull+timeToCommit(f, a, early), exercise.LongLull)
		}
		checks := hang(f, slow...)
		f.AwaitFetching()
		produceOverlapping(f, early+1, count, checks[0])
		killOncePast(f, a, lull, checks)
	}
}

// hangsWithinPoll catches a consumer that commits all that it has polled, when only part of that has started.
func hangsWithinPoll(f *exercise.Fleet) {
	a, checks := f.Worker("A"), hang(f, 11)
	f.StartOnBatch(a, scenario.Payments(1, 12)...)
	killOncePast(f, a, exercise.ShortLull, checks)
}

type hangingCheck struct {
	*downstream.Hold
	payment int
}

func hang(f *exercise.Fleet, payments ...int) (checks []hangingCheck) {
	for _, n := range payments {
		checks = append(checks, hangingCheck{f.Service.Hold(scenario.ID(n)), n})
		f.Say("the fraud check of %v hangs", scenario.ID(n))
	}
	return checks
}

// killOncePast kills after a lull, or as soon as a commit passes the first hanging payment: the next may take it back.
func killOncePast(f *exercise.Fleet, a *scenario.Worker, lull time.Duration, checks []hangingCheck) {
	f.Reach(checks[0].Reached)
	f.Within(lull, func() bool { return a.Did(tap.CommitsPast(int64(checks[0].payment - 1))) })
	f.Start(f.Kill())
	for _, check := range checks {
		f.Say("the fraud check of %v hangs no longer", scenario.ID(check.payment))
		check.Release()
	}
}

// produceOverlapping keeps the payments before the slow one running until it has started.
// That catches a consumer that remembers only some of the running payments.
func produceOverlapping(f *exercise.Fleet, first, last int, slow hangingCheck) {
	for n := first; n < slow.payment; n++ {
		defer f.Service.Hold(scenario.ID(n)).Release()
	}
	f.Produce(scenario.Payments(first, last)...)
	f.Within(exercise.ShortLull, slow.Reached)
}

// timeToCommit sends the first payments alone, so that a slow timer cannot hide the bug by outlasting the wait.
func timeToCommit(f *exercise.Fleet, a *scenario.Worker, count int) time.Duration {
	f.AwaitFetching()
	began := time.Now()
	f.Produce(scenario.Payments(1, count)...)
	f.Within(exercise.LongLull, func() bool { return a.Did(tap.CommitsPast(-1)) && len(f.Peek().Outputs) >= count })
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
