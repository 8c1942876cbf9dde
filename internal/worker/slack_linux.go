package worker

import (
	"os/exec"
	"runtime"
	"time"

	"golang.org/x/sys/unix"
)

// timerSlack is how late the kernel may wake a Go worker from a sleep. Its timers are no finer than this anyway.
const timerSlack = time.Millisecond

// startWithSlack spares the processor the Go runtime's monitor, which would wake every 20 µs of a worker's short life.
// A process inherits the slack from the thread that starts it, before it has any thread of its own.
func startWithSlack(command *exec.Cmd) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	setSlack(timerSlack)
	defer setSlack(0) // the thread's default
	return command.Start()
}

func setSlack(slack time.Duration) {
	_ = unix.Prctl(unix.PR_SET_TIMERSLACK, uintptr(slack), 0, 0, 0) // a refusal costs only speed
}
