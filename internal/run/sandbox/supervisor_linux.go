package sandbox

import (
	"cmp"
	"encoding/gob"
	"errors"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// Supervise does not return if this process was started as a supervisor.
func Supervise() {
	if os.Args[0] != supervisorName {
		return
	}
	// Handled rather than ignored, since programs would inherit that.
	signal.Notify(make(chan os.Signal, 1))

	dec, enc := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout)
	var s supervisor
	if dec.Decode(&s.setup) != nil {
		os.Exit(1)
	}
	reserveThreads()
	onSpareThread(func() { s.serve(dec, enc) })
	if s.input != nil { // otherwise the box may yet try again, without namespaces
		_ = removeAll(s.Dir) // the box tries too, and reports a failure
	}
	os.Exit(0)
}

// reserveThreads leaves the Go runtime with idle threads. It dies if it cannot
// start one, and a fork bomb takes all that the box may have.
func reserveThreads() {
	const threads = 6
	var locked, done sync.WaitGroup
	locked.Add(threads)
	for range threads {
		done.Go(func() {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			locked.Done()
			locked.Wait()
		})
	}
	done.Wait()
}

// onSpareThread runs f on a thread that is not the process's first and that
// nothing else will use. Confinement binds one thread and what it spawns, which
// leaves the process itself out of a program's reach.
func onSpareThread(f func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		runtime.LockOSThread()
		if unix.Gettid() == os.Getpid() {
			onSpareThread(f)
		} else {
			f()
		}
	}()
	<-done
}

type supervisor struct {
	setup
	input, stdin *os.File // one file, open for us to write and for programs to read
	host         *process
	reaped       time.Duration // processor time of the children waited for so far
	buf          [64 << 10]byte
}

func (s *supervisor) serve(dec *gob.Decoder, enc *gob.Encoder) {
	defer s.killAll()
	var answer reply
	var err error
	answer.Missing, err = s.confine()
	if err == nil {
		err = s.openInput()
	}
	for {
		if failure, ok := err.(hostFailure); ok {
			answer.Host = &failure
		} else if err != nil {
			answer.Err = err.Error()
		}
		var c Command
		if enc.Encode(answer) != nil || err != nil || dec.Decode(&c) != nil {
			return
		}
		answer = reply{}
		answer.Result, err = s.run(c)
	}
}

func (s *supervisor) openInput() (err error) {
	path := filepath.Join(s.Dir, inputName)
	s.stdin, err = os.Open(path)
	if err == nil {
		s.input, err = os.OpenFile(path, os.O_WRONLY, 0)
	}
	return err
}

func (s *supervisor) run(c Command) (judge.Outcome, error) {
	_, werr := s.input.WriteAt([]byte(c.Input), 0)
	_, serr := s.stdin.Seek(0, io.SeekStart)
	if err := errors.Join(werr, serr, s.input.Truncate(int64(len(c.Input)))); err != nil {
		return judge.Outcome{}, err
	}
	if c.Warm {
		return s.runWarm(c)
	} else if c.Weigh {
		return s.weigh(c)
	}
	p, err := s.spawn(c)
	if err != nil {
		return judge.Outcome{}, err
	}
	defer p.close()
	result, err := s.watch(p, c)
	s.killAll()
	return s.collect(p, result), err
}

// weigh has a shell start the program and leave it to us. A process counts the memory of
// the one that spawned it in its own peak, and we take more than most programs do.
func (s *supervisor) weigh(c Command) (judge.Outcome, error) {
	defer s.killAll()
	c.Args = append([]string{"/bin/sh", "-c", `exec 3<&0; "$@" <&3 3<&- &`, "sh"}, c.Args...)
	p, err := s.spawn(c)
	if err != nil {
		return judge.Outcome{}, nil // for want of a shell, there is no figure
	}
	defer p.close()
	if _, err := s.watch(p, c); err != nil || !p.exited {
		return judge.Outcome{}, err
	}
	for p.pid = range descendants() {
		p.pidfd, _ = unix.PidfdOpen(p.pid, 0) // without one, its end is seen a tick later
		p.fds = append(p.fds, p.pidfd)
		result, err := s.watch(p, c)
		return s.collect(p, result), err
	}
	return judge.Outcome{}, nil // the shell has seen it end
}

// hostStart is ample for a host to get ready.
const hostStart = 10 * time.Second

func (s *supervisor) runWarm(c Command) (judge.Outcome, error) {
	if s.host != nil && !slices.Equal(s.host.env, c.Env) {
		s.dropHost()
	}
	if s.host != nil {
		c.Warmup = 0
	} else {
		var err error
		s.host, err = s.spawn(c)
		if err != nil {
			return judge.Outcome{}, err
		}
		result, err := s.watch(s.host, Command{Time: hostStart})
		result = s.collect(s.host, result)
		if err != nil || !s.host.fit {
			return judge.Outcome{}, cmp.Or[error](err, hostFailure{Stderr: result.Stderr})
		}
	}
	p := s.host
	if _, err := unix.Write(p.request, []byte{1}); err != nil {
		return judge.Outcome{}, hostFailure{Started: true}
	}
	c.Time += c.Warmup
	result, err := s.watch(p, c)
	result.Time = max(0, result.Time-c.Warmup)
	if p.exited {
		return judge.Outcome{}, hostFailure{Started: true}
	}
	if !p.fit {
		s.killAll() // before its last words are collected
		defer s.dropHost()
	}
	return s.collect(p, result), err
}

func (s *supervisor) dropHost() {
	s.killAll()
	s.host.close()
	s.host = nil
}
