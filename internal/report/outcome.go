package report

import (
	"regexp"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// This file tells what a program did with a room.

// headline says in a few words what goes with a result's verdict.
func headline(r judge.Result) message.Text {
	c := r.Counterexample
	switch {
	case r.Verdict == judge.Accepted:
		return message.OnRooms(r.Cases)
	case c == nil:
		return message.Text{}
	case c.Minimal:
		return message.OnLeastRoom(c.Room.Rows(), c.Room.Cols())
	}
	return message.OnRoom(c.Room.Rows(), c.Room.Cols())
}

// withoutRoom is the headline of a failure whose room is not shown.
func withoutRoom(c *judge.Counterexample) message.Text {
	switch rows, cols := c.Room.Rows(), c.Room.Cols(); {
	case c.Minimal:
		return message.OnLeastUnshownRoom(rows, cols)
	case IsPrintable(c.Room):
		return message.OnUnshownRoom(rows, cols)
	default:
		return message.OnLargeRoom(rows, cols)
	}
}

// ending says how a program failed to run to its end.
func ending(o judge.Outcome) message.Text {
	const megabyte = 1 << 20
	switch {
	case o.Exceeded == judge.Time:
		return message.StillRunning(message.Duration(o.Deadline))
	case o.Exceeded == judge.Sleep:
		return message.StillAsleep(message.Duration(o.Deadline))
	case o.Exceeded == judge.Memory:
		return message.OverMemory(int(o.Memory / megabyte))
	case o.Exceeded == judge.Heap:
		return message.OutOfMemory
	case o.Exceeded == judge.Output:
		return message.OverOutput(judge.MaxOutput / megabyte)
	case o.Exceeded == judge.Tasks:
		return message.OverTasks(judge.MaxTasks)
	case o.Signal != "":
		return message.EndedBySignal(o.Signal)
	}
	return message.EndedByStatus(o.Status)
}

// outcome sets what was due beside what came back.
func outcome(s judge.Scene) (all []passage) {
	o := s.Outcome
	switch n, isNumber := o.Number(); {
	case !o.Ended():
		return []passage{says(message.Fails(s.Want, ending(o))).quotingError(o.Stderr)}
	case o.Answers(s.Want):
		all = append(all, says(message.PrintsRightly(n)))
	case isNumber:
		all = append(all, says(message.Prints(s.Want, n)))
	case strings.TrimRight(o.Output, " \t\r\n") == "":
		all = append(all, says(message.PrintsNothing(s.Want)))
	default:
		all = append(all, says(message.PrintsText(s.Want)).quotingOutput(o.Output))
	}
	if strings.TrimSpace(o.Stderr) != "" {
		all = append(all, says(message.OnStderr).quotingError(o.Stderr))
	}
	return all
}

// How many lines a page shows at each end of what a program wrote.
const outputLines, errorLines = 4, 6

// quotingOutput adds the two ends of what a program printed.
func (p passage) quotingOutput(output string) passage {
	lines := printableLines(strings.TrimRight(output, " \t\r\n"))
	p.Quoted, p.More = barred(clipped(ends(slices.Clone(lines), 1, 1))), barred(ends(lines, outputLines, outputLines))
	return p
}

// namesTheError matches a line in which a runtime does so, and which is no frame of its stack.
var namesTheError = regexp.MustCompile(`^(\S.*)?(Error|Exception|error|panic|terminate|[aA]ssert)`)

// quotingError adds the last line that names an error, with the next if it leads to that.
// With none it adds the last of all.
func (p passage) quotingError(stderr string) passage {
	lines := printableLines(strings.TrimRight(stderr, " \t\r\n"))
	gist := lines[max(0, len(lines)-1):]
	for i, line := range lines {
		if namesTheError.MatchString(line) {
			gist = lines[i : i+1]
		}
		if namesTheError.MatchString(line) && strings.HasSuffix(line, ":") {
			gist = lines[i:min(i+2, len(lines))]
		}
	}
	p.Quoted, p.More = barred(clipped(gist)), barred(ends(lines, errorLines, errorLines))
	return p
}

func barred(lines []string) (all []string) {
	for _, line := range lines {
		all = append(all, "| "+line)
	}
	return all
}

// clipped cuts each line to what two rows of a screen hold.
func clipped(lines []string) (all []string) {
	for _, line := range lines {
		all = append(all, columns.Truncate(line, 2*screenWidth-len(indent+"| "), "…"))
	}
	return all
}
