package report

import (
	"fmt"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Wording is one of the two ways in which the rules have been put.
type Wording struct {
	trace func(room.Room, func(oracle.Step)) room.Result
	rules []rule
}

type rule struct{ Number, Text string }

// The wordings.
var (
	First = Wording{oracle.Trace, []rule{
		{"1", "Clean the cell that the robot stands on."},
		{"2.1", "If the cell to the left is dirty, turn left and move onto it."},
		{"2.2", "Otherwise turn left and look again."},
		{"2.3", "If no neighbour is dirty, move back one cell without turning."},
		{"2.4", "If no neighbour is dirty and a wall is behind, stop."},
	}}
	Reworded = Wording{oracle.Trace2023, []rule{
		{"1", "Clean the cell that the robot stands on, if it is dirty."},
		{"2", "If no neighbour is dirty, move back one cell without turning, or stop if a wall is there."},
		{"3", "Otherwise turn left, and move forward if the cell ahead is dirty."},
	}}
)

func (w Wording) quote(number string) string {
	i := slices.IndexFunc(w.rules, func(r rule) bool { return r.Number == number })
	return fmt.Sprintf("Rule %s: %s", number, w.rules[i].Text)
}

// A frame is a robot's state after a step.
type frame struct {
	oracle.Step
	move, count int // so far
}

// A walk is a robot's frames, of which the first is its start.
type walk struct {
	title  string
	frames []frame
}

func (w Wording) walk(r room.Room) walk {
	frames := []frame{{Step: oracle.Step{Action: "start", Pose: r.Start()}}}
	result := w.trace(r, func(s oracle.Step) {
		f := frames[len(frames)-1]
		switch f.Step = s; s.Action {
		case oracle.Clean:
			f.count++
		case oracle.Forward, oracle.Reverse:
			f.move++
		}
		frames = append(frames, f)
	})
	return walk{fmt.Sprintf("The rules: %d cleaned", result.Count), frames}
}

// moves returns one frame for the start and one for each move, with what was cleaned there.
func (w walk) moves() (moves []frame) {
	for _, f := range w.frames {
		if f.move == len(moves) {
			moves = append(moves, f)
		}
		moves[f.move].count = f.count
	}
	return moves
}

// A scene is a room with the right walk and, perhaps, a faulty one.
type scene struct {
	room    room.Room
	wording Wording
	walks   []walk
	parting int    // the first move at which two walks differ
	story   string // of that move
	rule    string // the number of the one that applies there
}

func sceneOf(r room.Room, w Wording) scene {
	return scene{room: r, wording: w, walks: []walk{w.walk(r)}}
}

const notYourWalk = "The second walk is that of the matched fault: your program's own moves cannot be seen."

// sceneFor adds to a counterexample the walk of the robot that the program matches.
func sceneFor(r check.Result) scene {
	s := sceneOf(r.Counterexample.Room, First)
	if r.Robot == nil {
		return s
	}
	var faulty walk
	p := r.Robot.Trace(s.room, func(pose room.Pose, count int) {
		faulty.frames = append(faulty.frames, frame{oracle.Step{Pose: pose}, len(faulty.frames), count})
	})
	ending := "stops"
	switch faulty.title = fmt.Sprintf("Matched fault: counts %d", p.Count); {
	case p.Strays && r.Verdict == hunt.RuntimeError:
		faulty.title = "Matched fault: goes out of bounds"
	case p.Endless:
		faulty.title, ending = "Matched fault: never stops", "stays there for ever"
	}
	if s.part(s.walks[0].moves(), faulty.frames, p.Count, ending) {
		s.walks = append(s.walks, faulty)
	}
	return s
}

// part finds the first difference in place or count, and reports whether there is one.
func (s *scene) part(right, faulty []frame, total int, ending string) bool {
	at := func(f frame) string { return fmt.Sprintf("(%d, %d)", f.Pose.Row, f.Pose.Col) }
	i := 0
	for i < min(len(right), len(faulty)) && at(right[i]) == at(faulty[i]) && right[i].count == faulty[i].count {
		i++
	}
	due, done, number := "stops", ending, "2.4"
	if i < len(right) {
		due, number = map[oracle.Action]string{oracle.Forward: "moves to ", oracle.Reverse: "reverses to "}[right[i].Action]+at(right[i]), right[i].Rule
	}
	if i < len(faulty) {
		done = "goes to " + at(faulty[i])
	}
	switch both := i < min(len(right), len(faulty)); {
	case both && i > 0 && at(right[i]) == at(faulty[i]) && right[i].Pose != faulty[i].Pose:
		due, done = fmt.Sprint(due, " facing ", right[i].Pose.Heading), fmt.Sprint("gets there facing ", faulty[i].Pose.Heading)
	case both && at(right[i]) == at(faulty[i]):
		due, done, number = fmt.Sprintf("has counted %d at %s", right[i].count, at(right[i])), fmt.Sprint("has counted ", faulty[i].count), "1"
	case i == 0:
		due, done, number = "starts at "+at(right[0]), "starts at "+at(faulty[0]), "1"
	case i == len(right) && i == len(faulty) && ending == "stops" && total == right[i-1].count:
		return false
	}
	when := fmt.Sprint("move ", i)
	if i == 0 {
		when = "the start"
	}
	s.parting, s.rule = i, number
	s.story = fmt.Sprintf("They part at %s: the right robot %s, and the faulty one %s. %s", when, due, done, s.wording.quote(number))
	return true
}
