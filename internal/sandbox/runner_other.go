//go:build !linux

package sandbox

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

const (
	confinable = false
	// KeepsWarm says whether this system supports [Command.Warm].
	KeepsWarm = false
)

// Supervise does nothing on this system, which has no supervisor.
func Supervise() {}

// A runner starts programs from this process, unconfined, with limits on time
// and output only.
type runner struct {
	env   []string
	input string
}

func start(cfg Config, dir string) (*runner, []Layer, error) {
	r := &runner{cfg.Env, filepath.Join(dir, InputName)}
	if cfg.Confine {
		return r, Layers, nil
	}
	return r, nil, nil
}

func (*runner) stop() {}

func (r *runner) run(ctx context.Context, c Command) (Result, error) {
	if err := os.WriteFile(r.input, []byte(c.Input), 0o600); err != nil {
		return Result{}, err
	}
	stdin, err := os.Open(r.input)
	if err != nil {
		return Result{}, err
	}
	defer stdin.Close()

	ctx, cancel := context.WithTimeout(ctx, c.Time+c.Sleep)
	defer cancel()
	stdout, stderr := captureOutput(), captureErrors()
	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Dir, r.env, stdin, cutOff{stdout, cancel}, stderr
	cmd.WaitDelay = 100 * time.Millisecond // for a child that holds the pipes open
	began := time.Now()
	killTree, err := startTree(cmd)
	if err != nil {
		return Result{}, err
	}
	err = cmd.Wait()
	killTree()
	state := cmd.ProcessState
	if state == nil {
		return Result{}, err
	}

	result := Result{Status: state.ExitCode(), Stdout: stdout.String(), Stderr: stderr.String(), Time: time.Since(began)}
	if !state.Exited() {
		result.Signal = state.String()
	}
	switch {
	case stdout.overflowed():
		result.Exceeded = Output
	case state.UserTime()+state.SystemTime() > c.Time:
		result.Exceeded = Time
	case !state.Success() && errors.Is(ctx.Err(), context.DeadlineExceeded):
		result.Exceeded = Sleep
	}
	return result, nil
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
