package project

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kafkalab/broker"
	"kafkalab/internal/check"
	"kafkalab/internal/event"
	"kafkalab/internal/scenario"
	"kafkalab/internal/testenv"
	"kafkalab/internal/trials"
	"kafkalab/internal/worker"
	"kafkalab/lessons"
)

func TestMain(m *testing.M) {
	scenario.Dispatch(nil)
	os.Exit(m.Run())
}

func finished(t *testing.T, client string) Project {
	t.Helper()
	all := lessons.Scenarios()
	s := all[slices.IndexFunc(all, func(s *scenario.Scenario) bool { return s.ID == "crash-test" })]
	name, source, _ := s.Source(scenario.Variant{Name: scenario.Fixed}, client)
	p, err := Of(Consumer{Lesson: s.ID, Client: client, Main: File{name, source}})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func run(t *testing.T, dir, line string, environment ...string) (string, error) {
	t.Helper()
	words := strings.Fields(line)
	command := exec.CommandContext(t.Context(), words[0], words[1:]...)
	command.Dir, command.Env = dir, slices.Concat(os.Environ(), []string{"GOWORK=off", "KAFKA_BROKERS="}, environment)
	output, err := command.CombinedOutput()
	return string(output), err
}

// unzipped returns the folder that a download unpacks into.
func unzipped(t *testing.T, p Project) string {
	t.Helper()
	var download bytes.Buffer
	if err := p.Zip(&download, "it"); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(download.Bytes()), int64(download.Len()))
	dir := t.TempDir()
	if err == nil {
		err = os.CopyFS(dir, archive)
	}
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "it")
}

// The list of gaps is from every trial on the same code, so this plays a few of them, or all if LAB_SOAK is set.
func TestTheFinishedConsumerBuildsOutsideTheLabAndPassesTheCheck(t *testing.T) {
	for client, tool := range map[string]string{worker.Go: "go", worker.Java: "mvn", worker.KafkaJS: "npm"} {
		t.Run(client, func(t *testing.T) {
			t.Parallel()
			testenv.Tool(t, tool)
			dir, l := unzipped(t, finished(t, client)), layouts[client]
			if output, err := run(t, dir, l.Build); err != nil {
				t.Fatalf("%s: got %v, want it built\n%s", l.Build, err, output)
			}
			if got, err := run(t, dir, l.Command); err == nil || !strings.Contains(got, "KAFKA_BROKERS is not set") {
				t.Errorf("with no configuration: got %q and %v, want it to name the variable and fail", got, err)
			}
			got, err := run(t, dir, l.Command, "KAFKA_BROKERS=127.0.0.1:0", "LAB_SERVICE_URL=http://127.0.0.1:0",
				"LAB_INPUT_TOPIC=in", "LAB_OUTPUT_TOPIC=out", "LAB_DLQ_TOPIC=", "LAB_GROUP_ID=group", "LAB_INSTANCE=0")
			if err == nil || !strings.Contains(got, "LAB_DLQ_TOPIC is not set") {
				t.Errorf("with no dead-letter topic: got %q and %v, want it to name the variable and fail", got, err)
			}

			options := check.Options{
				Guarantee: "exactly-once", Partitions: 3, BadRecord: true, Timeout: trials.DefaultTimeout, Parallel: 4,
			}
			options.Environment = []string{"LAB_SESSION_MS="} // as outside the lab
			command := strings.Fields(l.Command)
			command[len(command)-1] = filepath.Join(dir, command[len(command)-1])
			config, err := options.Config(broker.Embedded(), command)
			if err != nil {
				t.Fatal(err)
			}
			few := []string{"first:after:Produce", "bad:before:EndTxn", "sigterm"}
			config.Keep = func(trial event.Trial) bool {
				return testenv.Soaking() || slices.Contains(few, trial.ID)
			}
			report := trials.Run(t.Context(), config, event.NewLog())
			if got := report.Result; got.Verdict != event.Held || len(report.Trials) <= len(few) {
				t.Errorf("got %s (%s), want it held in over %d trials", got.Verdict, got.Summary.Text, len(few))
			}
			for _, finding := range report.Findings() {
				t.Log(finding.ID, strings.Join(finding.Details(), "\n"))
			}
		})
	}
}

func TestAStarterWithSiblingsBuilds(t *testing.T) {
	t.Parallel()
	e := lessons.Exercise("commit-past-unfinished")
	c := Consumer{Lesson: e.Scenario.ID, Client: worker.Go, Main: File{e.Starter.Name, []byte(e.Starter.Source)}}
	for _, sibling := range e.Siblings {
		c.Siblings = append(c.Siblings, File{sibling.Name, []byte(sibling.Source)})
	}
	p, err := Of(c)
	dir := filepath.Join(t.TempDir(), "new", "folder")
	if err == nil {
		err = p.Write(dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	if output, err := run(t, dir, "go vet ."); err != nil {
		t.Errorf("got %v, want it to pass go vet\n%s", err, output)
	}
}

func TestWriteReplacesNothing(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "main.js"), []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := finished(t, worker.KafkaJS).Write(dir)
	entries, _ := os.ReadDir(dir)
	kept, _ := os.ReadFile(filepath.Join(dir, "main.js"))
	if !errors.Is(err, fs.ErrExist) || len(entries) != 1 || string(kept) != "mine" {
		t.Errorf("got %v, %d files and %q; want a refusal, and the folder as it was", err, len(entries), kept)
	}
}

func TestAConsumerThatCannotLeaveTheLabIsToldWhy(t *testing.T) {
	tied := File{"fixed.go", []byte(`package x; import "kafkalab/broker"`)}
	for want, c := range map[string]Consumer{
		`the client "cobol"`:      {Client: "cobol"},
		"imports kafkalab/broker": {Client: worker.Go, Main: tied},
	} {
		if _, err := Of(c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
