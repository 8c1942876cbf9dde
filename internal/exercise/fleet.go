package exercise

import (
	"slices"
	"sync/atomic"
	"time"

	"kafkalab/internal/audit"
	"kafkalab/internal/event"
	"kafkalab/internal/scenario"
	"kafkalab/internal/tap"
)

// Fleet is a Crew in a consumer group, whose script starts each worker and places each fault.
type Fleet struct {
	*scenario.Run
	Judge Judge // a script may replace it

	crew   *Crew
	missed bool        // a fault never fired
	ending atomic.Bool // no fault may fire any more
}

// Worker prepares a new instance, so that faults can be placed before Start.
func (f *Fleet) Worker(name string) *scenario.Worker { return f.crew.hire(f.Run.Worker(name)) }

// Successor prepares a worker's replacement under the next free name.
func (f *Fleet) Successor(w *scenario.Worker) *scenario.Worker { return f.crew.successor(w) }

// Start launches workers. Several share the group's first assignment.
func (f *Fleet) Start(workers ...*scenario.Worker) {
	f.crew.launch(workers...)
	f.crew.Workers = append(f.crew.Workers, workers...)
}

// StartOnBatch launches a worker, and writes inputs so that one fetch carries them all. It first waits until the
// worker reads each of their partitions, since a client's first fetch may ask for only some.
func (f *Fleet) StartOnBatch(w *scenario.Worker, inputs ...scenario.Input) {
	f.Start(w)
	unread := func(in scenario.Input) bool { return !w.Fetches(in.Partition) }
	f.Within(LongLull, func() bool { return !slices.ContainsFunc(inputs, unread) })
	f.ProduceTogether(inputs...)
}

// Until waits for a condition, and restarts the workers that stop meanwhile.
func (f *Fleet) Until(unmet event.Phrase, condition func() bool) {
	f.crew.supervise(unmet, condition)
	f.breakOnMisconduct()
}

func (f *Fleet) breakOnMisconduct() {
	summary, outcome := f.crew.misconduct()
	if summary.Text != "" {
		f.Break(summary, outcome)
	}
}

func (f *Fleet) forget(w *scenario.Worker) {
	f.crew.Workers = slices.DeleteFunc(f.crew.Workers, func(other *scenario.Worker) bool { return other == w })
}

// Within waits for a condition, or for a lull in which the program does nothing. It reports which came first.
// A worker that has yet to send a request is no lull.
func (f *Fleet) Within(limit time.Duration, condition func() bool) (met bool) {
	unheard := func(w *scenario.Worker) bool { return !w.Did(func(*tap.Exchange) bool { return true }) }
	silence := lull{since: time.Now()}
	f.Until(event.Say("the program did not finish the input"), func() bool {
		length := silence.length(f.crew, !slices.ContainsFunc(f.crew.Workers, unheard))
		met = condition()
		return met || length > limit
	})
	return met
}

// AwaitFetching waits until a worker asks for records, and so has chosen where to start.
func (f *Fleet) AwaitFetching() {
	fetching := func(w *scenario.Worker) bool { return w.Fetches(0) }
	f.Until(event.Say("the program never fetched"), func() bool {
		return slices.ContainsFunc(f.crew.Workers, fetching)
	})
}

// Reach waits for the point at which a fault strikes. If the program never gets there, the trial ends and cannot hold.
func (f *Fleet) Reach(point func() bool) {
	drained := func() bool { return slices.ContainsFunc(f.crew.Workers, (*scenario.Worker).Drained) }
	f.Within(LongLull, func() bool { return point() || drained() })
	// A program that commits first looks drained while it is still at work.
	if !f.Within(ShortLull, point) {
		f.missed = true
		panic(scriptEnd{})
	}
}

// Snare is a fault that the program may never run into.
type Snare struct {
	*scenario.Fault
	fleet  *Fleet
	victim *scenario.Worker // if the fault kills
	sprung atomic.Bool
}

func (s *Snare) watch(trigger tap.Trigger) tap.Trigger {
	return func(e *tap.Exchange) bool {
		matches := !s.fleet.ending.Load() && trigger(e)
		if matches {
			s.sprung.Store(true)
		}
		return matches
	}
}

// KillAt is the worker's KillAt.
func (f *Fleet) KillAt(w *scenario.Worker, moment tap.Moment, trigger tap.Trigger) *Snare {
	s := &Snare{fleet: f, victim: w}
	s.Fault = w.KillAt(moment, s.watch(trigger))
	return s
}

// StallAt is the worker's StallAt.
func (f *Fleet) StallAt(w *scenario.Worker, moment tap.Moment, trigger tap.Trigger) *Snare {
	s := &Snare{fleet: f}
	s.Fault = w.StallAt(moment, s.watch(trigger))
	return s
}

// Sprung reports whether the program has run into the fault.
func (s *Snare) Sprung() bool { return s.sprung.Load() }

// Await waits until the fault has fired, as Reach does. The script says who replaces a killed worker.
func (s *Snare) Await() {
	s.fleet.Reach(s.Sprung)
	s.fleet.forget(s.victim)
	s.Fault.Await()
}

// Kill kills a fleet's only worker wherever it is, and prepares its successor.
func (f *Fleet) Kill() (successor *scenario.Worker) {
	w := f.crew.Workers[0]
	f.forget(w)
	w.KillNow()
	return f.Successor(w)
}

// Passed reports whether the group has moved past every payment.
func (f *Fleet) Passed() bool { return len(ahead(f.Peek())) == 0 }

// ahead returns the payments that the group has not moved past.
func ahead(e audit.Evidence) []audit.Record {
	return slices.DeleteFunc(slices.Clone(e.Inputs), func(in audit.Record) bool {
		return in.IsSentinel() || e.Logs.Passed(in)
	})
}
