package worker

import (
	"os/exec"
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// timerSlack is how late the kernel may wake a Go worker from a sleep. Go's own timers are no finer.
const timerSlack = time.Millisecond

// startCalmly starts a worker that interrupts others as little as it can. Left alone, the Go runtime's monitor would
// wake every 20 µs while it works. A kernel that refuses either hint costs only speed.
func startCalmly(command *exec.Cmd) error {
	err := startWithSlack(command)
	if err == nil {
		scheduleAsBatch(command.Process.Pid)
	}
	return err
}

// startWithSlack sets the slack on this thread, because a process can only inherit it from its parent.
func startWithSlack(command *exec.Cmd) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	_ = unix.Prctl(unix.PR_SET_TIMERSLACK, uintptr(timerSlack), 0, 0, 0)
	err := command.Start()
	_ = unix.Prctl(unix.PR_SET_TIMERSLACK, 0, 0, 0, 0) // back to the default
	return err
}

// scheduleAsBatch keeps the process's share of the processor, but has it wait for its turn when it wakes.
func scheduleAsBatch(pid int) {
	scheduling, err := unix.SchedGetAttr(pid, 0)
	if err == nil && scheduling.Policy == unix.SCHED_NORMAL {
		scheduling.Policy = unix.SCHED_BATCH
		_ = unix.SchedSetAttr(pid, scheduling, 0)
	}
}
