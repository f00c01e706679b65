package toolchain

import (
	"cmp"
	"context"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/run/sandbox"
)

// starved matches what runtimes say when they are refused a thread or some address space.
var starved = regexp.MustCompile(`.*(pthread_create failed|(create|start) (new |native |OS )+thread|failed to spawn thread|(Could not|Failed to) (allocate|reserve)).*`)

// blameMachine returns an error if an outcome may be this machine's fault, and not the program's.
func (r *runner) blameMachine(ctx context.Context, box *sandbox.Box, o judge.Outcome) (err error) {
	limited := sandbox.AddressSpace() > 0
	if limited {
		if line := starved.FindString(o.Stderr + "\n" + o.Output); line != "" {
			err = message.Starved(line)
		}
	}
	crashed := o.Failure() == judge.RuntimeError || o.Exceeded == judge.Heap
	hung := o.Exceeded == judge.Sleep && o.Deadline >= r.limit
	if err == nil && r.idle != nil && (crashed || hung) {
		r.triedIdle.Do(func() { r.idleErr = r.runIdle(ctx, box) })
		err = r.idleErr
	}
	if err != nil && limited {
		return message.WithAdvice(message.Of(err), ulimitAdvice())
	} else if err == nil && crashed && box.Reset(within(r.work, r.files)) == nil {
		return box.CheckSpace(1)
	}
	return err
}

// ulimitAdvice is empty if the address space has no limit.
func ulimitAdvice() message.Text {
	if limit := sandbox.AddressSpace(); limit > 0 {
		return message.LiftUlimit(int(limit / megabyte))
	}
	return message.Text{}
}

// runIdle fails if the runtime cannot even start. A limit on memory that it does not fit is the user's own.
func (r *runner) runIdle(ctx context.Context, box *sandbox.Box) error {
	o, err := box.Run(ctx, sandbox.Command{Args: r.idle, Time: 5 * time.Second})
	if err == nil && !o.Ended() && o.Exceeded != judge.Memory {
		return message.CannotStart(filepath.Base(r.idle[0]), cmp.Or(strings.TrimSpace(o.Stderr+o.Output), o.Signal, string(o.Failure())))
	}
	return err
}
