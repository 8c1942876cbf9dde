package check

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kafkalab/broker"
	"kafkalab/internal/event"
	"kafkalab/internal/testenv"
	"kafkalab/internal/trials"
)

// logsIn joins every file under a folder.
func logsIn(t *testing.T, folder string) (text string) {
	err := filepath.WalkDir(folder, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		text += string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestAProgramGetsItsVariablesAndKeepsItsFolderOverARestart(t *testing.T) {
	t.Parallel()
	testenv.Tool(t, "cat")
	options := lossOnly(Options{Only: "later:before:Produce", Surroundings: trials.Surroundings{
		Environment: []string{"HOSTS={brokers},a=b"}, Setup: `printf setup >"$LAB_TRIAL_DIR/history"`,
		Logs: t.TempDir(),
	}})
	script := `printf ,start >>"$LAB_TRIAL_DIR/history"; echo "$LAB_TRIAL $(cat "$LAB_TRIAL_DIR/history") $HOSTS"; ` +
		`exec "$@"`
	program := append([]string{testenv.Tool(t, "sh"), "-c", script, "sh"}, goProgram("__batches")...)
	if got := runCheck(t, broker.Embedded(), options, program...); got.Verdict != event.Held {
		t.Fatalf("got %s\nwant it held", got.story)
	}
	logs := logsIn(t, options.Logs)
	for _, want := range []string{`clean setup,start [\d.]+:\d+,a=b`, `later:before:Produce setup,start,start `} {
		if !regexp.MustCompile(want).MatchString(logs) {
			t.Errorf("got the logs %q, want %q in them", logs, want)
		}
	}
}

func TestEachPartOfARecordReachesTheProgram(t *testing.T) {
	t.Parallel()
	options := lossOnly(Options{Only: trials.Clean, Partitions: 2, RecordsFile: recordsFile(t,
		`{"key":"a","value":1,"headers":{"trace":"t-1"},"partition":1}`,
		`{"key":"b","value":null}`,
		`{"key_base64":"AP8=","value_base64":"gAA="}`,
	)})
	options.Logs = t.TempDir()
	if got := runCheck(t, broker.Embedded(), options, goProgram("__batches", "tells")...); got.Verdict != event.Held {
		t.Fatalf("got %s\nwant it held", got.story)
	}
	logs := logsIn(t, options.Logs)
	for _, want := range []string{
		`"a" in 1: []byte{0x31}, [{"trace" "t-1"}]`, `"b" in 0: []byte(nil), []`, `"\x00\xff" in 1: []byte{0x80, 0x0}`,
	} {
		if !strings.Contains(logs, want) {
			t.Errorf("got the logs %s\nwant %s in them", logs, want)
		}
	}
}

func TestASkippedKindIsNotPlayed(t *testing.T) {
	t.Parallel()
	options := atLeastOnce
	for _, kind := range event.FaultKinds {
		if kind != event.TrialBacklog {
			options.Skip = append(options.Skip, string(kind))
		}
	}
	got := runCheck(t, broker.Embedded(), options, goProgram("__batches")...)
	if want := []string{trials.Clean, "backlog"}; !slices.Equal(got.played, want) {
		t.Errorf("got the trials %q, want %q", got.played, want)
	}
}
