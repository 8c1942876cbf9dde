package trials

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"

	"kafkalab/broker"
	"kafkalab/internal/audit"
	"kafkalab/internal/event"
	"kafkalab/internal/scenario"
	"kafkalab/internal/tap"
)

// spread has three partitions that do not start at offset 0, and no input in the first.
func spread(quirks ...string) Config {
	config := Config{
		Broker: aged{broker.Embedded()}, Subject: copierWith(quirks...), Inputs: DefaultInputs(),
		Session: 2 * time.Second, Timeout: 30 * time.Second,
		Topics: []broker.Topic{scenario.Partitioned(scenario.InTopic, 3), scenario.Partitioned(scenario.OutTopic, 3)},
	}
	for i, partition := range []int32{2, 1, 2} {
		config.Inputs[i].Partition = partition
	}
	for _, cause := range audit.Causes { // so that a finding's lesson shows its cause
		config.Lessons = append(config.Lessons, &scenario.Scenario{ID: string(cause), Explains: []audit.Cause{cause}})
	}
	return config
}

// findings gives the verdict, payment and lesson of each trial that did not hold.
type findings map[string]string

func finding(payment string, cause audit.Cause) string {
	return fmt.Sprintf("%s %s: %s", event.Broken, payment, cause)
}

func wantFindings(t *testing.T, config Config, trials int, want findings) {
	t.Helper()
	report := Run(t.Context(), config, event.NewLog())
	got, story := findings{}, report.Result.Outcome.Text
	for _, f := range report.Findings() {
		got[f.ID] = fmt.Sprintf("%s %s: %s", f.Verdict, f.Payment, f.Lesson)
		story += "\n" + f.ID + ": " + strings.Join(f.Details(), "\n")
	}
	if !maps.Equal(got, want) || report.Finished() != trials {
		t.Errorf("got %q in %d trials, want %q in %d\n%s", got, report.Finished(), want, trials, story)
	}
}

func TestEachFaultWorksOnSeveralPartitionsThatStartLate(t *testing.T) {
	t.Parallel()
	config := spread()
	config.Faults, config.Guarantee = Crashes, audit.GuaranteeAtLeastOnce
	wantFindings(t, config, 12, findings{})
}

func TestEachBugIsFoundAndExplainedOffTheFirstPartition(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		quirk, trial, payment string
		cause                 audit.Cause
	}{
		{noQuirk, "later:after:Produce", "pay-2", audit.NoTransaction},
		{noQuirk, "zombie:Produce", "pay-2", audit.NoTransaction},
		{commitsFirst, "later:before:Produce", "pay-2", audit.CommitBeforeOutput},
		{offByOne, "first:after:OffsetCommit", "pay-1", audit.CommitOfOwnOffset},
		{startsAtEnd, "later:before:Produce", "pay-2", audit.RestartWithNoOffset},
	} {
		t.Run(c.quirk+" "+c.trial, func(t *testing.T) {
			t.Parallel()
			config := spread(c.quirk)
			config.Faults, config.Only = Faults, c.trial
			wantFindings(t, config, 2, findings{c.trial: finding(c.payment, c.cause)})
		})
	}
}

func TestABacklogMayOutlastTheTimeoutWhileItShrinks(t *testing.T) {
	t.Parallel()
	config := spread(slowsDown)
	config.Faults, config.Only, config.Timeout = Faults, "backlog", 15*time.Second
	config.Guarantee = audit.GuaranteeAtLeastOnce
	wantFindings(t, config, 2, findings{})
}

// killsAfter is a fault that kills the program just before it writes the later target, once prepare has run.
func killsAfter(prepare func(*driver)) Fault {
	return func(p *program) []Trial {
		return []Trial{p.trial(event.Trial{ID: "kill"}, func(d *driver) {
			d.start()
			prepare(d)
			d.killAt(target{Input: d.inputs[1]}, point{request: produce, n: 1}, tap.Before)
			d.finish()
			if len(d.Wire(tap.Refused(kerr.UnknownMemberID))) > 0 {
				d.Abandon(event.Say("evicted"), event.Say("The lab ended the session of a live worker."))
			}
		})}
	}
}

