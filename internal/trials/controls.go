package trials

import (
	"context"
	"sync"

	"kafkalab/internal/event"
)

// controls are runs with no fault, played before a loss is reported, for a program whose own state might explain it.
// Each is played once at most.
type controls struct {
	// remembers reports whether an input that an earlier trial had now gets no result.
	remembers func() bool
	// tiresOfCopies reports whether many copies of one input stop getting its results, as when they use up a balance.
	tiresOfCopies func() bool
}

func newControls(ctx context.Context, p *program) *controls {
	loses := func(id string, copies int) func() bool {
		return sync.OnceValue(func() bool {
			plain := *p
			plain.controls = nil
			trial := plain.trial(event.Trial{ID: id}, func(d *driver) { d.trickle(copies) })
			run := p.withTimeForMany(trial).spec.Play(ctx, p.Broker, event.NewLog())
			run.Close()
			return run.Finding.Facts["lost"] > 0
		})
	}
	return &controls{remembers: loses("clean-again", 0), tiresOfCopies: loses("clean-copies", backlogRecords)}
}

// trickle writes the inputs up to the model, and then copies of it one at a time, so that no load can be to blame.
func (d *driver) trickle(copies int) {
	d.start()
	if copies == 0 {
		d.inputs = d.inputs[:indexOf(d.inputs, d.model.ID)+1]
	}
	d.feedAndAwait(len(d.inputs))
	for range copies {
		d.pad(d.model.Partition, 1)
		id := d.inputs[d.written].ID
		d.feedNext()
		d.wait(event.Say("the program did not finish %v", id), func() bool {
			seen := d.look()
			return len(seen.Results[id]) > 0 || seen.Passed(id) || d.quietFor(d.grace())
		})
	}
	d.finish()
}
