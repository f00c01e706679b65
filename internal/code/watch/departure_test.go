package watch

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestDeparturesAndTheirLines(t *testing.T) {
	for _, c := range []struct {
		program
		room room.Room
		want string // the departure, how many cells agree, and the lines
	}{
		{program{}, corridor, " 3 []"},
		{program{countsFirst: true}, corridor, " 3 []"},
		{program{marksLeaving: true}, gen.FromBytes([]byte{1, 1, 0, 0, 0}), " 4 []"},
		{program{marksLeaving: true}, room.Room{}, " 1 []"},
		{program{turn: 2}, corridor, "wrong-cell 1 [3]"},
		{program{turn: 2, visited: true}, corridor, "wrong-cell 1 [6]"},
		{program{startOff: 1}, open4x5, "wrong-cell 0 [3]"},
		{program{countsFirst: true, miscount: -1}, corridor, "wrong-cell 0 [3]"}, // nothing shows that it cleans its start
		{program{neverReverses: true}, corridor, "stops-early 2 [4]"},
		{program{staysPut: true}, corridor, "stuck 2 [2 4]"},
		{program{miscount: 1}, corridor, "miscounts 3 [3]"},
	} {
		c.key = plain
		if s := c.scene(c.room); s.Walk == nil || fmt.Sprint(s.Walk.Departure, " ", s.Walk.Agreed, s.Walk.Lines) != c.want {
			t.Errorf("%+v: got %+v (%v), want %s", c.program, s.Walk, s.Unseen, c.want)
		}
	}
}

func TestAWalkThatNeverRepeatsIsNoLoop(t *testing.T) {
	var w judge.Walk
	for i := range 1000 {
		w.Touches = append(w.Touches, judge.Touch{Cell: judge.Cell{Col: i}})
	}
	if findLoop(&w) || len(w.Touches) != 1000 {
		t.Errorf("got the round %v", w.Round)
	}
}

func TestALoopIsCutToItsFirstTwoRounds(t *testing.T) {
	lead, round := []judge.Touch{{Line: 1, Cleans: true}, {Line: 2}}, []judge.Touch{{Line: 3}, {Line: 4}, {Line: 5}}
	w := &judge.Walk{Touches: slices.Concat(lead, slices.Repeat(round, 100))}
	if !findLoop(w) || !slices.Equal(w.Round, round) || !slices.Equal(w.Touches, slices.Concat(lead, round, round)) {
		t.Errorf("got the round %v after %d touches", w.Round, len(w.Touches))
	}
}
