package toolchain

import (
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/run/sandbox"
)

// A recipe is one way of running a program. As a [judge.Solution] it opens a
// box for each run.
type recipe struct {
	box    sandbox.Config
	args   []string
	dir    string            // where it starts; if empty, in work
	work   string            // a folder in the box
	files  map[string]string // that each run finds in that folder
	inputs []string          // names of further files there, each a copy of the room
	limit  time.Duration     // the full one
	cost   time.Duration
	warmup time.Duration // above zero if args start a host
	how    source.Build
	weigh  bool     // as in [sandbox.Command]
	idle   []string // args that start its runtime with nothing to do, or nil

	languages []*Language // that it may be written in
	rename    *strings.Replacer
}

func (r recipe) Cost() time.Duration { return r.cost }

func (r recipe) Run(ctx context.Context, run judge.Run) (judge.Outcome, error) {
	single := runner{recipe: r}
	o, err := single.Run(ctx, run)
	return o, errors.Join(err, single.close())
}

// A runner keeps a box for each job that calls it.
type runner struct {
	recipe
	mu   sync.Mutex
	free []*sandbox.Box

	triedIdle sync.Once
	idleErr   error
}

// The folders of a box in which programs start. Each level is cleaned before every
// run, so only a program that may seek a file in "../../.." gets the deep one.
const shallowWork, deepWork = "work", "a/b/c/work"

// The loggers in runtime/ write the first of these files, and read from the second how many
// lines they may. It is not in the environment, a change of which would start another host.
const logName, boundName = "cleanroom-watch.log", "cleanroom-watch.bound"

func (r *runner) Run(ctx context.Context, run judge.Run) (judge.Outcome, error) {
	return r.runWith(ctx, run, nil)
}

// runWith puts further files in the folder where the program runs.
func (r *runner) runWith(ctx context.Context, run judge.Run, more map[string]string) (judge.Outcome, error) {
	c := sandbox.Command{Args: r.args, Dir: r.dir, Input: run.Room.String(), Time: run.Deadline, Weigh: r.weigh, Warm: r.warmup > 0, Warmup: r.warmup}
	if run.Deadline >= r.limit {
		c.Sleep = time.Second
	}
	for _, l := range r.languages {
		if l.seed != "" {
			c.Env = []string{fmt.Sprint(l.seed, "=", uint32(run.Seed))}
		}
	}
	files := within(r.work, r.files, more)
	if r.how.Logs {
		files[path.Join(r.work, boundName)] = strconv.Itoa(run.LogLines)
	}
	for _, name := range r.inputs {
		files[path.Join(r.work, name)] = c.Input
	}

	box, err := r.take(files)
	if err != nil {
		return judge.Outcome{}, err
	}
	if c.Dir == "" {
		c.Dir = filepath.Join(box.Dir, r.work)
	}
	o, err := box.Run(ctx, c)
	if r.how.Logs {
		const longestLine = 64
		o.Log = box.Read(path.Join(r.work, logName), longestLine*run.LogLines)
		o.LogFull = strings.Count(o.Log, "\n") >= run.LogLines
	}
	if err == nil && !c.Warm && r.how.IsTheJudges() {
		err = r.blameMachine(ctx, box, o)
	}
	if err != nil {
		return judge.Outcome{}, errors.Join(err, box.Close())
	}
	r.mu.Lock()
	r.free = append(r.free, box)
	r.mu.Unlock()
	return r.readComplaint(o, c.Dir), nil
}

// take returns a box that holds the files and nothing else.
func (r *runner) take(files map[string]string) (*sandbox.Box, error) {
	r.mu.Lock()
	var box *sandbox.Box
	if n := len(r.free); n > 0 {
		box, r.free = r.free[n-1], r.free[:n-1]
	}
	r.mu.Unlock()
	if box != nil {
		if box.Reset(files) == nil {
			return box, nil
		} else if err := box.Close(); err != nil { // the last run has spoilt it
			return nil, err
		}
	}
	box, err := sandbox.Open(r.box)
	if err != nil {
		return nil, err
	}
	if err := box.Reset(files); err != nil {
		return nil, errors.Join(err, box.Close())
	}
	return box, nil
}

// close must not be called during a run.
func (r *runner) close() error {
	errs := make([]error, len(r.free))
	var closing sync.WaitGroup
	for i, box := range r.free {
		closing.Go(func() { errs[i] = box.Close() })
	}
	closing.Wait()
	r.free = nil
	return errors.Join(errs...)
}
