package worker

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

// KafkaJS names the client whose consumers are a lesson's .js files, run by Node.js.
const KafkaJS = "kafkajs"

// kafkaJSVersion is the one that the lock file pins.
const kafkaJSVersion = "2.2.4"

var kafkaJSClient = &Client{
	Name: KafkaJS, Title: "KafkaJS", Extension: ".js",
	Ready:   kafkaJSReady,
	Setup:   setUpKafkaJS,
	runs:    func(program Program) bool { return program.Source != nil },
	command: kafkaJSCommand,
	start:   (*exec.Cmd).Start,
	kill:    killAlone,
}

var errNoKafkaJS = &MissingError{Client: KafkaJS, Title: "KafkaJS"}

var (
	//go:embed kafkajs/launch.js
	kafkaJSLauncher string
	//go:embed kafkajs/payments.js
	kafkaJSLibrary string
	//go:embed kafkajs/pinned/package.json kafkajs/pinned/package-lock.json
	kafkaJSManifest embed.FS
)

// KafkaJSDir is where KafkaJS is installed.
func KafkaJSDir() string {
	cache, _ := os.UserCacheDir() // with none, the working folder serves
	return filepath.Join(cache, "kafka-lab", "kafkajs-"+kafkaJSVersion)
}

func kafkaJSReady() error {
	if _, err := exec.LookPath("node"); err != nil {
		return &MissingError{Client: KafkaJS, Title: "KafkaJS", Tool: "Node.js"}
	}
	if _, err := os.Stat(filepath.Join(KafkaJSDir(), "node_modules", "kafkajs")); err != nil {
		return errNoKafkaJS
	}
	return nil
}

func setUpKafkaJS(ctx context.Context, _ []Program) (string, error) {
	return fmt.Sprintf("KafkaJS %s is in %s", kafkaJSVersion, KafkaJSDir()), installKafkaJS(ctx)
}

// installKafkaJS has npm install KafkaJS, unless it is there. It appears whole or not at all.
func installKafkaJS(ctx context.Context) error {
	if err := kafkaJSReady(); !errors.Is(err, errNoKafkaJS) {
		return err
	}
	return inScratch(filepath.Dir(KafkaJSDir()), func(work string) error {
		manifest, _ := fs.Sub(kafkaJSManifest, "kafkajs/pinned") // the name is valid
		if err := os.CopyFS(work, manifest); err != nil {
			return err
		}
		npm := exec.CommandContext(ctx, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
		npm.Dir = work
		if err := finish(npm, "npm could not install KafkaJS "+kafkaJSVersion); err != nil {
			return err
		}
		return errors.Join(os.RemoveAll(KafkaJSDir()), os.Rename(work, KafkaJSDir()))
	})
}

// kafkaJSCommand runs a consumer's source. It travels in the environment, so a killed lab leaves no file.
func kafkaJSCommand(program Program) (*exec.Cmd, error) {
	if err := kafkaJSReady(); err != nil {
		return nil, err
	}
	command := exec.Command("node", "--no-warnings", "--eval", kafkaJSLauncher)
	command.Dir = KafkaJSDir()
	command.Env = append(command.Environ(), "KAFKAJS_NO_PARTITIONER_WARNING=1",
		"LAB_JS_NAME="+program.File, "LAB_JS_SOURCE="+string(program.Source), "LAB_JS_LIBRARY="+kafkaJSLibrary)
	return command, nil
}
