package scenario

import (
	"cmp"
	"sync"
	"time"

	"kafkalab/internal/event"
)

const baseDeadline = 60 * time.Second

func (s Spec) deadline() time.Duration {
	if s.Deadline > 0 {
		return s.Deadline
	}
	deadline := cmp.Or(s.Patience, baseDeadline)
	for _, setting := range s.Declared {
		if setting.IsDuration {
			deadline += 3 * s.Settings.Duration(setting.Name)
		}
	}
	return deadline
}

// deadline ends a run that is getting nowhere. Unless the spec fixes it, it starts again at each step forward,
// so that a slow machine cuts no run short. A run has only so many steps, because a repeat is not one.
type deadline struct {
	timer *time.Timer
	fixed bool
	until time.Time // when steps stop counting; zero for never

	mu     sync.Mutex
	length time.Duration
	taken  map[step]bool
}

// step is a payment handled, an offset that a group has reached, or a new worker in a group.
// Whoever restarts workers must limit the restarts.
type step struct {
	kind      event.Type
	name      string
	partition int32
	offset    int64
}

func startDeadline(spec Spec, expire func()) *deadline {
	length := spec.deadline()
	d := &deadline{
		timer: time.AfterFunc(length, expire), fixed: spec.Deadline > 0, length: length, taken: map[step]bool{},
	}
	if spec.Stretch > 0 {
		d.until = time.Now().Add(spec.Stretch)
	}
	return d
}

// restart is for a spec whose settings have changed.
func (d *deadline) restart(spec Spec) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.length = spec.deadline()
	d.timer.Reset(d.length)
}

func (d *deadline) follow(events []event.Event) {
	if d.fixed || !d.until.IsZero() && time.Now().After(d.until) {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, e := range events {
		next, isStep := stepOf(e)
		if isStep && !d.taken[next] {
			d.taken[next] = true
			d.timer.Reset(d.length)
		}
	}
}

func stepOf(e event.Event) (step, bool) {
	switch {
	case e.Call != nil:
		return step{kind: e.Type, name: e.Call.ID}, true
	case e.Offset != nil:
		return step{e.Type, e.Offset.Group, e.Offset.Partition, e.Offset.Offset}, true
	case e.Share != nil:
		return step{e.Type, e.Share.Group, e.Share.Partition, e.Share.Start}, true
	case e.Member != nil:
		return step{kind: e.Type, name: e.Actor}, true
	}
	return step{}, false
}
