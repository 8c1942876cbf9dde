package scenario

import (
	"testing"
	"testing/synctest"
	"time"

	"kafkalab/internal/event"
)

func TestStepsForwardRestartTheDeadlineOnlyWithinTheStretch(t *testing.T) {
	const steps = 100 // one every 7 s
	for _, c := range []struct {
		spec Spec
		want time.Duration
	}{
		{Spec{Deadline: time.Minute}, time.Minute},
		{Spec{Patience: time.Minute}, steps*7*time.Second + time.Minute},
		{Spec{Patience: time.Minute, Stretch: 4 * time.Minute}, 238*time.Second + time.Minute},
	} {
		synctest.Test(t, func(t *testing.T) {
			started, expired := time.Now(), make(chan time.Duration, steps)
			d := startDeadline(c.spec, func() { expired <- time.Since(started) })
			for offset := range int64(steps) {
				time.Sleep(7 * time.Second)
				d.follow([]event.Event{{Type: event.TypeOffset, Offset: &event.Offset{Offset: offset}}})
			}
			if got := <-expired; got != c.want {
				t.Errorf("%+v: got an end after %v, want %v", c.spec, got, c.want)
			}
		})
	}
}
