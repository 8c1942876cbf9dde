package templates

import (
	"cmp"
	"context"

	"kafkalab/internal/worker"
)

// RunSlide is the run that a room watches.
type RunSlide struct {
	Lesson, PanelURL string
	Run              *RunRef // nil until there is one
	Step, Moves      int
	LedBy            uint32       // the screen that chose Step
	Settings         []RunSetting // of Run, or else the defaults
	Client           string
	Usual            string   // the room's own client; empty for the first
	Clients          []string // all that the lesson runs in, the default first
	RunID, StartURL  string   // for the facilitator
}

func (s RunSlide) hasChoices() bool { return len(s.Settings) > 0 || len(s.Clients) > 1 }

func (s RunSlide) usual() string { return cmp.Or(s.Usual, s.Clients[0]) }

// changes words each way in which the run differs from the one that the room predicted.
func (s RunSlide) changes(ctx context.Context) (changes []string) {
	note := func(label, value, was string) {
		changes = append(changes, T(ctx, "roomrun.change", "Label", label, "Value", value, "Was", was))
	}
	for _, setting := range s.Settings {
		if setting.Changed() {
			note(setting.Label, setting.Value, setting.Format(setting.Default))
		}
	}
	if len(s.Clients) > 1 && s.Client != s.usual() {
		note(T(ctx, "roomrun.client"), worker.Title(s.Client), worker.Title(s.usual()))
	}
	return changes
}
