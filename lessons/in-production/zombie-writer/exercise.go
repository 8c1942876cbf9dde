package zombiewriter

import (
	"time"

	"github.com/twmb/franz-go/pkg/kmsg"

	"kafkalab/internal/audit"
	"kafkalab/internal/event"
	"kafkalab/internal/exercise"
	"kafkalab/internal/scenario"
	"kafkalab/internal/tap"
)

func fixIt(s *scenario.Scenario) *exercise.Exercise {
	trials := exercise.Supervised{Judge: exercise.Forwarding(audit.ExactlyOnce)}
	second := scenario.ID(2)
	return exercise.Of(s,
		trials.Clean(scenario.Payments(1, 4)...),
		trials.Lesson(stalledBefore(tap.Writes(scenario.ID(1)), 1)),
		trials.Trial("later", event.Say("Stalled between a write and its offset"),
			stalledBefore(tap.Trigger(sendsSecondOffset).Or(tap.Publishes(second)), 3)),
		trials.Trial("rejoined", event.Say("A zombie that rejoins before it writes"), rejoinsMidCheck),
		trials.Trial("scale-up", event.Say("A second instance joins in the middle of a payment"), scaleUp),
		trials.Trial("crash", event.Say("Killed before its output is committed"),
			exercise.Restarted(tap.Before, tap.Publishes(second), scenario.Payments(1, 3)...)),
		trials.Siblings(s),
	)
}

// sendsSecondOffset is the last moment at which a zombie can be refused. It exposes a check made any earlier.
func sendsSecondOffset(e *tap.Exchange) bool {
	return tap.API(kmsg.TxnOffsetCommit)(e) && len(e.Offsets) > 0 && e.Offsets[0].Offset > 1
}

func stalledBefore(request tap.Trigger, payments int) func(*exercise.Fleet) {
	return func(f *exercise.Fleet) {
		f.CommitStart()
		f.Produce(scenario.Payments(1, payments)...)
		a, b := f.Worker("A").Doomed(), f.Worker("B").Doomed()
		stall := f.StallAt(a, tap.Before, request)
		// A zombie that first heard of its eviction might drop the payment, and so hide its bug by luck.
		releaseHeartbeats := stall.Lag(tap.Heartbeats)
		f.Start(a)
		stall.Await()
		takeOver(f, a, b)

		woken := tap.Since(time.Now())
		stall.Release()
		awaitEndTxn(f, a, woken)
		releaseHeartbeats()
		awaitRejoin(f, a, woken)
	}
}

// rejoinsMidCheck exposes a generation that is read too late: by then it is the one of the rejoin.
func rejoinsMidCheck(f *exercise.Fleet) {
	slow := scenario.ID(3)
	check := f.Service.Hold(slow)
	f.CommitStart()
	f.Produce(scenario.Payments(1, 3)...)
	a, b := f.Worker("A").Doomed(), f.Worker("B").Doomed()
	f.Start(a)
	f.Reach(check.Reached)
	f.Service.Hold(slow).Release() // only the call that is waiting hangs
	f.SayFault("the fraud check of %v hangs for A", slow)
	stall := f.StallAt(a, tap.Before, tap.Heartbeats)
	// A client with no heartbeat timer loses its place during the check by itself.
	f.Reach(func() bool { return stall.Sprung() || f.Members() == 0 })
	if stall.Sprung() {
		stall.Await()
	}
	takeOver(f, a, b)

	woken := tap.Since(time.Now())
	stall.Release()
	awaitRejoin(f, a, woken)
	f.Say("the fraud check of %v hangs no longer", slow)
	check.Release()
	awaitEndTxn(f, a, woken)
	awaitRejoin(f, a, woken)
}

// takeOver has B finish the input, unless A's pending offsets keep it from starting.
func takeOver(f *exercise.Fleet, a, b *scenario.Worker) {
	a.ExpireSession()
	f.Start(b)
	f.Within(exercise.LongLull, func() bool { return b.Drained() || b.Did(scenario.Blocked) })
}

func awaitEndTxn(f *exercise.Fleet, a *scenario.Worker, woken tap.Trigger) {
	f.Within(exercise.ShortLull, func() bool { return a.Exited() || a.Did(tap.API(kmsg.EndTxn).And(woken)) })
}

func awaitRejoin(f *exercise.Fleet, a *scenario.Worker, woken tap.Trigger) {
	f.Within(exercise.ShortLull, func() bool { return a.Exited() || a.Did(tap.Assigned.And(woken)) })
}

// scaleUp exposes a missing rewind: a cooperative member's generation is outdated while it keeps its partition.
func scaleUp(f *exercise.Fleet) {
	slow := scenario.ID(2)
	check := f.Service.Hold(slow)
	f.CommitStart()
	f.Produce(scenario.Payments(1, 2)...)
	a, b := f.Worker("A").Doomed(), f.Worker("B").Doomed()
	f.Start(a)
	f.Reach(check.Reached)
	f.Produce(scenario.Payments(3, 3)...) // only now, so that no batch has it yet
	f.SayFault("B joins while A is checking %v", slow)
	f.Start(b)
	joined := func() bool { return b.Did(tap.Assigned) }
	if f.Within(exercise.ShortLull, joined) {
		check.Release()
		return
	}

	// A keeps the rebalance waiting for this payment. If it is cooperative, it takes the next one while it rejoins.
	nextCheck := f.Service.Hold(scenario.ID(3))
	newGeneration := a.Hold(tap.After, func(e *tap.Exchange) bool { return tap.Joins(e) && len(e.Owned) > 0 })
	check.Release()
	f.Within(exercise.ShortLull, func() bool { return joined() || newGeneration.Fired() && nextCheck.Reached() })
	released := tap.Since(time.Now())
	nextCheck.Release()
	if !newGeneration.Fired() {
		newGeneration.Release()
		return
	}

	// A hears of the new generation only after that payment's transaction, so even a late read gets the old one.
	awaitEndTxn(f, a, released)
	newGeneration.Release()
	// Any sooner, the trial's closing sentinel would be refused too, and so prove nothing.
	awaitRejoin(f, a, released)
}
