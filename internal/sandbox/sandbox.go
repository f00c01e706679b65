// Package sandbox runs untrusted programs under limits and, on Linux, confines
// them. docs/protection.md says what is promised.
//
// On Linux each [Box] is a supervisor: this executable started again, which
// sets up the confinement once and then spawns every run inside it. So main,
// or TestMain, must call [Supervise] first.
package sandbox

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Limits that are the same for every program.
const (
	MaxOutput = 1 << 20 // bytes of standard output
	MaxTasks  = 256     // processes and threads
)

// A Config describes a box.
type Config struct {
	Confine bool
	Read    []string // files and folders that may be read, beside the system's own
	Env     []string // in which {scratch} stands for the scratch folder
	Memory  int64    // bytes
}

// A Command is one run of a program.
type Command struct {
	Args  []string // the first is a path, not a name to look up
	Dir   string   // empty for the scratch folder
	Input string
	Time  time.Duration // of processor time
	Sleep time.Duration // how much longer than Time it may take, counting time asleep

	// Warm says that Args start a host, which is kept for further commands.
	// A host writes two bytes to descriptor 4 when it is ready. Then, for each
	// byte that it reads from descriptor 3, it runs the program on descriptors
	// 0 to 2 and writes two bytes again: the exit status, and 1 if it is fit
	// for another run.
	Warm bool
	// Warmup is extra time for a host's first run.
	Warmup time.Duration
}

// A Limit is a reason for stopping a program.
type Limit string

// The limits.
const (
	Time   Limit = "time"
	Sleep  Limit = "sleep"
	Memory Limit = "memory"
	Output Limit = "output"
	Tasks  Limit = "tasks"
)

// A Result is how a run went.
type Result struct {
	Exceeded Limit // empty if it kept within all
	Status   int
	Signal   string // such as "SIGSEGV", if one ended it
	Stdout   string
	Stderr   string        // only the two ends of a long one
	Time     time.Duration // on a processor or asleep, but not waiting for a busy machine
}

// OK reports whether the program ended by itself, with status 0.
func (r Result) OK() bool { return r.Exceeded == "" && r.Status == 0 && r.Signal == "" }

// A Box is a scratch folder in which programs run, one at a time.
type Box struct {
	// Dir is the scratch folder, the only one that a confined program can write.
	Dir string

	runner  *runner
	missing []Layer
}

// A Layer is one part of the confinement.
type Layer struct {
	Name    string
	Without string // what a program can do when it is missing
}

// The layers.
var (
	landlockLayer  = Layer{"Landlock", "read and write your files"}
	seccompLayer   = Layer{"seccomp", "use the network and change the modes of your files"}
	namespaceLayer = Layer{"namespaces", "see your other processes and, before Linux 6.12, signal them"}

	Layers = []Layer{landlockLayer, seccompLayer, namespaceLayer}
)

// Missing returns the layers that a confined box lacks on this machine.
func Missing() ([]Layer, error) {
	b, err := Open(Config{Confine: true})
	if err != nil {
		return nil, err
	}
	return b.missing, b.Close()
}

// Open makes a box. The caller must close it.
func Open(cfg Config) (*Box, error) {
	dir, err := os.MkdirTemp("", "cleanroom-")
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	if err != nil {
		return nil, err
	}
	b := &Box{Dir: dir}
	env := os.Environ()
	if cfg.Confine && confinable {
		env = []string{"HOME=" + dir, "PATH=/usr/local/bin:/usr/bin:/bin"}
	}
	for _, setting := range append(strings.Fields("TMPDIR={scratch} TMP={scratch} TEMP={scratch} LC_ALL=C.UTF-8"), cfg.Env...) {
		env = append(env, strings.ReplaceAll(setting, "{scratch}", dir))
	}
	cfg.Env = dedupe(env)
	if err = os.WriteFile(filepath.Join(dir, InputName), nil, 0o600); err == nil {
		b.runner, b.missing, err = start(cfg, dir)
	}
	if err != nil {
		return nil, errors.Join(err, removeAll(dir))
	}
	return b, nil
}

// InputName is the file in the scratch folder that holds each command's input.
const InputName = ".input"

// Run runs a command, and ends every process that it started. After an error
// the box can only be closed.
func (b *Box) Run(ctx context.Context, c Command) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if c.Dir == "" {
		c.Dir = b.Dir
	}
	result, err := b.runner.run(ctx, c)
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	return result, err
}

// Close ends whatever is still running and removes the scratch folder.
func (b *Box) Close() error {
	b.runner.stop()
	return removeAll(b.Dir)
}

// removeAll also removes the folders that a program made unreadable.
func removeAll(dir string) error {
	if os.RemoveAll(dir) == nil {
		return nil
	}
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700) // RemoveAll reports what this leaves
		}
		return nil
	})
	return os.RemoveAll(dir)
}

// dedupe keeps the last setting of each variable.
func dedupe(env []string) []string { return (&exec.Cmd{Env: env}).Environ() }
