package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// This file judges count, by setting what a program prints beside the cells that it was seen to clean.

// countable returns the scenes in which the program ends, and is known to have cleaned just what it marked.
func countable(scenes []*judge.Scene) []*judge.Scene {
	return slices.DeleteFunc(slices.Clone(scenes), func(s *judge.Scene) bool {
		return s.Ending() != judge.Stops || startsWrongly(s) || slices.ContainsFunc(legsOf(s), leg.cleansWall)
	})
}

func (f findings) judgeCount(e Evidence, isolated []*judge.Scene) {
	scenes := countable(isolated)
	if slices.ContainsFunc(scenes, func(s *judge.Scene) bool { return len(s.Walk.Cleaned()) > 1 }) {
		f.keep(judge.Count)
	} else {
		f.doubt(judge.Count, message.NotReached)
	}
	// A robot that goes on when it should stop may print again. One that
	// reverses the wrong way may enter cells without counting them.
	countsSome := slices.ContainsFunc(scenes, func(s *judge.Scene) bool { return e.gives(s.Outcome) > 1 && e.isCounted(s) })
	f.weighCounts(e, scenes, func(s *judge.Scene) bool {
		cleaned := len(s.Walk.Cleaned())
		return cleaned > 1 && (f.isBroken(judge.Stop) || countsSome && !f.isKept(judge.Reverse) && e.gives(s.Outcome) < cleaned)
	})
}

func (e Evidence) isCounted(s *judge.Scene) bool {
	return e.holdsCount(s.Outcome, len(s.Walk.Cleaned()))
}

// weighCounts looks in countable scenes for a wrong count, and failing that for prints beside a right one. Either may be excused by another fault.
func (f findings) weighCounts(e Evidence, scenes []*judge.Scene, excused func(*judge.Scene) bool) {
	var noisy *judge.Scene
	for _, s := range scenes {
		cleaned := len(s.Walk.Cleaned())
		switch {
		case s.Outcome.Answers(cleaned):
		case excused(s):
			if f.isKept(judge.Count) {
				f.doubt(judge.Count, message.Hidden)
			}
		case !e.isCounted(s):
			f[judge.Count] = broken(s, Clue{Symptom: Miscounts, Course: s.Walk.Course}, message.RobotCleans(message.Cells(cleaned)), e.instead(s.Outcome))
			return
		case noisy == nil:
			noisy = s
		}
	}
	if noisy != nil {
		f[judge.Count] = broken(noisy, Clue{Symptom: PrintsMore}, message.RobotCleans(message.Cells(len(noisy.Walk.Cleaned()))), message.ButPrintsMore)
	}
}

// gives returns the program's answer, or 0.
func (e Evidence) gives(o judge.Outcome) int {
	if n, ok := e.Answer(o); ok {
		return n
	}
	return 0
}

// holdsCount reports whether an output has a count where its answer is, or else at its end.
func (e Evidence) holdsCount(o judge.Outcome, count int) bool {
	n, ok := e.Answer(o)
	return ok && n == count || o.Ended() && lastWord(o.Output) == strconv.Itoa(count)
}

func lastWord(output string) string {
	output = strings.TrimSpace(output)
	return output[strings.LastIndexAny(output, " \t\n")+1:]
}

// instead says what a program does in the place of printing the right count.
func (e Evidence) instead(o judge.Outcome) message.Text {
	switch n, answers := e.Answer(o); {
	case o.Exceeded != "":
		return message.ButRunsOn
	case !o.Ended():
		return message.ButCrashes
	case answers && (len(strings.Fields(o.Output)) <= 1 || lastWord(o.Output) == strconv.Itoa(n)):
		return message.ButCounts(n)
	case lastWord(o.Output) == "":
		return message.ButSilent
	}
	return message.ButEndsWith(lastWord(o.Output))
}
