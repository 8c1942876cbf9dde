// Package trials plays a list of trials on one consumer, and reports on them. A clean run comes first and
// shows where the consumer can be crashed. Each fault is one file here, and one entry in Faults.
package trials

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"kafkalab/broker"
	"kafkalab/internal/audit"
	"kafkalab/internal/event"
	"kafkalab/internal/scenario"
	"kafkalab/internal/worker"
)

// DefaultTimeout bounds a trial, over and above the program's own session timeout. See withTimeForMany too.
const DefaultTimeout = 90 * time.Second

// Config says what to play, and on what.
type Config struct {
	Broker  broker.Broker
	Subject scenario.Subject
	Faults  []Fault
	Scripts []Trial // played beside the faults
	Skip    []event.TrialKind
	Only    string                 // the id of the one trial to play after the clean run
	Keep    func(event.Trial) bool // if set, chooses among the trials of Faults

	// These shape the clean run and the faults. A script has its own.
	Inputs    []audit.Input
	IDField   string
	Topics    []broker.Topic  // the input first; DefaultTopics if nil
	Guarantee audit.Guarantee // exactly once if empty
	Session   time.Duration   // for one of the lab's own consumers
	Timeout   time.Duration   // DefaultTimeout if zero

	audit.Demands
	Surroundings
	Counted Calls
	// ExpiresZombies ends a stalled instance's session at once, in place of waiting for its timeout.
	ExpiresZombies bool

	// Parallel is how many trials play at once. Zero suits the machine.
	Parallel int
	// Lessons are those that a finding may link to.
	Lessons []*scenario.Scenario
	// Repeat, if set, returns the command that plays one trial again.
	Repeat func(trial string) string
	// NewLog, if set, gives the log for a trial's own events.
	NewLog func(trial string) *event.Log
}

// Trial is one entry of a report, with the script that decides it. No two in a list have the same ID.
type Trial struct {
	event.Trial
	spec     scenario.Spec
	omission *event.Phrase // why there is no trial, if this only stands in for some
}

// Fault lists the trials of one kind that suit a program, given what its clean run showed.
type Fault func(*program) []Trial

// Faults are all of them, the slowest last.
var Faults = []Fault{
	kills, batchKills, abortedInput, quietTail, cuts, refusals, sigterm, backlog, retention, siblings, heldWork,
	zombies,
}

// Crashes are the faults that the first lessons teach: one record at a time, a kill or a stall.
var Crashes = []Fault{kills, abortedInput, zombies}

// Script is the trial that plays a lesson's script. Unless its finding has a cause, it links to that lesson.
func Script(spec scenario.Spec) Trial {
	return Trial{spec: spec, Trial: event.Trial{
		ID: event.ScenarioTrial + spec.Name, Kind: event.TrialScenario,
		Title: event.Say("the scenario of %v", spec.Name), Lesson: spec.Name,
	}}
}

// Scripted is a trial with a script of its own, which also judges it.
func Scripted(entry event.Trial, spec scenario.Spec) Trial { return Trial{Trial: entry, spec: spec} }

// RunScripts plays only config.Scripts. The first is the clean run: the others are played only if it holds,
// and only until ctx ends. It tells log of each, and leaves the result to its caller.
func RunScripts(ctx context.Context, config Config, log *event.Log) Report {
	p := player{Config: &config, log: log}
	for _, t := range config.Scripts {
		p.announce(t.Trial)
	}
	clean, _ := p.play(ctx, config.Scripts[0])
	p.announce(clean)
	if clean.Verdict == event.Held {
		p.each(config.Scripts[1:], func(t Trial) {
			if ctx.Err() == nil {
				p.playAndAnnounce(ctx, t)
			}
		})
	}
	return ReportOf(log.Events())
}

// Run plays the trials, telling log of each, and ends it with the result.
func Run(ctx context.Context, config Config, log *event.Log) Report {
	log.StartClock()
	config.Guarantee = cmp.Or(config.Guarantee, audit.GuaranteeExactlyOnce)
	config.Timeout = cmp.Or(config.Timeout, DefaultTimeout)
	if config.Topics == nil {
		config.Topics = DefaultTopics()
	}
	log.End(player{Config: &config, log: log}.run(ctx))
	return ReportOf(log.Events())
}

func (p player) run(ctx context.Context) event.Result {
	known, result := p.cleanRun(ctx)
	if result.Verdict == event.Held {
		list := p.list(known)
		if p.Subject.Client == worker.Own {
			p.controls = newControls(ctx, known)
			known.controls = p.controls
		}
		chosen := slices.DeleteFunc(slices.Clone(list), func(t Trial) bool { return p.Only != "" && t.ID != p.Only })
		if len(chosen) == 0 && p.Only != "" && p.Only != Clean {
			ids := join(list, func(t Trial) string { return t.ID })
			return event.Undecided(event.Say("this program has no trial %v; it has %v", p.Only, ids))
		}
		p.playAll(ctx, chosen)
	}
	return conclude(p.Config, result, ReportOf(p.log.Events()).Trials)
}

// list returns the trials that suit the program and are not skipped, and tells of those that do not suit it.
func (p player) list(known *program) (list []Trial) {
	for _, fault := range p.Faults {
		for _, t := range fault(known) {
			switch {
			case slices.Contains(p.Skip, t.Kind), p.Keep != nil && !p.Keep(t.Trial):
			case t.omission != nil:
				p.log.Append(event.Note("", *t.omission))
			default:
				list = append(list, t)
			}
		}
	}
	return append(list, p.Scripts...)
}

func join[T any](items []T, name func(T) string) string {
	var names []string
	for _, item := range items {
		names = append(names, name(item))
	}
	return strings.Join(names, ", ")
}
