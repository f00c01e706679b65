package sandbox

import (
	"errors"
	"fmt"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// A process is a program or a host, with our ends of its pipes.
type process struct {
	pid, pidfd      int
	streams         [2]stream // standard output and standard error
	request, answer int       // a host's descriptors 3 and 4
	fds             []int     // all that is to be closed
	env             []string  // of its command
	exited, fit     bool
}

type stream struct {
	fd int // -1 after the end
	*capture
}

func (s *supervisor) spawn(c Command) (*process, error) {
	p := &process{pidfd: -1, answer: -1, env: c.Env}
	files := []uintptr{s.stdin.Fd()}
	var err error
	// pipe gives the program one end of a new pipe, and returns the other.
	pipe := func(theirs int) int {
		var ends [2]int
		err = errors.Join(err, unix.Pipe2(ends[:], unix.O_CLOEXEC))
		if err != nil {
			return -1
		}
		ours := ends[1-theirs]
		files, p.fds = append(files, uintptr(ends[theirs])), append(p.fds, ours)
		_, err = unix.FcntlInt(uintptr(ours), unix.F_SETFL, unix.O_NONBLOCK)
		return ours
	}
	p.streams = [2]stream{{pipe(1), captureOutput()}, {pipe(1), captureErrors()}}
	if c.Warm {
		p.request, p.answer = pipe(0), pipe(1)
	}
	for tries := 100; err == nil && p.pid == 0; tries-- {
		// os/exec would add goroutines and system calls to each of thousands of runs.
		p.pid, err = syscall.ForkExec(c.Args[0], c.Args, &syscall.ProcAttr{
			Dir: c.Dir, Env: slices.Concat(s.Env, c.Env), Files: files,
			Sys: &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL, PidFD: &p.pidfd},
		})
		if err == unix.ETXTBSY && tries > 0 { // a fork has briefly kept a new executable open for writing
			err = nil
			time.Sleep(tick)
		}
	}
	for _, fd := range files[1:] {
		unix.Close(int(fd))
	}
	if err != nil {
		p.close()
		return nil, fmt.Errorf("starting %s: %w", c.Args[0], err)
	}
	p.fds = append(p.fds, p.pidfd)
	return p, nil
}

func (p *process) close() {
	for _, fd := range p.fds {
		unix.Close(fd)
	}
}

// tick is how often a program's time, memory and tasks are read.
const tick = 10 * time.Millisecond

// watch waits until p exits, answers as a host, or exceeds a limit.
func (s *supervisor) watch(p *process, c Command) (result judge.Outcome, err error) {
	m := newMeter(s, c)
	p.fit = false
	for next := time.Now().Add(tick); ; {
		fds := []unix.PollFd{{Fd: 0}} // with no events, this reports only a hang-up
		for _, fd := range []int{p.streams[0].fd, p.streams[1].fd, p.answer, p.pidfd} {
			fds = append(fds, unix.PollFd{Fd: int32(fd), Events: unix.POLLIN})
		}
		if _, err := unix.Poll(fds, int(max(0, time.Until(next)/time.Millisecond+1))); err != nil && err != unix.EINTR {
			return result, err
		}
		if fds[0].Revents != 0 {
			return result, errors.New("interrupted")
		}
		for i := range p.streams {
			if fds[1+i].Revents != 0 {
				s.read(&p.streams[i])
			}
		}
		if p.streams[0].overflowed() {
			return judge.Outcome{Exceeded: judge.Output}, nil
		}
		if fds[3].Revents != 0 {
			if n, _ := unix.Read(p.answer, s.buf[:2]); n == 2 {
				p.fit = s.buf[1] == 1
				return judge.Outcome{Status: int(s.buf[0]), Time: m.cpu + m.asleep}, nil
			}
			p.answer = -1
		}
		if status, usage, ok := s.reap(p.pid); ok {
			p.exited = true
			return m.final(status, usage), nil
		}
		if now := time.Now(); now.After(next) {
			if limit := m.sample(); limit != "" {
				return judge.Outcome{Exceeded: limit, Time: m.cpu + m.asleep}, nil
			}
			next = now.Add(tick)
		}
	}
}

// read takes what is waiting in a stream, and reports whether there was any.
func (s *supervisor) read(from *stream) bool {
	n, err := unix.Read(from.fd, s.buf[:])
	if n > 0 {
		from.Write(s.buf[:n])
	} else if err == nil {
		from.fd = -1
	}
	return n > 0
}

// collect moves what p has written into result.
func (s *supervisor) collect(p *process, result judge.Outcome) judge.Outcome {
	for i := range p.streams {
		// A pipe holds at most 1 MiB, so more than that is a process that a host left running.
		for n := 0; n <= 1<<20/len(s.buf) && p.streams[i].fd >= 0 && s.read(&p.streams[i]); n++ {
		}
	}
	if result.Exceeded == "" && p.streams[0].overflowed() {
		result.Exceeded = judge.Output
	}
	result.Output, result.Stderr = p.streams[0].String(), p.streams[1].String()
	p.streams[0].capture, p.streams[1].capture = captureOutput(), captureErrors()
	return result
}

// reap waits for the children that have ended, and says how pid did if it is one.
func (s *supervisor) reap(pid int) (status unix.WaitStatus, usage unix.Rusage, ended bool) {
	for {
		got, _ := unix.Wait4(-1, &status, unix.WNOHANG|unix.WALL, &usage)
		if got <= 0 {
			return status, usage, false
		}
		s.reaped += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
		if got == pid {
			return status, usage, true
		}
	}
}

// killAll ends every descendant. The supervisor is their subreaper, so none can
// get away by leaving its parent or its session.
func (s *supervisor) killAll() {
	for {
		pid, err := unix.Wait4(-1, nil, unix.WNOHANG|unix.WALL, nil)
		switch {
		case err == unix.ECHILD:
			return
		case pid > 0:
			continue
		case s.Namespaces && unix.Getpid() == 1:
			_ = unix.Kill(-1, unix.SIGKILL) // all in our own namespace, at one stroke
		default:
			for pid := range descendants() {
				_ = unix.Kill(pid, unix.SIGKILL) // it may have ended since
			}
		}
		time.Sleep(200 * time.Microsecond)
	}
}
