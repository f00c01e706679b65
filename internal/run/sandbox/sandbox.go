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
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A Config describes a box.
type Config struct {
	Mode   Mode
	Read   []string // files and folders that may be read, beside the system's own
	Env    []string // in which {scratch} stands for the scratch folder
	Memory int64    // bytes
	// Inherit gives the user's whole environment to a box that is not confined.
	Inherit bool

	kernel kernel
}

// A Mode says how far a box is confined.
type Mode string

// The modes.
const (
	Off     Mode = "off"
	Auto    Mode = "auto"    // by the layers that this machine can give it
	Require Mode = "require" // by all, or it is not opened
)

// stack is how far a program's stack may grow. As on the judge, that is nearly
// all the memory. What is held back makes endless recursion a crash and not a
// memory overrun.
func (c Config) stack() uint64 { return min(max(uint64(c.Memory)/8*7, 1<<20), 512<<20) }

// A Command is one run of a program.
type Command struct {
	Args  []string // the first is a path, not a name to look up
	Dir   string   // empty for the scratch folder
	Env   []string // beyond the box's
	Input string
	Time  time.Duration // of processor time
	Sleep time.Duration // how much longer than Time it may take, counting time asleep

	// Weigh has the peak of memory measured however small it is, where that can be
	// done. The program is started in another way, so no verdict may rest on the run.
	Weigh bool

	// Warm says that Args start a host, which is kept for further commands.
	// A host writes two bytes to descriptor 4 when it is ready. Then, for each
	// byte that it reads from descriptor 3, it runs the program on descriptors
	// 0 to 2 and writes two bytes again: the exit status, and 1 if it is fit
	// for another run. A change of Env starts another host.
	Warm bool
	// Warmup is extra time for a host's first run.
	Warmup time.Duration
}

// A Box is a scratch folder in which programs run, one at a time.
type Box struct {
	// Dir is the scratch folder, the only one that a confined program can write.
	Dir string

	cfg     Config
	runner  runner
	missing []Layer
}

// A runner starts the programs of one box.
type runner interface {
	run(context.Context, Command) (judge.Outcome, error)
	stop()
}

// A Layer is one part of the confinement.
type Layer string

// The layers.
const (
	Landlock   Layer = "Landlock"
	Seccomp    Layer = "seccomp"
	Namespaces Layer = "namespaces"
)

// Layers lists them all.
var Layers = []Layer{Landlock, Seccomp, Namespaces}

// Missing returns the layers that a confined box lacks on this machine.
func Missing() ([]Layer, error) {
	b, err := Open(Config{Mode: Auto})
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
	b := &Box{Dir: dir, cfg: cfg}
	cfg.Env = cfg.environment(dir)
	err = os.WriteFile(filepath.Join(dir, inputName), nil, 0o600)
	if err == nil {
		b.runner, b.missing, err = cfg.kernel.start(cfg, dir)
	}
	if err != nil {
		return nil, errors.Join(err, removeAll(dir))
	} else if cfg.Mode == Require && b.missing != nil {
		return nil, errors.Join(message.LayersLost(fmt.Sprint(b.missing)), b.Close())
	}
	return b, nil
}

// inputName is the file in the scratch folder that holds each command's input.
const inputName = ".input"

// Run runs a command, and ends every process that it started. After an error
// the box can only be closed.
func (b *Box) Run(ctx context.Context, c Command) (judge.Outcome, error) {
	if err := ctx.Err(); err != nil {
		return judge.Outcome{}, err
	}
	if c.Dir == "" {
		c.Dir = b.Dir
	}
	result, err := b.runner.run(ctx, c)
	if ctx.Err() != nil {
		return judge.Outcome{}, ctx.Err()
	}
	result.Deadline, result.Memory = c.Time, b.cfg.Memory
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

// starved is how long a run may take by the clock: no machine is that busy.
func (c Command) starved() time.Duration { return 30*c.Time + time.Minute }
