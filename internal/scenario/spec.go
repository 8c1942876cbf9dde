package scenario

import (
	"maps"
	"slices"
	"time"

	"github.com/twmb/franz-go/pkg/kmsg"

	"kafkalab/broker"
	"kafkalab/internal/audit"
	"kafkalab/internal/event"
	"kafkalab/internal/worker"
)

// Spec is all that is needed to play one script. A lesson's Plan gives one, and so does each trial of a check.
type Spec struct {
	Name     string // the id of the lesson or the trial
	Topics   func(Settings) []broker.Topic
	Shares   func(Settings) broker.ShareRules // nil without a share group
	Panels   []event.Panel
	Declared []Setting     // each is passed to the workers
	Settings Settings      // their values
	Withheld []string      // the names of those that are not, since they would give the script away
	Deadline time.Duration // zero for one that follows from the settings
	Patience time.Duration // what that deadline allows beyond the settings; zero for the usual minute
	Stretch  time.Duration // if set, how long into the run a step forward still restarts that deadline
	// Lenient is for a learner's program, which the script was not written around. See lenient.go.
	Lenient bool
	// ServiceOptional lets a program write a payment that it has not had checked.
	ServiceOptional bool
	// Guard, if set, sees each of a worker's requests first. It ends the run by returning a Halt.
	Guard func(kmsg.Request) error
	// Foreign is for a program that picks its own group. On an external cluster it is confined to the run's prefix.
	Foreign bool
	// WriteLimit, unless it is zero, bounds the RecordCost of all that the workers produce.
	WriteLimit int64
	Script     func(*Run) audit.Finding

	subject Subject
}

// Subject is the consumer that a script drives.
type Subject struct {
	Name     string
	Client   string
	Program  worker.Program
	Topics   []broker.Topic // that it needs, if the script has none in their role
	Settings []Setting      // of its own, which the script does not declare
}

// Client names the library of the consumer that is playing.
func (r *Run) Client() string { return r.spec.subject.Client }

// On returns the spec with the consumer that it is to drive.
func (s Spec) On(subject Subject) Spec {
	settings := defaults(subject.Settings)
	maps.Copy(settings, s.Settings)
	s.subject, s.Settings, s.Declared = subject, settings, slices.Concat(s.Declared, subject.Settings)
	return s
}

// Spec returns the lesson's script with no consumer yet. A setting that is not chosen has its default.
func (s *Scenario) Spec(chosen Settings) Spec {
	settings := defaults(s.Settings)
	maps.Copy(settings, chosen)
	return Spec{
		Name: s.ID, Topics: s.Topics, Shares: s.Shares, Panels: s.Panels,
		Declared: s.Settings, Settings: settings, Script: s.Script,
	}
}

// Spec returns the lesson's script on the chosen variant.
func (p Plan) Spec() Spec {
	spec := p.Scenario.Spec(p.Settings).On(p.Subject())
	spec.Deadline = p.Deadline
	return spec
}

// Subject returns the chosen variant in the chosen client.
func (p Plan) Subject() Subject {
	program := p.Scenario.program(p.Variant, p.Client)
	return Subject{Name: p.Variant.Name, Client: p.Client, Program: program, Topics: p.Variant.Topics}
}
