package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
)

// This file judges count, by setting what a program prints beside the cells that it was seen to clean.

// countable returns the scenes in which the program ends, and is known to have cleaned just what it marked.
func (e Evidence) countable(scenes []*judge.Scene) []*judge.Scene {
	return slices.DeleteFunc(slices.Clone(scenes), func(s *judge.Scene) bool {
		return s.Ending() != judge.Stops || e.isLostIn(s) || slices.ContainsFunc(e.legsOf(s), leg.cleansWall)
	})
}

func (f findings) judgeCount(e Evidence, isolated []*judge.Scene) {
	scenes := e.countable(isolated)
	switch {
	case slices.ContainsFunc(scenes, func(s *judge.Scene) bool { return len(s.Walk.Cleaned()) > 1 }):
		f.keep(judge.Count)
	case len(isolated) < len(shape.Watched()):
		f.doubt(judge.Count, message.NotExplored)
	default:
		f.doubt(judge.Count, message.Hidden)
	}
	// A robot that goes on when it should stop may print again. One that
	// reverses the wrong way may enter cells without counting them.
	countsSome := slices.ContainsFunc(scenes, func(s *judge.Scene) bool {
		return e.gives(s.Outcome) > 1 && e.isCounted(s)
	})
	f.weighCounts(e, scenes, func(s *judge.Scene) bool {
		cleaned := len(s.Walk.Cleaned())
		return cleaned > 1 && (f.isBroken(judge.Stop) || countsSome && !f.isKept(judge.Reverse) && e.gives(s.Outcome) < cleaned)
	})
}

func (e Evidence) isCounted(s *judge.Scene) bool {
	return e.holdsCount(s.Outcome, e.countDue(s))
}

// countDue returns how many cells a program has marked. One that leaves its start unmarked may count that all the same.
func (e Evidence) countDue(s *judge.Scene) int {
	marked := len(s.Walk.Cleaned())
	if startsWrongly(s) && e.holdsCount(s.Outcome, marked+1) {
		return marked + 1
	}
	return marked
}

// weighCounts looks in countable scenes for a wrong count, and failing that for prints beside a right one.
// Either may be excused by another fault.
func (f findings) weighCounts(e Evidence, scenes []*judge.Scene, excused func(*judge.Scene) bool) {
	var noisy *judge.Scene
	for _, s := range scenes {
		cleaned := e.countDue(s)
		switch {
		case s.Outcome.Answers(cleaned):
		case excused(s):
			if f.isKept(judge.Count) {
				f.doubt(judge.Count, message.Hidden)
			}
		case !e.isCounted(s):
			f[judge.Count] = e.miscounts(s, cleaned)
			return
		case noisy == nil:
			noisy = s
		}
	}
	if noisy != nil {
		f[judge.Count] = printsMore(noisy, message.RobotCleans(message.Cells(e.countDue(noisy))))
	}
}

func (e Evidence) miscounts(s *judge.Scene, cleaned int) Finding {
	clue := Clue{Symptom: Miscounts, Course: s.Walk.Course}
	n, answers := e.Answer(s.Outcome)
	answers = answers && lastWord(s.Outcome.Output) == strconv.Itoa(n) // and not a number of some debug print
	switch {
	case answers && cleaned == 1 && (n == 0 || n == 2):
		clue.Symptom = MiscountsStart
	case answers && n > cleaned:
		clue.Symptom = Overcounts
	}
	return broken(s, clue, message.RobotCleans(message.Cells(cleaned)), e.instead(s.Outcome))
}

func printsMore(s *judge.Scene, due message.Text) Finding {
	found := broken(s, Clue{Symptom: PrintsMore}, due, message.ButPrintsMore)
	found.repeatsOutcome = true
	return found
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
	case o.ChoseItsStatus():
		return message.ButExits(o.Status)
	case !o.Ended():
		return message.ButCrashes
	case answers && (len(strings.Fields(o.Output)) <= 1 || lastWord(o.Output) == strconv.Itoa(n)):
		return message.ButCounts(n)
	case lastWord(o.Output) == "":
		return message.ButSilent
	}
	return message.ButEndsWith(lastWord(o.Output))
}
