package toolchain

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

var (
	leastJava = version{major: 8}
	// javaCompiler builds our own host as well as solutions.
	javaCompiler = Language{
		Name: "java", Extensions: []string{".java"},
		time: 5 * time.Second, memory: 1040 * megabyte, cost: 50 * time.Millisecond,
		finder:  finder{[]string{"javac"}, jvmBehind, leastJava},
		install: installer{"JDK", "Debian: apt install default-jdk-headless", "brew install --cask temurin", "winget install Microsoft.OpenJDK.21"},
		file:    "Main.java", sample: "class Main {}", build: buildJava, advise: adviseJava,
		run:  func(b *build) []string { return jvm(b, "-cp", b.dir, b.Main) },
		idle: idleJVM, actsAtExit: actsAtJVMExit, bundle: bundleJava,
		Syntax:    source.Java,
		logger:    logger{function: "CleanroomWatch.at", suffix: "\n" + embedded("Watch.java")},
		complaint: jvmComplaint(`\(Main\.java:(\d+)\)`),
	}
	java = func() *Language {
		l := javaCompiler
		l.host = func(ctx context.Context, b *build) (host, error) { return jvmHost(ctx, b) }
		return &l
	}()
)

func jvmComplaint(frame string) complaint {
	return complaint{
		frame:    regexp.MustCompile(frame),
		overflow: regexp.MustCompile(`java\.lang\.StackOverflowError`), outOfMemory: regexp.MustCompile(`java\.lang\.OutOfMemoryError`),
	}
}

// jvmQuiet keeps a JVM from writing to the system's temporary folder.
var jvmQuiet = []string{"-XX:-UsePerfData", "-Djava.io.tmpdir=."}

func jvm(b *build, args ...string) []string {
	judges := strings.Fields("-Xms1024m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1")
	return slices.Concat([]string{b.tool.java}, judges, jvmQuiet, args)
}

func idleJVM(b *build) []string { return jvm(b, "-version") }

var (
	otherWayOut = source.MustCompile(`FileDescriptor|FileOutputStream|FileWriter|Files|File|RandomAccessFile|ProcessBuilder|"/dev/stdout"`)
	javaMain    = source.MustCompile("void main (")
	declaresAny = source.MustCompile("sort:class|interface|enum|record|object name:NAME")
)

// actsAtJVMExit finds shutdown hooks, and threads that the exit would cut short. The host
// can only make a call of exit throw, and then mutes System.out but no other way to the output.
func actsAtJVMExit(f *source.File) bool {
	writesDirectly := f.Holds(otherWayOut)
	return f.HasNameWith("shutdownhook", "daemon") || writesDirectly && f.Has("exit", "exitProcess")
}

func classPath(places ...string) string { return strings.Join(places, listSeparator) }

func jvmHost(ctx context.Context, b *build, libraries ...string) (host, error) {
	built, err := b.builder.build(ctx, build{language: &javaCompiler, Source: embedded("Host.java")})
	if err != nil {
		return host{}, err
	}
	// The flags suit a JVM whose classes are all short-lived.
	args := jvm(b, "-XX:TieredStopAtLevel=1", "-Xmn16m", "-cp", classPath(append(libraries, built.dir)...), "cleanroom.Host", b.dir, b.Main)
	return host{args: args, read: []string{built.dir}, freshRooms: 1, watches: true}, nil
}

var (
	javaHome    = regexp.MustCompile(`java\.home = (.+)`)
	javaVersion = regexp.MustCompile(`(?:JAVA_VERSION="|java\.version = )([^"\n]+)`)
)

// jvmBehind takes the path of java or javac.
func jvmBehind(ctx context.Context, path string) (Tool, error) {
	home := prefixOf(file.Resolve(path))
	release, err := os.ReadFile(filepath.Join(home, "release"))
	about := string(release)
	if err != nil { // a shim or a stub, which takes a start of the JVM to see through
		show := "-XshowSettings:properties"
		if strings.HasPrefix(filepath.Base(path), "javac") {
			show = "-J" + show
		}
		lines, err := linesOf(ctx, path, 1, show, "-version")
		if err != nil {
			return Tool{}, err
		}
		about = strings.Join(lines, "\n")
		home = submatch(javaHome, about)
		if filepath.Base(home) == "jre" { // as in JDK 8
			home = filepath.Dir(home)
		}
	}
	return Tool{
		Path: filepath.Join(home, "bin", filepath.Base(path)), Version: "Java " + submatch(javaVersion, about),
		java: filepath.Join(home, "bin", "java"), read: installation(home),
	}, nil
}

const (
	judgesJava = 15 // the latest that it offered
	anyMain    = 25 // from which main need not be public or static, or take arguments
)

