package rebalanceinflight

import (
	"slices"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"

	"kafkalab/internal/audit"
	"kafkalab/internal/downstream"
	"kafkalab/internal/event"
	"kafkalab/internal/exercise"
	"kafkalab/internal/scenario"
	"kafkalab/internal/tap"
)

// heartbeatLull outlasts franz-go's default 3 s between heartbeats, which is how a member hears of a rebalance.
const heartbeatLull = 4500 * time.Millisecond

// Which partition moves depends on the program's balancer, so each fault is played with work on either.
func fixIt(s *scenario.Scenario) *exercise.Exercise {
	trials := exercise.Supervised{Judge: exercise.Forwarding(audit.ExactlyOnce)}
	// With no transaction, a kill may repeat some work.
	crashes := exercise.Supervised{Judge: exercise.Forwarding(audit.AtLeastOnce)}
	return exercise.Of(s,
		trials.Clean(exercise.Alternating(scenario.Payments(1, 6))...),
		trials.Lesson(joinDuringCheck(paymentsOn(0, 5), 1)),
		trials.Trial("other", event.Say("The same join, with the batch on the other partition"),
			joinDuringCheck(paymentsOn(1, 4), 2)),
		trials.Trial("both", event.Say("The same join, halfway through a batch from both partitions"),
			joinDuringCheck(exercise.Alternating(scenario.Payments(1, 6)), 3, 4)),
		trials.Trial("writing-0", event.Say("B joins during a slow write, from partition %v", 0), joinDuringWrite(0)),
		trials.Trial("writing-1", event.Say("B joins during a slow write, from partition %v", 1), joinDuringWrite(1)),
		crashes.Trial("crash", event.Say("Killed before it writes %v", scenario.ID(2)),
			exercise.Restarted(tap.Before, tap.Writes(scenario.ID(2)), scenario.Payments(1, 3)...)),
		crashes.KilledAtSlowCheck(),
	)
}

func paymentsOn(partition int32, count int) (inputs []scenario.Input) {
	for _, in := range scenario.Payments(1, count) {
		inputs = append(inputs, in.To(partition))
	}
	return inputs
}

func joinDuringCheck(inputs []scenario.Input, slow ...int) func(*exercise.Fleet) {
	return func(f *exercise.Fleet) {
		var checks []*downstream.Hold
		for _, n := range slow {
			check := f.Service.Hold(scenario.ID(n))
			defer check.Release() // the script may end early
			checks = append(checks, check)
		}
		b, a := f.Worker("B"), f.Worker("A")
		f.StartOnBatch(a, inputs...)
		f.Reach(func() bool { return slices.ContainsFunc(checks, (*downstream.Hold).Reached) })
		f.SayFault("B joins while A waits for a fraud check")
		join(f, a, b)
		f.Say("the fraud check answers")
		for _, check := range checks {
			check.Release()
		}
		awaitMove(f, b)
	}
}

// joinDuringWrite exposes a consumer that drops its batch, but gives the partition up with a write under way.
func joinDuringWrite(partition int32) func(*exercise.Fleet) {
	return func(f *exercise.Fleet) {
		f.Produce(paymentsOn(partition, 3)...)
		b, a := f.Worker("B"), f.Worker("A")
		stall := f.StallAt(a, tap.Before, tap.Writes(scenario.ID(2)))
		arrive := stall.Lag(tap.API(kmsg.Produce))
		defer arrive()
		f.Start(a)
		stall.Await()
		stall.Release()
		f.SayFault("B joins while A's write is still on its way")
		join(f, a, b)
		f.Say("A's write reaches the broker")
		arrive()
		awaitMove(f, b)
	}
}

// join starts B, and waits until it reads a partition or A is seen to hold the rebalance up.
func join(f *exercise.Fleet, a, b *scenario.Worker) {
	since := tap.Since(time.Now())
	f.Start(b)
	rejoined := tap.API(kmsg.JoinGroup).And(since)
	told := tap.Refused(kerr.RebalanceInProgress).Or(tap.Assigned).And(since).Or(rejoined)
	f.Reach(func() bool { return a.Did(told) })
	if f.Within(exercise.ShortLull, func() bool { return a.Did(rejoined) }) {
		f.Within(heartbeatLull, func() bool { return reads(b) })
	}
}

func awaitMove(f *exercise.Fleet, b *scenario.Worker) {
	if !f.Within(exercise.LongLull, func() bool { return reads(b) || b.Exited() }) {
		f.Break(event.Say("the rebalance never ended"),
			event.Say("A has done nothing for %v, yet B still has no partition.", exercise.LongLull))
	}
}

func reads(w *scenario.Worker) bool { return w.Fetches(0) || w.Fetches(1) }
