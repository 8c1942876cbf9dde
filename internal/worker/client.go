// Package worker runs a consumer as a process. Each client library is one file here, and one entry in Clients.
package worker

import (
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"
)

// Clients lists the libraries that a lesson's consumer can be written with, the default first.
var Clients = []*Client{goClient, javaClient, kafkaJSClient}

// Client is how the consumers of one library are set up, started and killed.
type Client struct {
	Name      string // in flags, addresses and stored runs
	Title     string // on a page
	Extension string // of a consumer's source file
	// Ready returns nil if this machine can run the client's consumers. A *MissingError says what to install.
	Ready func() error
	// Setup installs what the client needs for these consumers, and says where. It is nil if there is nothing.
	Setup func(context.Context, []Program) (report string, err error)

	cost    Cost
	runs    func(Program) bool
	command func(Program) (*exec.Cmd, error)
	start   func(*exec.Cmd) error // needed with command
	kill    func(local)
}

// Cost is what a queue must count for each worker of a client. For most it is too little to count.
type Cost struct {
	Runs   float64 // of processor time, against a whole lesson's run in Go
	Memory int64   // in bytes
}

// CostOf returns the cost of one worker of the named client, and none for any other name.
func CostOf(name string) Cost {
	i := slices.Index(Names(), name)
	if i < 0 {
		return Cost{}
	}
	return Clients[i].cost
}

// Program is one consumer, in whichever form its client takes.
type Program struct {
	Main   Consumer // compiled into the lab
	File   string
	Source []byte
	Args   []string // of a user's own command
	Launch Launch   // of one that is hosted
}

// Runs reports whether the program is in a form that the client takes.
func (c *Client) Runs(program Program) bool { return c.runs(program) }

// Named returns the client with that name, Own or Hosted. It panics on a name that Known would refuse.
func Named(name string) *Client {
	for _, client := range append([]*Client{ownClient, hostedClient}, Clients...) {
		if client.Name == name {
			return client
		}
	}
	panic("no client is named " + name)
}

// Title returns a client's name as a page shows it. A name that is not known stands for itself.
func Title(name string) string {
	i := slices.Index(Names(), name)
	if i < 0 {
		return name
	}
	return Clients[i].Title
}

// Names lists the names of Clients.
func Names() (names []string) {
	for _, client := range Clients {
		names = append(names, client.Name)
	}
	return names
}

// Choices lists Names in a sentence.
func Choices() string {
	names := Names()
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

// Known refuses a name that is neither empty nor one of Names.
func Known(name string) error {
	if name != "" && !slices.Contains(Names(), name) {
		return fmt.Errorf("unknown client %.40q: use %s", name, Choices())
	}
	return nil
}

// MissingError says that a client has yet to be set up on this machine.
type MissingError struct {
	Client, Title string
	Tool          string // what must be installed first; empty if "lab setup" is enough
}

func (e *MissingError) Error() string {
	if e.Tool != "" {
		return fmt.Sprintf(`%s needs %s: install it, then run "lab setup %s"`, e.Title, e.Tool, e.Client)
	}
	return fmt.Sprintf(`%s is not installed: run "lab setup %s"`, e.Title, e.Client)
}
