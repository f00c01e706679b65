package rules

import (
	"fmt"
	"slices"
	"sort"
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file judges size. Walls added around a room change nothing for a robot that
// stays on its floor, so the program must answer as it did, rightly or not.

// A growth is a way of padding a room. Each also moves the start away from row or column 0.
type growth struct {
	north, west int
	where       message.Text
}

var growths = []growth{{0, 1, message.OnTheWest}, {1, 0, message.OnTheNorth}, {1, 1, message.OnBothSides}}

func (g growth) pad(r room.Room, by int) room.Room {
	padded, _ := r.Pad(g.north*by, 0, 0, g.west*by) // which is never by too much
	return padded
}

func (f findings) judgeSize(e Evidence) {
	base, ok := e.baseRoom()
	_, isNumber := base.Number()
	lostAmongPrints := !isNumber && f[judge.Count].isTheRobots() // so what seems its answer may be a row or a column
	if symptom := f[judge.Start].Symptom; symptom == WrongStart || symptom == NeverMarks || !ok || lostAmongPrints {
		f.doubt(judge.Size, message.Hidden)
		return
	}
	most := room.MaxSize - base.Room.Rows()
	for _, g := range growths {
		if differs, ok := e.differs(base, g.pad(base.Room, most)); !ok {
			return
		} else if differs {
			f.narrowGrowth(e, base, g, most)
			return
		}
	}
	if !f.anyBroken() && e.Failure.Area() <= trial.Small && e.Failure.Failed() {
		f.weighWalls(e)
	}
	switch {
	case f.isBroken(judge.Size):
	case e.TooDeep != nil:
		f[judge.Size] = e.outgrownIn(*e.TooDeep)
	case f[judge.Count].Symptom == PrintsMore: // on a long walk its prints would run to megabytes
		f.doubt(judge.Size, message.Hidden)
	default:
		f.judgeLongWalk(e)
	}
}

// weighWalls breaks size if the program copes with the failing room once that has more walls around it.
func (f findings) weighWalls(e Evidence) {
	r, want := e.Failure.Room, e.Failure.Want
	s, fails := e.sceneOf(e.Failure), message.FailsInOblong(sizeOf(r))
	if e.copesIfSquare(r, want) {
		f[judge.Size] = broken(s, Clue{Symptom: MixesSizes, Crashes: true}, fails, message.FineIfSquare)
	} else if e.copesIfWalledIn(r, want) {
		f[judge.Size] = broken(s, Clue{Symptom: FeelsWalls, Crashes: true}, fails, message.FineIfWalledIn)
	}
}

// copesIfWalledIn reports whether the program gives an answer once a room has one
// more line of wall on the south and on the east.
func (e Evidence) copesIfWalledIn(r room.Room, want int) bool {
	padded, err := r.Pad(0, 1, 1, 0)
	if err != nil {
		return false
	}
	t, ok := e.Ask(padded)
	return ok && e.holdsCount(t.Outcome, want)
}

// judgeLongWalk keeps size only if the count of the longest walk is right, or is just what known faults make of it.
func (f findings) judgeLongWalk(e Evidence) {
	switch long, ok := e.Ask(shape.LongWalk()); {
	case !ok || !long.Ended():
	case e.holdsCount(long.Outcome, long.Want) || e.Faults != nil:
		f.keep(judge.Size)
	default:
		f.doubt(judge.Size, message.Hidden)
	}
}

// baseRoom returns a small square room in which the program is right or, failing
// that, counts the floor that it is seen to clean.
func (e Evidence) baseRoom() (_ trial.Trial, ok bool) {
	candidates := slices.Concat(shape.Cross, shape.Fork, shape.Corridor, shape.Boxed)
	for _, s := range e.walksIn(candidates) {
		staysOnFloor := !e.isLostIn(s) && !slices.ContainsFunc(s.Walk.Cleaned(), func(c judge.Cell) bool {
			return s.Room.IsWall(c.Row, c.Col)
		})
		if staysOnFloor && (e.gives(s.Outcome) == e.countDue(s) || s.Walk.Departure == judge.Miscounts && e.isSteady(s)) {
			return e.Ask(s.Room)
		}
	}
	t, ok := e.Ask(shape.Cross[0])
	return t, ok && e.walksIn(candidates) == nil && e.gives(t.Outcome) == t.Want
}

// isSteady reports whether a wrong count is the same in a slightly larger square. One that takes in the walls is not.
func (e Evidence) isSteady(s *judge.Scene) bool {
	larger, _ := s.Room.Pad(0, 1, 1, 0)
	differs, ok := e.differs(trial.Trial{Outcome: s.Outcome}, larger)
	return ok && !differs
}

// differs reports whether the program gives another answer in a room than in its base, or none.
func (e Evidence) differs(base trial.Trial, r room.Room) (differs, ok bool) {
	t, ok := e.Ask(r)
	n, answers := e.Answer(t.Outcome)
	// A program may be merely slow, or print its grid at every step.
	tooMuchWork := t.Exceeded != "" && trial.IsLarge(t.Room) || t.Exceeded == judge.Output
	// An answer with more prints after it is found by its place, and that shifts if they are of a larger grid.
	if lastWord(base.Output) != strconv.Itoa(e.gives(base.Outcome)) {
		return !t.Ended(), ok && !tooMuchWork
	}
	return !answers || n != e.gives(base.Outcome), ok && !tooMuchWork
}

// narrowGrowth finds the least padding that makes a difference, and what it is about it that does.
func (f findings) narrowGrowth(e Evidence, base trial.Trial, g growth, most int) {
	allTried := true
	least := 1 + sort.Search(most-1, func(i int) bool {
		differs, ok := e.differs(base, g.pad(base.Room, i+1))
		allTried = allTried && ok
		return differs
	})
	t, _ := e.Ask(g.pad(base.Room, least))
	if !allTried {
		return
	}
	before, want := g.pad(base.Room, least-1), e.gives(base.Outcome)
	clue := Clue{Symptom: Outgrown, Crashes: true}
	sentences := []message.Text{message.RoomGrows(sizeOf(before), g.where, sizeOf(t.Room))}
	if start := t.Room.Start(); e.copesIfSquare(t.Room, want) {
		clue.Symptom, sentences = MixesSizes, append(sentences, message.SameIfSquare)
	} else if max(start.Row, start.Col) == 10 {
		clue.Symptom, sentences = Misreads, append(sentences, message.TwoDigits(judge.CellOf(start).String()))
	}
	f[judge.Size] = broken(e.sceneOf(t), clue, sentences...)
}

// copesIfSquare reports whether the program gives an answer once an oblong room is
// padded to a square, with the start where it was.
func (e Evidence) copesIfSquare(r room.Room, want int) bool {
	side := max(r.Rows(), r.Cols())
	square, _ := r.Pad(0, side-r.Cols(), side-r.Rows(), 0)
	if square == r {
		return false
	}
	t, ok := e.Ask(square)
	return ok && e.holdsCount(t.Outcome, want)
}

// outgrownIn blames size for a failure in a large room.
func (e Evidence) outgrownIn(t trial.Trial) Finding {
	clue := Clue{Symptom: Outgrown, Crashes: !t.Overflow}
	if t.Overflow {
		clue.Symptom = Recurses
	}
	found := broken(e.sceneOf(t), clue, message.FailsWhenLarge(sizeOf(t.Room), message.Moves(fast.Run(t.Room).Moves())))
	found.repeatsOutcome = t.Overflow // which has a diagnosis that says the same
	return found
}

func sizeOf(r room.Room) string { return fmt.Sprintf("%d×%d", r.Rows(), r.Cols()) }
