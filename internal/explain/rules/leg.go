package rules

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A side is a neighbour of the robot.
type side int

// The sides, in the order in which the rules try them.
const (
	left side = iota
	behind
	right
	ahead
	nowhere // for a cell that is no neighbour
)

// step returns the pose after a turn to a side and a move.
func step(p room.Pose, s side) room.Pose {
	for range s + 1 {
		p = p.Left()
	}
	return p.Ahead()
}

func sideOf(p room.Pose, c judge.Cell) side {
	s := left
	for s < nowhere && judge.CellOf(step(p, s)) != c {
		s++
	}
	return s
}

// A leg is the part of a program's walk from one cleaned cell to the next, or to its end.
// A heading cannot be watched, but a robot that has just cleaned a cell faces the way that it moved.
type leg struct {
	scene *judge.Scene
	index int       // 0 for the one from the start
	from  room.Pose // where it begins

	// What the rules do from there.
	at   room.Pose // after any reverses
	dirt []side    // of which they take the first; with none they stop

	// What the program does.
	ending judge.Ending // empty if it cleans another cell
	next   judge.Cell   // if it cleans
	course []judge.Event

	onTrack bool // every earlier leg kept to the rules
}

func (l leg) cleans() bool { return l.ending == "" }

func (l leg) crashes() bool { return l.ending == judge.Dies && !l.scene.Outcome.ChoseItsStatus() }

func (l leg) reverses() bool { return l.at != l.from }

// rule returns the one that decides what is due at the end of the leg.
func (l leg) rule() judge.RuleID {
	switch {
	case l.dirt == nil:
		return judge.Stop
	case l.reverses():
		return judge.Reverse
	case l.index == 0:
		return judge.Start
	}
	return judge.Turn
}

// due returns the cell that the rules clean next. They must not stop.
func (l leg) due() judge.Cell { return judge.CellOf(step(l.at, l.dirt[0])) }

// taken returns the side that the program cleans, as seen from where the rules choose.
func (l leg) taken() side {
	if !l.cleans() {
		return nowhere
	}
	return sideOf(l.at, l.next)
}

func (l leg) kept() bool {
	if l.dirt == nil {
		return l.ending == judge.Stops
	}
	return l.taken() == l.dirt[0]
}

func (l leg) broken() bool { return !l.kept() }

// takesDirt reports whether the program cleans one of the cells among which the rules choose.
func (l leg) takesDirt() bool { return slices.Contains(l.dirt, l.taken()) }

func (l leg) cleansWall() bool {
	return l.cleans() && l.scene.Room.IsWall(l.next.Row, l.next.Col)
}

// walksIntoWall reports whether it enters a wall that it cannot have backed into.
func (l leg) walksIntoWall() bool {
	s := sideOf(l.from, l.next)
	return l.cleansWall() && s != nowhere && s != behind
}

// inPlace returns the course for as long as the program looks no further than its neighbours,
// and whether it then does so. It may look round from the next cell before it marks that.
func (l leg) inPlace() (_ []judge.Event, strays bool) {
	arrives := l.cleans() && sideOf(l.from, l.next) != nowhere
	i := slices.IndexFunc(l.course, func(e judge.Event) bool {
		return !e.Tests && e.Distance(judge.CellOf(l.from)) > 1 && !(arrives && e.Distance(l.next) <= 1)
	})
	if i < 0 {
		return l.course, false
	}
	return l.course[:i], true
}

// legsOf cuts a walk into legs. Each is judged from where the program is, so one wrong choice does not
// hide the rest, and nor does a start that is left dirty. The legs end once its heading can no longer be told.
func (e Evidence) legsOf(s *judge.Scene) (all legs) {
	if e.isLostIn(s) {
		return nil
	}
	from, cells, courses := s.Room.Start(), s.Walk.Cleaned(), coursesOf(s.Walk)
	clean := map[judge.Cell]bool{}
	if !startsWrongly(s) {
		clean[cells[0]], cells, courses = true, cells[1:], courses[1:]
	}
	for onTrack := true; ; cells = cells[1:] {
		l := leg{scene: s, index: len(all), from: from, course: courses[len(all)], onTrack: onTrack}
		l.at, l.dirt = follow(s.Room, from, clean)
		if len(cells) == 0 {
			// A walk that is cut off by the depth of the stack breaks no rule there.
			l.ending = s.Ending()
			if l.ending != judge.Unknown && (l.ending == judge.Loops || !s.Outcome.Overflow) {
				all = append(all, l)
			}
			return all
		}
		l.next = cells[0]
		all = append(all, l)
		if !l.kept() && (l.reverses() || !l.takesDirt()) {
			return all
		}
		from, clean[l.next], onTrack = step(l.at, l.taken()), true, onTrack && l.kept()
	}
}

// follow backs up as the rules do, until there is dirt beside the robot or a wall behind it.
func follow(r room.Room, at room.Pose, clean map[judge.Cell]bool) (_ room.Pose, dirt []side) {
	for ; ; at = at.Behind() {
		for s := range nowhere {
			if c := judge.CellOf(step(at, s)); !r.IsWall(c.Row, c.Col) && !clean[c] {
				dirt = append(dirt, s)
			}
		}
		if back := at.Behind(); dirt != nil || r.IsWall(back.Row, back.Col) {
			return at, dirt
		}
	}
}

// coursesOf cuts what the program does after each cleaning of a cell. So there is one more course than there are cells.
func coursesOf(w *judge.Walk) (courses [][]judge.Event) {
	first := 0
	for i, e := range w.Course {
		if e.Cleans {
			courses, first = append(courses, w.Course[first:i+1]), i+1
		}
	}
	courses = append(courses, w.Course[first:])
	for cells := len(w.Cleaned()); len(courses) <= cells; { // a cell that no line was seen to mark has none
		courses = append(courses, nil)
	}
	return courses
}
