package worker

import (
	"os"
	"os/exec"

	"kafkalab/internal/supervise"
)

// Own names the client of a user's own command. That may start other processes, so it runs under a supervisor.
const Own = "command"

const supervisorCommand = "__supervise"

var ownClient = &Client{
	Name:  Own,
	Ready: binaryIntact,
	runs:  func(program Program) bool { return program.Args != nil },
	command: func(program Program) (*exec.Cmd, error) {
		command, err := OwnBinary(append([]string{supervisorCommand}, program.Args...)...)
		if err != nil {
			return nil, err
		}
		supervise.Detach(command)
		return command, nil
	},
	start: (*exec.Cmd).Start,
	// The supervisor must live to kill the tree below it.
	kill: func(l local) { _ = l.lifeline.Close() },
}

func superviseIfAsked() {
	if len(os.Args) > 2 && os.Args[1] == supervisorCommand {
		os.Exit(supervise.Run(os.Args[2:]))
	}
}
