package sandbox

import (
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

const supervisorName = "cleanroom-supervisor"

// A setup is the first message to a supervisor. Commands follow.
type setup struct {
	Config
	Dir        string
	Namespaces bool
	MaxABI     int // of Landlock
}

// A reply answers a setup or a command.
type reply struct {
	Result  judge.Outcome
	Missing []Layer
	Err     string
	Host    *hostFailure
}

// A hostFailure is the error of a warm host, as data, so that it can be told in the user's language.
type hostFailure struct {
	Started bool
	Stderr  string
}

func (f hostFailure) Error() string { return f.text().Error() }

func (f hostFailure) text() message.Text {
	if f.Started {
		return message.HostDied
	}
	return message.HostDidNotStart(f.Stderr)
}

// A supervised runner is this side of a supervisor, which ends everything and exits as
// soon as its standard input closes, even if this process is killed.
type supervised struct {
	cmd   *exec.Cmd
	stdin io.Closer
	enc   *gob.Encoder
	dec   *gob.Decoder
}

// latestABI is the latest version of Landlock that is used.
const latestABI = 6

// The zero kernel is the one that we run on. Tests set its fields to stand in for a lesser one.
type kernel struct {
	noNamespaces bool
	landlockABI  int
}

// start asks for namespaces every time, since a system may refuse them only for a moment.
func (k kernel) start(cfg Config, dir string) (runner, []Layer, error) {
	if !Supervised {
		return startPortable(cfg, dir)
	}
	abi := cmp.Or(k.landlockABI, latestABI)
	if cfg.Mode != Off && !k.noNamespaces {
		if r, missing, err := launch(setup{cfg, dir, true, abi}); err == nil {
			return r, missing, nil
		}
	}
	r, missing, err := launch(setup{cfg, dir, false, abi})
	if cfg.Mode != Off {
		missing = append(missing, Namespaces)
	} else if err != nil { // such as a kernel that does not list a process's children
		return startPortable(cfg, dir)
	}
	return r, missing, err
}

func launch(s setup) (runner, []Layer, error) {
	// A session of its own keeps the terminal, and Ctrl-C, from the programs.
	attr := &syscall.SysProcAttr{Setsid: true}
	if s.Namespaces {
		attr.Cloneflags = syscall.CLONE_NEWUSER | syscall.CLONE_NEWPID | syscall.CLONE_NEWNS | syscall.CLONE_NEWNET | syscall.CLONE_NEWIPC
		attr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		attr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	cmd := &exec.Cmd{Path: "/proc/self/exe", Args: []string{supervisorName}, Env: []string{"GOMAXPROCS=2"}, SysProcAttr: attr}
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, nil, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, nil, fmt.Errorf("starting a supervisor: %w", err)
	}
	r := &supervised{cmd, stdin, gob.NewEncoder(stdin), gob.NewDecoder(stdout)}
	ready, err := r.await(r.enc.Encode(s))
	if err != nil {
		r.stop()
		return nil, nil, err
	}
	return r, ready.Missing, nil
}

func (r *supervised) run(ctx context.Context, c Command) (judge.Outcome, error) {
	defer context.AfterFunc(ctx, func() { r.stdin.Close() })()
	done, err := r.await(r.enc.Encode(c))
	return done.Result, err
}

// await returns the reply to a message, given the error from sending it.
func (r *supervised) await(err error) (answer reply, _ error) {
	if err == nil {
		err = r.dec.Decode(&answer)
	}
	switch {
	case err != nil:
		return answer, fmt.Errorf("lost the supervisor: %w", err)
	case answer.Host != nil:
		return answer, answer.Host.text()
	case answer.Err != "":
		return answer, errors.New(answer.Err)
	}
	return answer, nil
}

func (r *supervised) stop() {
	r.stdin.Close()
	_ = r.cmd.Wait() // a supervisor that failed has said so in a reply
}
