//go:build unix

package sandbox

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A tree is a program and its children, as a process group.
type tree struct{ pid int }

// starting guards our own limit on the stack, which a child inherits.
var starting sync.Mutex

func startTree(cmd *exec.Cmd, stack uint64) (tree, error) {
	starting.Lock()
	defer starting.Unlock()
	_ = raiseStack(stack) // a system that refuses has only the usual stack to offer
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return tree{}, err
	}
	return tree{cmd.Process.Pid}, nil
}

func (t tree) kill() { _ = unix.Kill(-t.pid, unix.SIGKILL) }

func (t tree) processorTime() time.Duration { return processorTime(t.pid) }

// peakMemory returns nothing for a peak that may be our own, which a child starts with.
func (tree) peakMemory(state *os.ProcessState) int64 {
	var own unix.Rusage
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	switch {
	case unix.Getrusage(unix.RUSAGE_SELF, &own) != nil || peak <= int64(own.Maxrss):
		return 0
	case runtime.GOOS == "darwin":
		return peak
	}
	return peak << 10
}

func ending(state *os.ProcessState) (status int, signal string) {
	if wait := state.Sys().(syscall.WaitStatus); wait.Signaled() {
		return 0, signalName(wait.Signal())
	}
	return state.ExitCode(), ""
}

func signalName(s syscall.Signal) string { return cmp.Or(unix.SignalName(s), s.String()) }

// raiseStack sets the soft limit only, since programs may raise it themselves.
// The limit on memory still binds them.
func raiseStack(size uint64) error {
	var limit unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_STACK, &limit); err != nil {
		return err
	}
	limit.Cur = min(size, limit.Max)
	return unix.Setrlimit(unix.RLIMIT_STACK, &limit)
}

// AddressSpace returns the limit that ulimit -v has put on every program, in bytes, or 0.
func AddressSpace() uint64 {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_AS, &limit) != nil || limit.Cur == unix.RLIM_INFINITY {
		return 0
	}
	return limit.Cur
}
