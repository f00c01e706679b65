package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/report/reporttest"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file follows a program's own walk.

func TestTheLastFrameTellsHowTheWalkEnds(t *testing.T) {
	for _, c := range []struct {
		fault        string
		outcome      judge.Outcome
		told, marked string
	}{
		{"never-reverses", judge.Outcome{Output: "2"}, "Count 2. The program ends.", "none"},
		{"never-reverses", judge.Outcome{Status: 1, Line: 3}, "Count 2. The program crashes at line 3.", "crash()"},
		{"never-reverses", judge.Outcome{Signal: "SIGSEGV"}, "Count 2. The program crashes.", "none"},
		{"reverses-on-the-spot", judge.Outcome{Exceeded: judge.Time}, "Count 2. It goes round like this for ever.", "none"},
	} {
		t.Run(c.told, func(t *testing.T) {
			failure := reporttest.Failing("a.py", c.fault, reporttest.Corridor)
			failure.Counterexample.Outcome, failure.Source = c.outcome, failure.Source+"crash()\n"
			p := open(t, reporttest.Of(failure).HTML, "")
			p.expect(state, "Count")
			p.do(chromedp.KeyEvent(kb.End))
			p.expect(state+` + "."`, c.told)
			p.expect(line+` || "none"`, c.marked)
		})
	}
}

func TestTheFirstDifferenceIsTheMoveThatTheProgramNeverMakes(t *testing.T) {
	p := open(t, reporttest.Of(reporttest.Failing("a.py", "never-reverses", reporttest.Corridor)).HTML, "")
	p.expect(state, "Count 2. Move 2 (reverse): (1, 2) facing west | Count 2. The program ends")
	p.do(chromedp.KeyEvent(kb.ArrowLeft))
	p.expect(state, "Count 2. Move 1 (turn): (1, 1) facing west | Count 2. Line 1 looks")
}

// Beyond its last cell the robot has to back up five times, and this one stays where it is.
func TestTheFirstDifferenceOfAProgramThatCleansTheRightCellsIsWhereTheMovesPart(t *testing.T) {
	corridor, _ := room.Build(3, 8, room.Pose{Row: 1, Col: 1, Heading: room.East}, func(int, int) bool { return false })
	loops := reporttest.Failing("a.py", "reverses-on-the-spot", corridor)
	loops.Counterexample.Outcome = judge.Outcome{Exceeded: judge.Time}
	crashes := reporttest.Failing("a.py", "never-reverses", corridor)
	crashes.Counterexample.Outcome, crashes.Counterexample.Walk.Departure = judge.Outcome{Status: 1, Line: 1}, judge.Crashes
	for _, failure := range []judge.Result{loops, crashes} {
		p := open(t, reporttest.Of(failure).HTML, "")
		p.expect(state, "Count")
		p.click(".last")
		p.expect(state, "Move 10 (stop)")
		p.click(".part")
		p.expect(state, "Count 6. Move 6 (reverse): (1, 5) facing east | Count 6.")
	}
}

func TestAWriteIsNotToldAsALook(t *testing.T) {
	failure := reporttest.Failing("a.py", "never-reverses", reporttest.Corridor)
	touches := failure.Counterexample.Walk.Touches
	touches[len(touches)-1].Writes = true
	p := open(t, reporttest.Of(failure).HTML, "")
	p.expect(state, "The program ends")
	p.do(chromedp.KeyEvent(kb.ArrowLeft))
	p.expect(state, "Line 1 writes")
}

func TestTheBoardsOfAWideRoomEachGetTheWholeWidth(t *testing.T) {
	p := open(t, reporttest.Of(reporttest.Failing("a.py", "turns-right", gen.FromBytes([]byte{1, 47, 0, 20}))).HTML, "")
	p.expect(state, "Count")
	p.look("wide")
	p.do(chromedp.EmulateViewport(360, 640))
	p.expect(`[...document.querySelectorAll("canvas")].every(e => e.clientWidth > 300 && e.clientWidth <= 360)`, "true")
}
