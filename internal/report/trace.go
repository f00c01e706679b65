package report

import (
	"fmt"
	"io"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

// A Trace is the walk through one room, alone or beside a program's.
type Trace struct {
	judge.Scene
	Wording  []message.NumberedRule // that the steps are numbered by
	Solution string                 // empty if there is no program
	Source   string
	Locale   message.Locale
}

// Draw writes a picture of the walks.
func (t Trace) Draw(w io.Writer) error {
	s := screen{locale: t.Locale, colour: true}
	fmt.Fprintln(&s, t.summary())
	s.draw(t.Scene)
	if t.Solution != "" {
		s.tell(t.outcome()...)
		s.tell(story(t.Scene, t.Source)...)
	}
	return s.writeTo(w)
}

// outcome leads with the line of any crash.
func (t Trace) outcome() (all []passage) {
	if o := t.Outcome; o.Line > 0 && !o.Answers(t.Want) {
		lead := message.CrashesAt(o.Line)
		if o.Failure() != judge.RuntimeError {
			lead = message.ErrorAt(o.Line)
		}
		all = append(all, says(lead).quotingLines(t.Source, o.Line))
	}
	return append(all, outcome(t.Scene)...)
}

func (t Trace) summary() string {
	done := map[oracle.Action]int{}
	for _, step := range t.Rules {
		done[step.Action]++
	}
	walk := message.WalkSummary(message.Cells(t.Want), message.Moves(done[oracle.Forward]+done[oracle.Reverse]), done[oracle.Reverse])
	return message.RoomOfSize(t.Room.Rows(), t.Room.Cols()).In(t.Locale) + ": " + walk.In(t.Locale)
}

// Moves writes "r c d" for the start and after each move of the right walk.
func (t Trace) Moves(w io.Writer) error {
	var s screen
	for i, step := range t.Rules { // of which the first cleans the start
		if i == 0 || step.Action == oracle.Forward || step.Action == oracle.Reverse {
			fmt.Fprintf(&s, "%d %d %d\n", step.Pose.Row, step.Pose.Col, step.Pose.Heading)
		}
	}
	return s.writeTo(w)
}

// JSON writes the program's walk, or null if it was not seen.
func (t Trace) JSON(w io.Writer) error { return writeJSON(w, walkJSON(t.Walk)) }
