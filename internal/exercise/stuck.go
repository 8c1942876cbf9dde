package exercise

import (
	"slices"
	"time"

	"kafkalab/internal/audit"
	"kafkalab/internal/event"
	"kafkalab/internal/scenario"
)

// A crew is stuck at any of these, counted from its last step forward. Each is far beyond what a consumer that
// means to go on needs.
const (
	standstill  = 11 * time.Second // outlasts a commit on a slow timer, and comes before the trial's deadline
	maxExits    = 8                // more than any trial's outage can cause
	maxFailures = 200              // of calls about hopeless payments
)

// step is a call that took effect, or a place that a group has got past. A repeat is the same step, so there are
// only so many.
type step struct {
	action, id string
	role       string
	partition  int32
	offset     int64 // the next to be read
}

func (c *Crew) noteSteps() {
	evidence, before := c.run.Peek(), len(c.taken)
	for _, call := range evidence.Ledger.Done() {
		c.taken[step{action: call.Action, id: call.ID}] = true
	}
	for _, w := range c.Workers {
		unfinished := w.Unfinished()
		for _, in := range evidence.Inputs {
			same := func(r audit.Record) bool { return r.Partition == in.Partition && r.Offset == in.Offset }
			// The log speaks for a consumer that commits without joining a group.
			if evidence.Logs.Passed(in) || !slices.ContainsFunc(unfinished, same) {
				c.taken[step{role: w.Role, partition: in.Partition, offset: in.Offset + 1}] = true
			}
		}
	}
	if len(c.taken) > before {
		c.Exits = 0
	}
}

// watchForStandstill returns the test of whether the crew is getting nowhere, from now on.
// A worker that may only be slow to start, or that waits out an outage, is left to the trial's deadline.
func (c *Crew) watchForStandstill() (stoodStill func() bool) {
	steps, since := len(c.taken), time.Now()
	futileBefore, excusedBefore := c.failures()
	return func() bool {
		futile, excused := c.failures()
		if len(c.taken) > steps {
			steps, since, futileBefore = len(c.taken), time.Now(), futile
		}
		if excused > excusedBefore || slices.ContainsFunc(c.Workers, (*scenario.Worker).Starting) {
			since, excusedBefore = time.Now(), excused
		}
		return time.Since(since) > standstill+c.Work || futile-futileBefore >= maxFailures
	}
}

// failures counts the refused calls about hopeless payments, and those about good ones.
func (c *Crew) failures() (futile, excused int) {
	failed := c.run.Ledger().Failed()
	futile = len(failed.Where(func(call audit.Call) bool { return slices.Contains(c.Hopeless, call.ID) }))
	return futile, len(failed) - futile
}

func (c *Crew) crashLooping() bool { return c.Exits >= maxExits }

// strayGroup returns a group that a worker has joined in place of the one that it must use, if any.
func (c *Crew) strayGroup() string {
	for _, w := range c.all {
		group, joined := w.Group()
		if c.oneGroup && joined && group != c.run.GroupName() {
			return group
		}
	}
	return ""
}

// misconduct words what the program did that ends its trial, whatever the script is waiting for. It may have none.
func (c *Crew) misconduct() (summary, outcome event.Phrase) {
	switch {
	case c.strayGroup() != "":
		return event.Say("another group"), event.Say(
			"The consumer joined the group %v, not the one that it was given, whose offsets it therefore ignores.",
			c.strayGroup())
	case c.crashLooping():
		return event.Say("stuck after %v restarts", c.Exits-1),
			event.Say("The consumer stopped %v times in a row, and no restart got it any further.", c.Exits)
	}
	return summary, outcome
}
