package toolchain

import (
	"archive/zip"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// A Tool is an installed compiler or interpreter.
type Tool struct {
	Path    string // the real one, behind any version manager's shim
	Version string

	home string
	java string
	read []string // what a confined program needs of it
}

type locator func(context.Context) (Tool, error)

// ask runs the first of the named programs that is installed, and returns at
// least want lines of its output. It runs in the root folder, so that no file
// beside a solution can choose the toolchain.
func ask(ctx context.Context, names []string, want int, args ...string) (path string, lines []string, err error) {
	if path, err = lookPath(names...); err != nil {
		return "", nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Dir, cmd.WaitDelay = string(filepath.Separator), time.Second
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	lines = strings.FieldsFunc(cmp.Or(string(out), stderr.String()), func(c rune) bool { return c == '\n' || c == '\r' })
	if err != nil || len(lines) < want {
		return "", nil, fmt.Errorf("%s does not work: %.200q", path, cmp.Or(strings.TrimSpace(stderr.String()), fmt.Sprint(err)))
	}
	return path, lines, nil
}

func lookPath(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", fmt.Errorf("%s is not on the PATH", names[0])
}

// installation returns the parts of a prefix that hold a toolchain. The prefix
// itself may be a home folder, or ~/.local.
func installation(prefixes ...string) (paths []string) {
	for _, prefix := range prefixes {
		entries, _ := os.ReadDir(prefix) // what cannot be read need not be granted
		for _, entry := range entries {
			if toolchainPart.MatchString(entry.Name()) {
				paths = append(paths, filepath.Join(prefix, entry.Name()))
			}
		}
	}
	return paths
}

var toolchainPart = regexp.MustCompile(`^(bin|lib(32|64|exec|_pypy|-python)?|include|conf|jre|release|pyvenv\.cfg|\w+-\w+-linux-\w+)$`)

// around returns an executable and, if it is in a bin folder or links to one,
// what is installed with it.
func around(executable string) []string {
	paths := []string{executable}
	for _, path := range []string{executable, resolve(executable)} {
		if filepath.Base(filepath.Dir(path)) == "bin" {
			paths = append(paths, installation(prefixOf(path))...)
		}
	}
	return paths
}

func prefixOf(executable string) string { return filepath.Dir(filepath.Dir(executable)) }

func resolve(path string) string {
	target, _ := filepath.EvalSymlinks(path)
	return cmp.Or(target, path)
}

func onPath(names ...string) locator {
	return func(ctx context.Context) (Tool, error) {
		path, lines, err := ask(ctx, names, 1, "--version")
		if err != nil {
			return Tool{}, err
		}
		return Tool{Path: path, Version: lines[0], read: around(path)}, nil
	}
}

func python(names ...string) locator {
	const script = `import sys; print(sys.executable, sys.base_prefix, "Python " + sys.version, sep="\n")`
	return func(ctx context.Context) (Tool, error) {
		_, lines, err := ask(ctx, names, 3, "-I", "-S", "-c", script)
		if err != nil {
			return Tool{}, err
		}
		version, _, _ := strings.Cut(lines[2], " (")
		return Tool{Path: lines[0], Version: version, read: append(around(lines[0]), installation(lines[1])...)}, nil
	}
}

func node(ctx context.Context) (Tool, error) {
	_, lines, err := ask(ctx, []string{"node", "nodejs"}, 2, "-p", "process.execPath + '\\n' + process.version")
	if err != nil {
		return Tool{}, err
	}
	return Tool{Path: lines[0], Version: "Node.js " + lines[1], read: around(lines[0])}, nil
}

func golang(ctx context.Context) (Tool, error) {
	_, lines, err := ask(ctx, []string{"go"}, 2, "env", "GOROOT", "GOVERSION")
	if err != nil {
		return Tool{}, err
	}
	return Tool{Path: filepath.Join(lines[0], "bin", "go"), Version: lines[1], read: lines[:1]}, nil
}

func rust(ctx context.Context) (Tool, error) {
	_, root, err := ask(ctx, []string{"rustc"}, 1, "--print", "sysroot")
	if err != nil {
		return Tool{}, err
	}
	return onPath(filepath.Join(root[0], "bin", "rustc"), "rustc")(ctx)
}

var (
	javaHome      = regexp.MustCompile(`java\.home = (.+)`)
	javaVersion   = regexp.MustCompile(`JAVA_VERSION="(.+)"`)
	kotlinVersion = regexp.MustCompile(`Implementation-Version: (\S+)`)
)

func jdk(ctx context.Context) (Tool, error) { return jvmTool(ctx, "javac") }

// jvmTool finds the Java installation that holds one of the named programs.
func jvmTool(ctx context.Context, names ...string) (Tool, error) {
	path, err := lookPath(names...)
	if err != nil {
		return Tool{}, err
	}
	home := prefixOf(resolve(path))
	release, err := os.ReadFile(filepath.Join(home, "release"))
	if err != nil { // a shim or a stub, which takes a start of the JVM to see through
		_, lines, err := ask(ctx, []string{filepath.Join(filepath.Dir(path), "java")}, 1, "-XshowSettings:properties", "-version")
		if err != nil {
			return Tool{}, err
		}
		home = submatch(javaHome, strings.Join(lines, "\n"))
		release, _ = os.ReadFile(filepath.Join(home, "release")) // the path still tells versions apart
	}
	return Tool{
		Path: filepath.Join(home, "bin", filepath.Base(path)), Version: "Java " + submatch(javaVersion, string(release)),
		java: filepath.Join(home, "bin", "java"), read: installation(home),
	}, nil
}

// kotlin finds the compiler's jar. The kotlinc script is slow to tell its
// version, and some wrappers of it work only in an activated environment.
func kotlin(ctx context.Context) (Tool, error) {
	path, err := lookPath("kotlinc")
	if err != nil {
		return Tool{}, err
	}
	java, err := jvmTool(ctx, "javac", "java", filepath.Join(filepath.Dir(path), "java"))
	if err != nil {
		return Tool{}, err
	}
	prefix := prefixOf(resolve(path))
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

// submatch returns the first group of the first match, or nothing.
func submatch(re *regexp.Regexp, text string) string {
	if m := re.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return ""
}
