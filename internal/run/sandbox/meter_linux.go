package sandbox

import (
	"bytes"
	"iter"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// A meter measures one run. It polls, because the JVM, Node and Go do not start
// under a limit on address space, and other limits reject honest programs.
type meter struct {
	s           *supervisor
	c           Command
	began, last time.Time
	base        time.Duration // processor time used before this run
	cpu, asleep time.Duration
	overMemory  bool
}

func newMeter(s *supervisor, c Command) *meter {
	now := time.Now()
	return &meter{s: s, c: c, began: now, last: now, base: s.reaped}
}

// sample reads the process tree, and returns the limit that it exceeds, if any.
func (m *meter) sample() judge.Limit {
	total, memory, tasks, awake := m.s.reaped, int64(0), 0, false
	for pid, threads := range descendants() {
		dir := "/proc/" + strconv.Itoa(pid)
		stat := readStat(dir)
		total += stat.processorTime()
		memory += stat.number(24) * int64(os.Getpagesize())
		tasks += len(threads)
		if tasks > judge.MaxTasks {
			return judge.Tasks
		}
		for _, thread := range threads {
			awake = awake || readStat(thread).awake()
		}
	}
	if m.c.Warm && m.last == m.began {
		m.base = total - tick // reading a host before each run would cost more than most runs
	}
	m.cpu = total - m.base
	now := time.Now()
	if !awake {
		m.asleep += min(now.Sub(m.last), 2*tick)
	}
	m.last = now

	// A child between vfork and exec counts its parent's memory again, for an instant.
	wasOver := m.overMemory
	m.overMemory = memory > m.s.Memory
	switch {
	case m.overMemory && wasOver:
		return judge.Memory
	case m.cpu > m.c.Time:
		return judge.Time
	case m.cpu+m.asleep > m.c.Time+m.c.Sleep, now.Sub(m.began) > m.c.starved():
		return judge.Sleep
	}
	return ""
}

// final is the result for a program that has exited.
func (m *meter) final(status unix.WaitStatus, usage unix.Rusage) judge.Outcome {
	cpu := m.s.reaped - m.base
	result := judge.Outcome{Status: max(0, status.ExitStatus()), Time: cpu + m.asleep, Processor: cpu}
	if status.Signaled() {
		result.Signal = signalName(status.Signal())
	}
	// A child's peak is never less than that of the process that spawned it.
	const slack = 512 // kilobytes, since the kernel counts only roughly
	var own unix.Rusage
	if m.c.Weigh || unix.Getrusage(unix.RUSAGE_SELF, &own) == nil && usage.Maxrss > own.Maxrss+slack {
		result.Peak = int64(usage.Maxrss) << 10
	}
	switch {
	case result.Peak > m.s.Memory:
		result.Exceeded = judge.Memory
	case status.Signaled() && status.Signal() == unix.SIGXFSZ:
		result.Exceeded = judge.Output
	case cpu > m.c.Time:
		result.Exceeded = judge.Time
	}
	return result
}

// descendants yields each process below this one, with its threads' folders in
// /proc. A process is yielded before its children are listed.
func descendants() iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		self := os.Getpid()
		for queue := []int{self}; len(queue) > 0; queue = queue[1:] {
			dir := "/proc/" + strconv.Itoa(queue[0]) + "/task/"
			entries, _ := os.ReadDir(dir) // here and below, an error means that it has just ended
			var threads []string
			for _, entry := range entries {
				threads = append(threads, dir+entry.Name())
			}
			if queue[0] != self && !yield(queue[0], threads) {
				return
			}
			for _, thread := range threads {
				children, _ := os.ReadFile(thread + "/children")
				for child := range strings.FieldsSeq(string(children)) {
					if pid, err := strconv.Atoi(child); err == nil {
						queue = append(queue, pid)
					}
				}
			}
		}
	}
}

// clockTick is the unit of time in /proc, on every architecture.
const clockTick = 10 * time.Millisecond

// A stat holds the fields of a stat file that follow the process's name.
type stat []string

func readStat(dir string) stat {
	text, _ := os.ReadFile(dir + "/stat")
	return strings.Fields(string(text[bytes.LastIndexByte(text, ')')+1:]))
}

// number returns a field, numbered as in proc_pid_stat(5).
func (s stat) number(field int) (n int64) {
	if field-3 < len(s) {
		n, _ = strconv.ParseInt(s[field-3], 10, 64)
	}
	return n
}

// processorTime counts the children that the process has waited for, too.
func (s stat) processorTime() time.Duration {
	return time.Duration(s.number(14)+s.number(15)+s.number(16)+s.number(17)) * clockTick
}

// processorTime returns how much a running process has used.
func processorTime(pid int) time.Duration {
	return readStat("/proc/" + strconv.Itoa(pid)).processorTime()
}

// awake reports whether the thread is running, or waiting for a processor or a disk.
func (s stat) awake() bool { return len(s) > 0 && (s[0] == "R" || s[0] == "D") }
