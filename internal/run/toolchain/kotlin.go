package toolchain

import (
	"archive/zip"
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

var kotlin = &Language{
	Name: "kotlin", Extensions: []string{".kt"},
	time: 5 * time.Second, memory: 1040 * megabyte, cost: 60 * time.Millisecond,
	finder:  finder{[]string{"kotlinc"}, kotlinBehind, version{1, 4}},
	install: installer{"kotlinc", "conda-forge: micromamba install kotlin", "brew install kotlin", "https://kotlinlang.org/docs/command-line.html"},
	file:    "Main.kt", sample: "fun main() {}", build: buildKotlin,
	run:  func(b *build) []string { return jvm(b, "-cp", classPath(b.dir, kotlinLibrary(b)), b.Main) },
	host: func(ctx context.Context, b *build) (host, error) { return jvmHost(ctx, b, kotlinLibrary(b)) },
	idle: idleJVM, actsAtExit: actsAtJVMExit,
	Syntax:    source.Kotlin,
	logger:    logger{function: "cleanroomAt", suffix: "\n" + embedded("watch.kt")},
	complaint: jvmComplaint(`\(Main\.kt:(\d+)\)`),
}

func kotlinLibrary(b *build) string { return b.tool.home + "/lib/kotlin-stdlib.jar" }

var kotlinVersion = regexp.MustCompile(`Implementation-Version: (\S+)`)

// kotlinBehind finds the compiler's jar. The kotlinc script is slow to tell its
// version, and some wrappers of it work only in an activated environment.
func kotlinBehind(ctx context.Context, path string) (Tool, error) {
	// Conda puts a JDK beside it. Homebrew brings one too, and keeps it off the PATH.
	beside := filepath.Join(filepath.Dir(path), "java")
	homebrews := filepath.Join(prefixOf(path), "opt", "openjdk", "bin", "java")
	java, err := finder{[]string{"javac", "java", beside, homebrews}, jvmBehind, leastJava}.find(ctx)
	if err != nil {
		return Tool{}, err
	}
	prefix := prefixOf(file.Resolve(path))
	for _, home := range []string{prefix, prefix + "/libexec/kotlin", prefix + "/libexec", prefix + "/share/kotlin", "/snap/kotlin/current"} {
		if jar, err := zip.OpenReader(home + "/lib/kotlin-compiler.jar"); err == nil {
			defer jar.Close()
			manifest, err := fs.ReadFile(jar, "META-INF/MANIFEST.MF")
			version := fmt.Sprintf("Kotlin %s on %s", submatch(kotlinVersion, string(manifest)), java.Version)
			return Tool{Path: path, Version: version, home: home, java: java.java, read: append(java.read, home+"/lib", home+"/build.txt")}, err
		}
	}
	return Tool{}, fmt.Errorf("there is no lib/kotlin-compiler.jar near %s", path)
}

func buildKotlin(ctx context.Context, b *build) error {
	err := b.compile(ctx, compilation{slow: true, args: slices.Concat(
		[]string{b.tool.java, "-Xmx1g", "-Xss8m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"}, jvmQuiet,
		[]string{"-cp", b.tool.home + "/lib/kotlin-compiler.jar", "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler"},
		[]string{"-kotlin-home", b.tool.home, "-nowarn", "-d", ".", "Main.kt"},
	)})
	if err != nil {
		return err
	}
	classes, err := b.mainClasses()
	if err != nil {
		return err
	}
	// The class of the file's own functions goes before any that it declares.
	fileClass, f := "MainKt", b.tokens()
	for _, m := range f.Find(namesFileClass) {
		fileClass = m.Get("name")
	}
	return b.chooseMain(classes, fileClass)
}

var namesFileClass = source.MustCompile("@ file : JvmName ( name:STRING")
