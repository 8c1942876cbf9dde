//go:build !linux

package worker

import "os/exec"

// startCalmly has no hints for the scheduler here.
func startCalmly(command *exec.Cmd) error { return command.Start() }