// wantOnlyTheEarlyCommitToLose plays one fault on a correct consumer and on one that commits first.
func wantOnlyTheEarlyCommitToLose(t *testing.T, configure func(*Config)) {
	t.Parallel()
	for quirk, want := range map[string]findings{
		noQuirk:      {},
		commitsFirst: {"kill": finding("pay-2", audit.CommitBeforeOutput)},
	} {
		t.Run(quirk, func(t *testing.T) {
			t.Parallel()
			config := spread(quirk)
			configure(&config)
			wantFindings(t, config, 2, want)
		})
	}
}

func TestAKillBehindATransactionMarker(t *testing.T) {
	wantOnlyTheEarlyCommitToLose(t, func(config *Config) {
		config.Inputs[1].Partition = config.Inputs[0].Partition // where the aborted record goes
		config.Faults = []Fault{killsAfter(func(d *driver) { d.feedAborted(d.spare()) })}
	})
}

func TestAKillBesideALiveSibling(t *testing.T) {
	addSibling := func(d *driver) {
		d.start()
		d.Until(event.Say("the group never settled"), func() bool {
			a, b := d.live[0].Partitions(), d.live[1].Partitions()
			return len(b) > 0 && len(a)+len(b) == 3
		})
		// The target goes to the second instance, so that killing the first would miss it.
		d.inputs[1].Partition = d.live[1].Partitions()[0]
	}
	wantOnlyTheEarlyCommitToLose(t, func(config *Config) { config.Faults = []Fault{killsAfter(addSibling)} })
}

func TestTwoTimersThatRepeatTheirOffsetsAreNoActivity(t *testing.T) {
	start := time.Now()
	var wire []scenario.Exchange
	for second, partition := range []int32{0, 1, 0, 1, 0} {
		wire = append(wire, scenario.Exchange{Exchange: &tap.Exchange{
			Request: kmsg.NewPtrOffsetCommitRequest(), AnsweredAt: start.Add(time.Duration(second) * time.Second),
			Offsets: []tap.Position{{Partition: tap.Partition{Index: partition}, Offset: 7}},
		}})
	}
	if got := lastActivity(wire).Sub(start); got != time.Second {
		t.Errorf("got the last activity at %v, want 1s", got)
	}
}

func TestOneScriptPlaysAtSeveralSettingsAndLinksByItsCause(t *testing.T) {
	t.Parallel()
	lesson := &scenario.Scenario{
		ID: "few", Settings: []scenario.Setting{scenario.Count("payments", 1, 1, 3)},
		Topics: scenario.Topics(scenario.InTopic, scenario.OutTopic),
		Script: func(r *scenario.Run) audit.Finding {
			r.Produce(scenario.Payments(1, r.Int("payments"))...)
			r.Worker("A").Start().Drain()
			f := audit.ExactlyOnce(r.Evidence())
			if f.Facts["outputs"] > 1 {
				f.Verdict = event.Broken
			}
			if f.Facts["outputs"] > 2 {
				f.Cause = audit.TransactionLeftOpen
			}
			return f
		},
	}
	config := spread()
	for _, count := range []int64{1, 2, 3} {
		trial := Script(lesson.Spec(scenario.Settings{"payments": count}).On(config.Subject))
		trial.ID = fmt.Sprint(count)
		config.Scripts = append(config.Scripts, trial)
	}
	wantFindings(t, config, 4, findings{"2": "broken : few", "3": finding("", audit.TransactionLeftOpen)})
}

func TestOnlyTheIDOfAKillIsTakenForOne(t *testing.T) {
	for id, want := range map[string]bool{
		"first:before:Produce": true, "bad:after:TxnOffsetCommit-2": true,
		"zombie:Fetch": false, "later:after:Fetch": false, "later:during:EndTxn": false,
		"later:after:EndTxn:": false, "later:after:EndTxn-3": false, "": false,
	} {
		if got := IsKill(id); got != want {
			t.Errorf("%q: got %v, want %v", id, got, want)
		}
	}
}
