package project

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"

	"kafkalab/internal/worker"
)

const javaPackage = "src/main/java/payments"

var javaLayout = layout{
	files: javaFiles, Needs: "Maven and a JDK, 17 or later", Build: "mvn --quiet package",
	// The first compiler alone starts sooner, which a check that kills the program dozens of times is glad of.
	Command: "java -XX:TieredStopAtLevel=1 -jar target/consumer.jar",
	Main:    javaPackage + "/" + worker.JavaMain, Library: javaPackage, manifest: "pom.xml",
}

func javaFiles(c Consumer) (Project, error) {
	p, shared := Project{javaPackage + "/" + worker.JavaMain: c.Main.Source}, worker.JavaProject()
	err := fs.WalkDir(shared, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && path.Dir(name) != worker.JavaLauncher {
			p[name], err = fs.ReadFile(shared, name)
		}
		return err
	})
	// In the lab, some lessons have no topic to write to.
	config := javaPackage + "/Config.java"
	for _, name := range c.required() {
		optional, required := fmt.Appendf(nil, `optional(%q, "")`, name), fmt.Appendf(nil, "required(%q)", name)
		p[config] = bytes.Replace(p[config], optional, required, 1)
	}
	return p, err
}
