package worker

import (
	"context"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// Java names the client whose consumers are a lesson's .java files, on Apache Kafka's own library.
const Java = "java"

// JavaMain is the file that a Java consumer is compiled as.
const JavaMain = "PaymentConsumer.java"

// JavaLauncher is the folder of JavaProject that only the lab needs.
const JavaLauncher = "src/main/java/lab"

var javaClient = &Client{
	Name: Java, Title: "Java", Extension: ".java",
	Ready:   javaReady,
	Setup:   setUpJava,
	cost:    Cost{Runs: 0.5, Memory: 100 << 20},
	runs:    func(program Program) bool { return program.Source != nil },
	command: javaCommand,
	start:   (*exec.Cmd).Start,
	kill:    killAlone,
}

//go:embed java/pom.xml java/src
var javaFiles embed.FS

// JavaProject returns the Maven project of the code that the Java consumers share.
func JavaProject() fs.FS {
	project, _ := fs.Sub(javaFiles, "java") // the name is valid
	return project
}

// javaEdition changes with that project, so that no worker runs on another release's build.
var javaEdition = sync.OnceValue(func() string {
	sum := sha256.New()
	_ = fs.WalkDir(javaFiles, ".", func(path string, _ fs.DirEntry, _ error) error {
		text, _ := javaFiles.ReadFile(path) // nothing for a folder
		_, _ = sum.Write(append(text, path...))
		return nil
	})
	return fmt.Sprintf("%.6x", sum.Sum(nil))
})

// javaDir joins names to the folder that "lab setup java" fills.
func javaDir(names ...string) string {
	cache, _ := os.UserCacheDir() // with none, the working folder serves
	return filepath.Join(cache, "kafka-lab", "java-"+javaEdition(), filepath.Join(names...))
}

// javaJars lists the class path, always in one order, which the archive of classes demands.
func javaJars() []string {
	libraries, _ := os.ReadDir(javaDir("target", "lib")) // a worker then says what it cannot find
	jars := []string{javaDir("target", "consumer.jar")}
	for _, library := range libraries {
		jars = append(jars, javaDir("target", "lib", library.Name()))
	}
	return jars
}

func javaReady() error {
	if _, err := exec.LookPath("java"); err != nil {
		return errNoJDK
	}
	if _, err := os.Stat(javaDir()); err != nil {
		return &MissingError{Client: Java, Title: "kafka-clients"}
	}
	return nil
}

var errNoJDK = &MissingError{Client: Java, Title: "Java", Tool: "JDK 17+, Maven"}

// jvm runs Java on the jars and on more. A worker is small and short-lived, so its flags trade speed for a quick start.
func jvm(ctx context.Context, more []string, args ...string) *exec.Cmd {
	classPath := strings.Join(append(javaJars(), more...), string(os.PathListSeparator))
	return exec.CommandContext(ctx, "java", append([]string{
		"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms16m", "-Xmx128m", "-Dfile.encoding=UTF-8",
		"-XX:-UsePerfData", // a killed JVM would leave that file behind
		"-Xlog:disable",    // such as a warning that an updated JVM cannot use the archive
		"-cp", classPath,
	}, args...)...)
}

func javaCommand(program Program) (*exec.Cmd, error) {
	if err := javaReady(); err != nil {
		return nil, err
	}
	// Setup has done this, unless the lesson has changed since.
	if err := compileJava(context.Background(), []Program{program}); err != nil {
		return nil, err
	}
	archive := "-XX:SharedArchiveFile=" + javaDir(javaArchive)
	return jvm(context.Background(), []string{javaClasses(program)}, archive, "lab.Launch"), nil
}
