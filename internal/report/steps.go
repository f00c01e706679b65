package report

import (
	"fmt"
	"io"
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

// Steps writes each step of the right walk with the number of its rule. Beside them go the steps
// of a program's walk, if there is one, so that the two clean their nth cell on the same line.
func (t Trace) Steps(w io.Writer) error {
	var s screen
	ours := t.rulesSteps()
	if t.Walk == nil {
		for _, stretch := range ours {
			s.lines("", stretch...)
		}
		return s.writeTo(w)
	}

	const left = 41 // which holds the longest of the rules' steps
	theirs := t.programSteps()
	s.lines("", pad(message.HeadRules.In(t.Locale), left)+message.HeadProgram.In(t.Locale))
	for n := range max(len(ours), len(theirs)) {
		a, b := nth(ours, n), nth(theirs, n)
		if n == t.Walk.Agreed && t.Walk.Departure != "" && t.Walk.Departure != judge.Miscounts {
			b[len(b)-1] += "  " + message.KeyParting.In(t.Locale)
		}
		rows := max(len(a), len(b))
		a, b = alignedAtEnd(a, rows, n < len(ours)-1), alignedAtEnd(b, rows, n < len(theirs)-1)
		for i := range rows {
			s.lines("", pad(a[i], left)+b[i])
		}
	}
	return s.writeTo(w)
}

// A stretch is the steps up to and with the cleaning of a cell, or those after the last.
type stretch = []string

// alignedAtEnd fills a stretch with blank rows. If it cleans a cell, that stays on the last.
func alignedAtEnd(s stretch, rows int, cleans bool) stretch {
	filled := make(stretch, rows)
	copy(filled, s)
	if cleans {
		filled[len(s)-1], filled[rows-1] = "", s[len(s)-1]
	}
	return filled
}

func (t Trace) rulesSteps() []stretch {
	all := []stretch{nil}
	for _, step := range t.Rules {
		action := pad(message.Actions[string(step.Action)].In(t.Locale), width(message.Actions["forward"].In(t.Locale)))
		text := fmt.Sprintf("%s  %s  %v %s", message.Rule(step.Rule).In(t.Locale), action, judge.CellOf(step.Pose), message.Facing[step.Pose.Heading].In(t.Locale))
		all[len(all)-1] = append(all[len(all)-1], text)
		if step.Action == oracle.Clean {
			all = append(all, nil)
		}
	}
	return all
}

// programSteps gives a row to each line of the source that touches cells, as it runs.
func (t Trace) programSteps() []stretch {
	const mostLooks = 4 // in a row
	all, looks := []stretch{nil}, 0
	for i, touch := range t.Walk.Touches {
		steps, does := &all[len(all)-1], message.Actions["look"]
		if !touch.Cleans && !touch.Writes && 0 < looks && looks < mostLooks && touch.Line == t.Walk.Touches[i-1].Line {
			(*steps)[len(*steps)-1] += " " + touch.String()
			looks++
			continue
		}
		line := ""
		if touch.Line > 0 {
			line = strconv.Itoa(touch.Line)
		}
		looks = 1
		if touch.Cleans {
			does, looks = message.Actions["clean"], 0
		} else if touch.Writes {
			does, looks = message.Actions["write"], 0
		}
		*steps = append(*steps, fmt.Sprintf("%3s | %s %v", line, does.In(t.Locale), touch.Cell))
		if touch.Cleans {
			all = append(all, nil)
		}
	}
	all[len(all)-1] = append(all[len(all)-1], "    | "+message.Endings[string(t.Ending())].In(t.Locale))
	return all
}

// nth returns a stretch of one of two walks, or nothing beyond its end.
func nth(all []stretch, n int) stretch {
	if n < len(all) {
		return all[n]
	}
	return nil
}
