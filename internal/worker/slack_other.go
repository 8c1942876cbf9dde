//go:build !linux

package worker

import "os/exec"

// startWithSlack has no timer slack to set here.
func startWithSlack(command *exec.Cmd) error { return command.Start() }