func buildJava(ctx context.Context, b *build) error {
	public := "Main"
	if !b.strict() {
		b.Source, public = withoutPublicClass(b.tokens())
	}
	needsNewer, err := compileJava(ctx, b)
	if err != nil {
		return err
	}
	classes, err := b.mainClasses()
	if err != nil {
		return err
	}
	hasClassicMain := slices.ContainsFunc(classes, func(c mainClass) bool { return c.isClassic })
	needsNewMain := b.tool.number().major >= anyMain && len(classes) > 0 && !hasClassicMain
	if b.strict() {
		b.Main = "Main"
		if needsNewMain {
			return &CompileError{Advice: message.OldMain}
		}
		return nil
	}

	err = b.chooseMain(classes, "Main", public)
	if len(classes) == 0 {
		b.forgive(message.NoMain, "main")
	} else if b.Main != "Main" || public != "Main" {
		b.forgive(message.OtherClass, b.Main)
	}
	if needsNewer {
		b.forgive(message.NewerLanguage, "Java "+strconv.Itoa(judgesJava+1)+"+")
	} else if needsNewMain {
		b.forgive(message.NewerLanguage, "Java "+strconv.Itoa(anyMain))
	}
	return err
}

// compileJava compiles for the judge's release and, failing that, for the JDK's own.
func compileJava(ctx context.Context, b *build) (needsNewer bool, err error) {
	javac := func(flags ...string) error {
		args := []string{b.tool.Path, "-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", ".", "Main.java"}
		// Asked for a class Main that is not there, javac would read this very file a second time.
		args = append(args, "-sourcepath", "none")
		if b.how.Draft { // or it would stop at the first statement that cannot be reached
			args = append(args, "-XDshould-stop.ifError=FLOW", "-XDshouldStopPolicyIfError=FLOW")
		}
		return b.compile(ctx, compilation{args: append(args, flags...)})
	}
	if b.tool.number().major <= judgesJava {
		return false, javac()
	}
	err = javac("--release", strconv.Itoa(judgesJava))
	if refused(err) && !b.strict() && b.mayBeNewer() {
		return true, javac()
	}
	return false, err
}

// withoutPublicClass returns the name of the public class. Only such a class has to be
// in a file of its own name, so in the text that it returns, one that is not Main is public no more.
func withoutPublicClass(f *source.File) (text, name string) {
	for _, i := range f.Whole().Each("public") {
		public, kind := f.At(i), i+1
		for f.Is(kind, "final", "abstract", "strictfp") {
			kind++
		}
		if m, ok := f.Match(kind, declaresAny); ok && public.Within < 0 && m.Get("name") != "Main" {
			return f.Edited(source.Edit{Start: public.Start, End: public.End, Text: "      "}), m.Get("name")
		}
	}
	return f.Text, "Main"
}

// bundleJava nests the classes of each draft in one of its own.
func bundleJava(b *build, drafts []*source.File) (all bundle, ok bool) {
	original := b.tokens()
	for _, s := range original.Statements().Where(func(s *source.Statement) bool { return s.Is("import") }) {
		all.head += original.Text[original.At(s.First).Start:original.At(s.End).End] + "\n"
	}
	all.head += embedded("Drafts.java")
	start := strings.ReplaceAll(b.Main[strings.LastIndexByte(b.Main, '.')+1:], "$", ".")
	for n, f := range drafts {
		edits := ticks(f, "CleanroomLoops.tick();")
		for _, s := range f.Statements().Where(func(s *source.Statement) bool { return s.Is("package", "import") }) {
			edits = append(edits, source.Edit{Start: f.At(s.First).Start, End: f.At(s.End).End})
		}
		for _, m := range f.Find(declaresAny.Where("sort", "class")) {
			if t := f.At(m.First); t.Within < 0 {
				edits = append(edits, source.Edit{Start: t.Start, End: t.Start, Text: "static "})
			}
		}
		const part = "class CleanroomDraft%d { static void start() throws Throwable { %s.main(new String[0]); }\n%s\n}\n"
		all.parts = append(all.parts, fmt.Sprintf(part, n, start, f.Edited(edits...)))
	}
	return all, true
}

var unknownSymbol = regexp.MustCompile(`symbol:\s+(?:class|variable) ([\pL\pM\pN_$]+)`)

// adviseJava notices a class that is declared in a file beside the solution.
// A file with a main of its own may be somebody else's, unless the solution has none.
func adviseJava(own *source.File, file File, log string) message.Text {
	unknown := unknownSymbol.FindAllStringSubmatch(log, -1)
	if unknown == nil {
		return message.Text{}
	}
	for name, raw := range file.Beside {
		f := source.Java.Read(decode.Source(raw))
		i := slices.IndexFunc(unknown, func(m []string) bool { return f.Holds(declaresAny.Where("name", m[1])) })
		if i >= 0 && !own.Holds(javaMain) {
			return message.OnlyAPart(unknown[i][1], name)
		} else if i >= 0 && !f.Holds(javaMain) {
			return message.OneFile(unknown[i][1], name)
		}
	}
	return message.Text{}
}
