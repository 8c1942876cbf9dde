package abortwithoutrewind

import (
	"kafkalab/internal/audit"
	"kafkalab/internal/event"
	"kafkalab/internal/exercise"
	"kafkalab/internal/scenario"
	"kafkalab/internal/tap"
)

func fixIt(s *scenario.Scenario) *exercise.Exercise {
	trials := exercise.Supervised{Judge: exercise.Forwarding(audit.ExactlyOnce)}
	spread := trials.Trial("partitions", event.Say("The batch that fails spans two partitions"), acrossPartitions)
	spread.Scenario = exercise.OnTwoPartitions(s)
	e := exercise.Of(s,
		trials.Clean(scenario.Payments(1, 9)...),
		trials.Lesson(failing(9, 5, 1)),
		trials.Trial("first", event.Say("The first batch fails, before the group has an offset"), failing(6, 3, 1)),
		trials.Trial("outage", event.Say("The same check fails four times"), failing(6, 2, 4)),
		spread,
		trials.Trial("crash", event.Say("Killed after it writes %v", scenario.ID(2)),
			exercise.Restarted(tap.After, tap.Writes(scenario.ID(2)).And(tap.Accepted),
				scenario.Payments(1, 4)...)),
	)
	e.Siblings = []exercise.File{exercise.FileOf(s, "write.go")}
	return e
}

// failing has the fraud check answer 503 so many times for the nth payment.
func failing(payments, n, times int) func(*exercise.Fleet) {
	return func(f *exercise.Fleet) {
		f.Produce(scenario.Payments(1, payments)...)
		fail(f, n, times)
		f.Start(f.Worker("A"))
	}
}

func fail(f *exercise.Fleet, n, times int) {
	f.Service.Fail(scenario.ID(n), times)
	f.SayFault("503s that await the fraud check of %v: %v", scenario.ID(n), times)
}

// acrossPartitions writes only once both partitions are being read, so that one fetch carries the whole batch.
// One payment goes ahead, so that the batch begins at another offset in each partition.
func acrossPartitions(f *exercise.Fleet) {
	a := f.Worker("A")
	f.Start(a)
	f.Within(exercise.LongLull, func() bool { return a.Fetches(0) && a.Fetches(1) })
	f.Produce(scenario.Payment(1).To(0))
	f.Within(exercise.LongLull, f.Passed)
	fail(f, 4, 1)
	f.ProduceTogether(exercise.Alternating(scenario.Payments(2, 4))...)
	f.Reach(func() bool { return len(f.Ledger().Failed()) > 0 }) // or a sentinel could take a place in the batch
}
