package judge_test

import (
	"io"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

func TestHowTwoRunsDiffer(t *testing.T) {
	type run = judge.Outcome
	const printed = judge.InOutput | judge.InAnyText
	for _, c := range []struct {
		why  string
		a, b run
		want judge.Aspect
	}{
		{"the same", run{Output: "1"}, run{Output: "1", Time: time.Second}, 0},
		{"two numbers", run{Output: "1"}, run{Output: "2"}, judge.InAnswer | printed},
		{"a number, and text", run{Output: "0"}, run{Output: "x"}, judge.InAnswer | printed},
		{"white space after the number", run{Output: "1"}, run{Output: "1\n"}, printed},
		{"prints that hold an address", run{Output: "at 1"}, run{Output: "at 2"}, printed},
		{"a property that holds only once", run{}, run{Err: io.EOF}, judge.InAnswer},
		{"standard error", run{}, run{Stderr: "no file"}, judge.InAnyText},
		{"a crash, and none", run{Output: "1"}, run{Output: "2", Status: 1}, judge.InEnding | judge.InAnyText},
		{"crashes at two lines", run{Status: 1, Line: 3}, run{Status: 1, Line: 4}, judge.InPlace},
		{"overflows at two lines", run{Overflow: true, Line: 3}, run{Overflow: true, Line: 4}, 0},
		{"an overflow, and another crash", run{Status: 1, Overflow: true}, run{Status: 1}, judge.InPlace},
		{"stopped, and not", run{Output: "1"}, run{Exceeded: judge.Time}, judge.InEnding},
		{"stopped after more prints", run{Exceeded: judge.Time}, run{Exceeded: judge.Sleep, Output: "1"}, 0},
	} {
		for aspect := judge.InEnding; aspect <= judge.InAnyText; aspect <<= 1 {
			want := c.want&aspect != 0
			if there, back := c.a.Differs(c.b, aspect), c.b.Differs(c.a, aspect); there != want || back != want {
				t.Errorf("%s, in aspect %05b: got %t and %t, want %t both ways", c.why, aspect, there, back, want)
			}
		}
	}
}
