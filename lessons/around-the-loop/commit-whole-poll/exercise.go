package commitwholepoll

import (
	"kafkalab/internal/audit"
	"kafkalab/internal/event"
	"kafkalab/internal/exercise"
	"kafkalab/internal/scenario"
	"kafkalab/internal/tap"
)

// largePoll exposes a commit at every nth record, which a small poll never reaches.
const largePoll = 30

func fixIt(s *scenario.Scenario) *exercise.Exercise {
	judge := exercise.Forwarding(audit.AtLeastOnce)
	trials, batch := exercise.Supervised{Judge: judge}, scenario.Payments(1, 5)
	firstCommit := tap.CommitsPast(0)
	spread := trials.Trial("partitions", event.Say("The same kill, with a poll from two partitions"), acrossPartitions)
	spread.Scenario = exercise.OnTwoPartitions(s)
	return exercise.OnTopicsAlone(s,
		trials.Clean(batch...),
		trials.Lesson(exercise.Restarted(tap.After, firstCommit, batch...)),
		spread,
		trials.Trial("large-poll", event.Say("The same kill, with a much larger poll"),
			exercise.Restarted(tap.After, firstCommit, scenario.Payments(1, largePoll)...)),
		trials.Trial("last-write", event.Say("Killed before it writes %v", scenario.ID(5)),
			exercise.Restarted(tap.Before, tap.Writes(scenario.ID(5)), batch...)),
		exercise.BriefOutage(2, judge),
	)
}

func acrossPartitions(f *exercise.Fleet) {
	f.CommitStart()
	a := f.Worker("A")
	kill := f.KillAt(a, tap.After, tap.CommitsPast(0))
	f.StartOnBatch(a, exercise.Alternating(scenario.Payments(1, 5))...)
	kill.Await()
	f.Start(f.Successor(a))
}
