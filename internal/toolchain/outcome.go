package toolchain

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/sandbox"
)

var verdicts = map[sandbox.Limit]hunt.Verdict{
	sandbox.Time: hunt.TimeLimit, sandbox.Sleep: hunt.TimeLimit, sandbox.Memory: hunt.MemoryLimit,
	sandbox.Output: hunt.OutputLimit, sandbox.Tasks: hunt.RuntimeError,
}

// outOfMemory is how runtimes die when they are refused more than they could ever have.
var outOfMemory = regexp.MustCompile(`std::bad_alloc|(?m:^MemoryError)|java\.lang\.OutOfMemoryError|heap out of memory|` +
	`runtime: out of memory|memory allocation of \d+ bytes failed`)

// outcome says what a run means.
func outcome(r sandbox.Result, limit time.Duration, memory int64) hunt.Outcome {
	o := hunt.Outcome{Output: r.Stdout, Time: r.Time}
	switch {
	case r.Exceeded != "":
		o.Failure, o.Detail = verdicts[r.Exceeded], "it "+overrun(r.Exceeded, limit, memory)
	case !r.OK():
		o.Failure, o.Detail = hunt.RuntimeError, "it ended with "+cmp.Or(r.Signal, fmt.Sprint("exit status ", r.Status))
		if outOfMemory.MatchString(r.Stderr) {
			o.Failure, o.Detail = hunt.MemoryLimit, "it ran out of memory"
		}
		const keep = 6 // lines at each end: some runtimes name the fault first, and some last
		lines := slices.Compact(shortLines(r.Stderr))
		if len(lines) > 2*keep {
			lines = slices.Replace(lines, keep, len(lines)-keep, "…")
		}
		o.Detail = strings.Join(append([]string{o.Detail}, lines...), "\n")
	}
	return o
}

func overrun(exceeded sandbox.Limit, limit time.Duration, memory int64) string {
	switch exceeded {
	case sandbox.Time:
		return fmt.Sprintf("was still running after %v", limit)
	case sandbox.Sleep:
		return fmt.Sprintf("was still asleep or waiting after %v", limit)
	case sandbox.Memory:
		return fmt.Sprintf("used more than %d MB of memory", memory/megabyte)
	case sandbox.Output:
		return fmt.Sprintf("wrote more than %d MB of output, or a huge file", sandbox.MaxOutput/megabyte)
	}
	return fmt.Sprintf("started more than %d processes and threads", sandbox.MaxTasks)
}

// shortLines returns the lines that are not blank, each cut to a readable length.
func shortLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, " \t\r\n"); line != "" {
			lines = append(lines, fmt.Sprintf("%.240s", line))
		}
	}
	return lines
}
