package toolchain

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/sandbox"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A recipe is one way of running a program.
type recipe struct {
	box    sandbox.Config
	args   []string
	dir    string            // empty for a folder in the box
	files  map[string]string // to put in that folder
	links  []string          // names under which the room is found there
	limit  time.Duration     // the full one
	cost   time.Duration
	warmup time.Duration // above zero if args start a host
	rename *strings.Replacer
}

// A runner is a [hunt.Solution]. It keeps a box for each job that calls it.
type runner struct {
	recipe
	mu   sync.Mutex
	idle []*sandbox.Box
}

func (r *runner) Cost() time.Duration { return r.cost }

func (r *runner) Run(ctx context.Context, in room.Room, limit time.Duration) (hunt.Outcome, error) {
	box, err := r.take()
	if err != nil {
		return hunt.Outcome{}, err
	}
	c := sandbox.Command{Args: r.args, Dir: r.workDir(box), Input: in.String(), Time: limit, Warm: r.warmup > 0, Warmup: r.warmup}
	if limit >= r.limit {
		c.Sleep = time.Second
	}
	result, err := box.Run(ctx, c)
	if err != nil {
		return hunt.Outcome{}, errors.Join(err, box.Close())
	}
	r.mu.Lock()
	r.idle = append(r.idle, box)
	r.mu.Unlock()
	if !result.OK() {
		result.Stderr = r.rename.Replace(strings.ReplaceAll(result.Stderr, c.Dir+string(filepath.Separator), ""))
	}
	return outcome(result, limit, r.box.Memory), nil
}

// workPath lies deep enough for an input file that is sought in "../../..".
const workPath = "a/b/c/work"

func (r *runner) workDir(box *sandbox.Box) string {
	if r.dir != "" {
		return r.dir
	}
	return filepath.Join(box.Dir, workPath)
}

func (r *runner) take() (*sandbox.Box, error) {
	r.mu.Lock()
	if n := len(r.idle); n > 0 {
		defer r.mu.Unlock()
		box := r.idle[n-1]
		r.idle = r.idle[:n-1]
		return box, nil
	}
	r.mu.Unlock()
	box, err := sandbox.Open(r.box)
	if err != nil {
		return nil, err
	}
	if err := r.furnish(box); err != nil {
		return nil, errors.Join(err, box.Close())
	}
	return box, nil
}

func (r *runner) furnish(box *sandbox.Box) error {
	root, err := os.OpenRoot(box.Dir)
	if err != nil {
		return err
	}
	defer root.Close()
	err = root.MkdirAll(workPath, 0o700)
	for name, content := range r.files {
		err = errors.Join(err, root.WriteFile(filepath.Join(workPath, name), []byte(content), 0o600))
	}
	for _, name := range r.links {
		// Most are guesses, and some are no names at all.
		path := filepath.Join(workPath, name)
		_ = root.MkdirAll(filepath.Dir(path), 0o700)
		_ = root.Link(sandbox.InputName, path)
	}
	return err
}

// close must not be called during a run.
func (r *runner) close() error {
	errs := make([]error, len(r.idle))
	var closing sync.WaitGroup
	for i, box := range r.idle {
		closing.Go(func() { errs[i] = box.Close() })
	}
	closing.Wait()
	r.idle = nil
	return errors.Join(errs...)
}

// once runs one room in a box of its own.
func (r recipe) once(ctx context.Context, in room.Room, limit time.Duration) (hunt.Outcome, error) {
	single := runner{recipe: r}
	o, err := single.Run(ctx, in, min(limit, r.limit))
	return o, errors.Join(err, single.close())
}
