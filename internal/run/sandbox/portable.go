package sandbox

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// A portable runner starts programs from this process, unconfined.
type portable struct {
	Config
	input string
}

func startPortable(cfg Config, dir string) (runner, []Layer, error) {
	r := &portable{cfg, filepath.Join(dir, inputName)}
	if cfg.Mode != Off {
		return r, Layers, nil
	}
	return r, nil, nil
}

func (*portable) stop() {}

func (r *portable) run(ctx context.Context, c Command) (judge.Outcome, error) {
	if c.Warm {
		return judge.Outcome{}, errors.New("a warm host needs a supervisor")
	}
	if err := os.WriteFile(r.input, []byte(c.Input), 0o600); err != nil {
		return judge.Outcome{}, err
	}
	stdin, err := os.Open(r.input)
	if err != nil {
		return judge.Outcome{}, err
	}
	defer stdin.Close()

	ctx, kill := context.WithCancel(ctx)
	defer kill()
	stdout, stderr := captureOutput(), captureErrors()
	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Dir, slices.Concat(r.Env, c.Env), stdin, cutOff{stdout, kill}, stderr
	cmd.WaitDelay = 2 * time.Second // for a child that holds the pipes open
	began := time.Now()
	tree, err := startTree(cmd, r.stack())
	if err != nil {
		return judge.Outcome{}, err
	}
	defer tree.kill()
	overrun := make(chan judge.Limit)
	go func() {
		limit := awaitOverrun(ctx, c, tree)
		kill()
		overrun <- limit
	}()
	err = cmd.Wait()
	kill()
	o := judge.Outcome{Exceeded: <-overrun, Output: stdout.String(), Stderr: stderr.String(), Time: time.Since(began)}
	state := cmd.ProcessState
	if state == nil {
		return judge.Outcome{}, err
	}

	o.Processor, o.Peak = state.UserTime()+state.SystemTime(), tree.peakMemory(state)
	switch {
	case stdout.overflowed():
		o.Exceeded = judge.Output
	case o.Peak > r.Memory:
		o.Exceeded = judge.Memory
	case o.Processor > c.Time:
		o.Exceeded = judge.Time
	case state.Success():
		o.Exceeded = ""
	}
	if o.Exceeded == "" {
		o.Status, o.Signal = ending(state)
	}
	return o, nil
}

// awaitOverrun returns once a program has had its time, or ctx ends. One that a
// busy machine keeps waiting still gains some processor time, and one asleep none.
func awaitOverrun(ctx context.Context, c Command, t tree) judge.Limit {
	began, stillness := time.Now(), max(c.Sleep, 250*time.Millisecond)
	used, gained := time.Duration(0), began
	for pause := c.Time; ; pause = 50 * time.Millisecond {
		select {
		case <-ctx.Done():
			return ""
		case <-time.After(pause):
		}
		if now := t.processorTime(); now > used || gained == began {
			used, gained = now, time.Now()
		}
		switch {
		case used > c.Time:
			return judge.Time
		case time.Since(gained) > stillness, time.Since(began) > c.starved():
			return judge.Sleep
		}
	}
}

// A cutOff stops the program once its output overflows.
type cutOff struct {
	*capture
	stop func()
}

func (c cutOff) Write(p []byte) (int, error) {
	if c.overflowed() {
		c.stop()
	}
	return c.capture.Write(p)
}
