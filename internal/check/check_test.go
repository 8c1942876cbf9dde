package check

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twmb/franz-go/pkg/kfake"

	"kafkalab/broker"
	"kafkalab/internal/event"
	"kafkalab/internal/testenv"
)

func TestAProgramThatCannotBeJudgedIsToldWhy(t *testing.T) {
	sh := testenv.Tool(t, "sh")
	testenv.Tool(t, "sleep")
	shell := func(script string) []string { return []string{sh, "-c", script} }
	short, oneZombie := Options{Timeout: 3 * time.Second}, Options{Timeout: 10 * time.Second, Only: "zombie:Fetch"}
	for name, c := range map[string]struct {
		options Options
		program []string
		want    []string
	}{
		"exits at once":  {Options{}, shell("echo no licence; exit 4"), []string{"exit status 4", "no licence"}},
		"never connects": {short, shell("sleep 600"), []string{"never connected", "KAFKA_BROKERS"}},
		"floods": {
			Options{}, shell("while :; do echo " + strings.Repeat("flood", 100) + "; done"),
			[]string{"too much output", "floodflood"},
		},
		"writes nothing": {Options{}, plainProgram("silent"), []string{"no output at all"}},
		"changes keys":   {Options{}, plainProgram("rekeys"), []string{"cannot be matched", "--id-field"}},
		"is merely slow": {oneZombie, plainProgram("hangs-on-redelivery"), []string{"deadline"}},
		"no such trial":  {Options{Only: "nope"}, plainProgram(), []string{"first:before:Produce"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := runCheck(t, broker.Embedded(), c.options, c.program...)
			unsaid := func(want string) bool { return !strings.Contains(got.story, want) }
			if got.Verdict != event.Inconclusive || slices.ContainsFunc(c.want, unsaid) {
				t.Errorf("got %s\nwant it inconclusive, with %q", got.story, c.want)
			}
		})
	}
}

func TestTheWholeProcessTreeIsGoneAfterwards(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can follow a process that leaves its group")
	}
	for _, tool := range []string{"sh", "sleep", "setsid"} {
		testenv.Tool(t, tool)
	}
	pids := filepath.Join(t.TempDir(), "pids")
	script := `trap '' TERM INT HUP; echo $$ >>"$0"; ` +
		`setsid sh -c 'sleep 600 & echo $! >>"$0"; wait' "$0" & echo $! >>"$0"; sleep 600`
	runCheck(t, broker.Embedded(), Options{Timeout: 3 * time.Second}, "sh", "-c", script, pids)
	listed, _ := os.ReadFile(pids)
	if len(strings.Fields(string(listed))) != 3 {
		t.Fatalf("got the processes %q, want three", listed)
	}
	for pid := range strings.FieldsSeq(string(listed)) {
		if _, err := os.Stat("/proc/" + pid); err == nil {
			t.Errorf("got process %s still running, want it gone", pid)
		}
	}
}

func TestFilteredInputsAreListedAndOutputsMatchedByField(t *testing.T) {
	t.Parallel()
	options := Options{IDField: "id", Only: "later:after:Produce"}
	got := runCheck(t, broker.Embedded(), options, plainProgram("filters", "rekeys")...)
	found := len(got.findings) == 1 && got.findings[0].Payment == "pay-3"
	if !found || got.Facts["lost"] > 0 || got.Facts["trials"] != 2 {
		t.Errorf("got %s\nwant two trials, one of which duplicates pay-3", got.story)
	}
	if want := "filtered out, with no output and no dead letter: pay-1"; !slices.Contains(got.notes, want) {
		t.Errorf("got the notes %q, want %q among them", got.notes, want)
	}
}

func TestOnASharedClusterAGroupOutsideThePrefixIsRefused(t *testing.T) {
	shared := kfake.MustCluster(kfake.GroupMinSessionTimeout(time.Second))
	defer shared.Close()
	got := runCheck(t, broker.External(shared.ListenAddrs()...), Options{}, plainProgram("own-group")...)
	if got.Verdict != event.Inconclusive || !strings.Contains(got.story, `the group "production"`) {
		t.Errorf("got %s\nwant it inconclusive, naming the group", got.story)
	}
	if group := shared.GroupInfo("production"); group != nil {
		t.Errorf("got the group %v on the cluster, want none", group)
	}
}
