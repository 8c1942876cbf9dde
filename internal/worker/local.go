package worker

import (
	"fmt"
	"io"
	"os/exec"
	"syscall"
)

// local is a process of this machine.
type local struct {
	command  *exec.Cmd
	lifeline io.WriteCloser
	kill     func(local)
}

func (c *Client) launchHere(program Program) Launch {
	return func(environment []string, out io.Writer) (Instance, error) {
		command, err := c.command(program)
		if err != nil {
			return nil, err
		}
		command.Env = append(command.Environ(), environment...)
		command.Stdout, command.Stderr = out, out
		// The pipe closes when the lab dies, however it dies, and the worker then exits.
		lifeline, err := command.StdinPipe()
		if err != nil {
			return nil, err
		}
		err = c.start(command)
		if err != nil {
			return nil, fmt.Errorf("starting a worker: %w", err)
		}
		return local{command, lifeline, c.kill}, nil
	}
}

func (l local) Wait() string {
	_ = l.command.Wait() // the status is in ProcessState
	return l.command.ProcessState.String()
}

func (l local) Kill() { l.kill(l) }

func (l local) Terminate() {
	err := l.command.Process.Signal(syscall.SIGTERM)
	if err != nil {
		l.terminateByLifeline()
	}
}

// terminateByLifeline is for Windows, which has no SIGTERM. Only a Go worker heeds it.
func (l local) terminateByLifeline() {
	_, _ = l.lifeline.Write([]byte{'\n'}) // fails only if it has exited already
}

// killAlone suits a process that starts no other.
func killAlone(l local) {
	_ = l.command.Process.Kill() // fails only if it has exited already
}
