package worker

import (
	"context"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"reflect"
	"runtime"
	"syscall"

	"kafkalab/internal/payments"
)

// Go names the consumers that are compiled into the lab. Their worker is the lab's own binary, started again.
const Go = "go"

const workerCommand = "__worker"

var goClient = &Client{
	Name: Go, Title: "Go", Extension: ".go",
	Ready: binaryIntact,
	runs:  func(program Program) bool { return program.Main != nil },
	command: func(program Program) (*exec.Cmd, error) {
		command, err := OwnBinary(workerCommand, program.Main.name())
		if err != nil {
			return nil, err
		}
		// A worker is small and mostly waits: more threads, collections and glibc arenas only cost processor time.
		command.Env = append(command.Environ(), "GOMAXPROCS=1", "GOGC=400", "MALLOC_ARENA_MAX=1")
		return command, nil
	},
	start: startCalmly,
	kill:  killAlone,
}

// Consumer is the main function of a Go worker. SIGTERM cancels its context.
type Consumer func(context.Context, payments.Config) error

// name identifies the function, so that a worker never learns its variant's name.
func (c Consumer) name() string { return runtime.FuncForPC(reflect.ValueOf(c).Pointer()).Name() }

// Dispatch turns this process into a worker or a supervisor if it was started as one, and returns otherwise.
func Dispatch(consumers []Consumer) {
	superviseIfAsked()
	if len(os.Args) != 3 || os.Args[1] != workerCommand {
		return
	}
	log.SetFlags(0)
	ctx := untilTerminated()
	for _, consumer := range consumers {
		if consumer == nil || consumer.name() != os.Args[2] {
			continue
		}
		err := consumer(ctx, payments.FromEnvironment())
		if err != nil {
			log.Fatal(err)
		}
		os.Exit(0)
	}
	log.Fatalf("no consumer %s was given to Dispatch", os.Args[2])
}

// untilTerminated returns a context that SIGTERM cancels, as does a byte on the lifeline.
// It ends the process once the lifeline closes.
func untilTerminated() context.Context {
	ctx, terminate := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	go func() {
		for {
			_, err := os.Stdin.Read(make([]byte, 1))
			if err != nil {
				os.Exit(1) // the lab is gone
			}
			terminate()
		}
	}()
	return ctx
}
