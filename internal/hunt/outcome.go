package hunt

import (
	"iter"
	"strconv"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Verdict is the judgement on a solution.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "accepted"
	WrongAnswer  Verdict = "wrong-answer"
	RuntimeError Verdict = "runtime-error"
	TimeLimit    Verdict = "time-limit"
	MemoryLimit  Verdict = "memory-limit"
	OutputLimit  Verdict = "output-limit"
	CompileError Verdict = "compile-error"
	NotChecked   Verdict = "not-checked"
)

// An Outcome is what a solution did with one room.
type Outcome struct {
	Failure Verdict // empty if it ran to its end, whatever it printed
	Output  string
	Detail  string // of a failure: the signal or limit, and the end of standard error
	Time    time.Duration
}

// Number returns the output, if that is one number. The judge forgave white
// space after it, and nothing else.
func (o Outcome) Number() (n int, ok bool) { return wholeOutput(o.Output) }

// Answers reports whether the solution ended well and printed want.
func (o Outcome) Answers(want int) bool {
	got, ok := o.Number()
	return o.Failure == "" && ok && got == want
}

// A trial is an outcome beside what was due.
type trial struct {
	room room.Room
	want int
	Outcome
	right    bool // the output is the answer and nothing else
	mentions bool // the answer is one of the numbers in the output
}

// newTrial judges an outcome, and keeps only the two ends of a long output.
func newTrial(r room.Room, want int, o Outcome) trial {
	t, answer := trial{room: r, want: want, Outcome: o}, strconv.Itoa(want)
	if t.right = o.Answers(want); !t.right {
		for number := range numbers(o.Output) {
			t.mentions = t.mentions || number == answer
		}
	}
	const keep = 512
	if len(o.Output) > 2*keep {
		t.Output = strings.ToValidUTF8(o.Output[:keep]+"\n…\n"+o.Output[len(o.Output)-keep:], "\ufffd")
	}
	return t
}

func (t trial) verdict() Verdict {
	switch {
	case t.Failure != "":
		return t.Failure
	case !t.right:
		return WrongAnswer
	}
	return Accepted
}

// ended reports whether the program ran to its end, whatever it printed.
func (t trial) ended() bool { return t.Failure == "" }

func (t trial) passed() bool { return t.verdict() == Accepted }

// same reports whether two runs on one room came to the same thing. Debug
// prints may hold times or addresses, so only a lone number has to repeat.
func (t trial) same(u trial) bool {
	a, aOK := wholeOutput(t.Output)
	b, bOK := wholeOutput(u.Output)
	return t.verdict() == u.verdict() && (t.Failure != "" || aOK == bOK && a == b)
}

// noisy reports whether the program ended by printing something other than one number.
func (t trial) noisy() bool {
	_, ok := wholeOutput(t.Output)
	return t.Failure == "" && !ok
}

// overflowed reports whether the runtime says that the stack ran out.
func (t trial) overflowed() bool {
	for _, sign := range []string{"RecursionError", "StackOverflowError", "Maximum call stack", "stack overflow"} {
		if t.Failure == RuntimeError && strings.Contains(t.Detail, sign) {
			return true
		}
	}
	return false
}

// A reading finds the program's answer in its output.
type reading func(output string) (answer int, ok bool)

func wholeOutput(output string) (int, bool) {
	text := strings.TrimRight(output, " \t\r\n")
	n, err := strconv.Atoi(text)
	return n, err == nil && strconv.Itoa(n) == text
}

func firstNumber(output string) (int, bool) {
	for number := range numbers(output) {
		return wholeOutput(number)
	}
	return 0, false
}

func lastNumber(output string) (int, bool) {
	last := ""
	for last = range numbers(output) {
	}
	return wholeOutput(last)
}

func numbers(output string) iter.Seq[string] {
	return strings.FieldsFuncSeq(output, func(c rune) bool { return c < '0' || c > '9' })
}
