package trials

import (
	"time"

	"kafkalab/internal/event"
)

const (
	backlogRecords = 50
	// backlogStretch bounds a program that never runs out of steps, such as one that requeues its input.
	backlogStretch = 4
)

// backlog restarts the program with many records waiting.
func backlog(p *program) []Trial {
	if !p.hasBatch() {
		return tooFewRecords(event.TrialBacklog)
	}
	entry := event.Trial{ID: "backlog", Kind: event.TrialBacklog, Title: event.Say("a restart with a backlog")}
	trial := p.trial(entry, func(d *driver) {
		victim := d.start()
		d.warmUp()
		victim.KillNow()
		d.bury(victim)
		for index := range d.partitions() {
			d.pad(index, (backlogRecords+int(index))/int(d.partitions()))
		}
		d.SayFault("records waiting for the restart: %v", len(d.feedTogether()))
		d.revive(victim)
		d.wait(event.Say("the restarted program never fetched"), d.fetching)
		d.finish()
	})
	return []Trial{p.withTimeForMany(trial)}
}

// withTimeForMany allows for a program that takes a backlog one record at a time. Its pace in the clean run may not
// last once other trials share the machine, so the time also starts again at each step forward.
func (p *program) withTimeForMany(t Trial) Trial {
	t.spec.Patience, t.spec.Deadline = t.spec.Deadline+backlogRecords*min(p.latency, 10*time.Second), 0
	t.spec.Stretch = backlogStretch * t.spec.Patience
	return t
}
