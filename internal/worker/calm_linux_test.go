package worker

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"kafkalab/internal/testenv"
)

func TestOnlyACalmProcessGetsTheSlack(t *testing.T) {
	const file = "/proc/self/timerslack_ns"
	usual, err := os.ReadFile(file)
	if err != nil {
		t.Skip("this kernel does not show the slack:", err)
	}
	runtime.LockOSThread() // so that the second process has the same parent thread as the first
	defer runtime.UnlockOSThread()
	slackOf := func(start func(*exec.Cmd) error) string {
		var out strings.Builder
		command := exec.Command(testenv.Tool(t, "cat"), file)
		command.Stdout = &out
		if err := start(command); err != nil {
			t.Fatal(err)
		}
		if err := command.Wait(); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	if got, want := slackOf(startCalmly), "1000000\n"; got != want {
		t.Errorf("a calm process: got %q, want %q", got, want)
	}
	if got := slackOf((*exec.Cmd).Start); got != string(usual) {
		t.Errorf("the next process: got %q, want %q", got, usual)
	}
}

func TestACalmProcessIsABatchWithItsParentsPriority(t *testing.T) {
	parent, err := unix.SchedGetAttr(0, 0)
	if err != nil || parent.Policy != unix.SCHED_NORMAL {
		t.Skip("this process is not scheduled in the usual way:", parent, err)
	}
	command := exec.Command("sleep", "60")
	if err := startCalmly(command); err != nil {
		t.Fatal(err)
	}
	got, err := unix.SchedGetAttr(command.Process.Pid, 0)
	_, _ = command.Process.Kill(), command.Wait()
	if err != nil || got.Policy != unix.SCHED_BATCH || got.Nice != parent.Nice {
		t.Errorf("got %+v, %v; want a batch with nice %d", got, err, parent.Nice)
	}
}
