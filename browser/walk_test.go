package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/report/reporttest"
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

func TestEachBrokenRuleHasAPlayerAndTheKeysMoveTheOneInView(t *testing.T) {
	inCorridor := reporttest.Failing("", "never-reverses", reporttest.Corridor).Counterexample.Scene
	p := open(t, reporttest.Of(reporttest.Breaking(reporttest.Failing("a.py", "east-west-swapped", reporttest.Small), judge.Reverse, inCorridor)).HTML, "")
	stateOf := func(player int) string {
		return fmt.Sprintf(`document.querySelectorAll(".player")[%d].querySelector(".state").textContent`, player)
	}
	const marked = `[...document.querySelectorAll(".player")].map(e => e.matches(".current"))`
	p.expect(shown("section > h2"), "Where it breaks reverse | The room that fails")
	p.expect(marked, "true,false")
	p.expect(shown(".source .decides")+` + "."`, "look().")
	p.look("rules")

	p.do(chromedp.KeyEvent(kb.Home))
	p.expect(stateOf(0), "Move 0")
	p.expect(stateOf(1), "Move 3")
	p.eval(`document.querySelectorAll(".player")[1].scrollIntoView()`)
	p.expect(marked, "false,true")
	p.do(chromedp.KeyEvent(kb.End))
	p.expect(stateOf(1), "(stop)")
	p.expect(stateOf(0), "Move 0")

	p.eval(`document.querySelector(".scrub").focus({preventScroll: true})`)
	p.expect(marked, "true,false")
}

func TestTheBoardsOfAWideRoomEachGetTheWholeWidth(t *testing.T) {
	p := open(t, reporttest.Of(reporttest.Failing("a.py", "turns-right", gen.FromBytes([]byte{1, 47, 0, 20}))).HTML, "")
	p.expect(state, "Count")
	p.look("wide")
	p.do(chromedp.EmulateViewport(360, 640))
	p.expect(`[...document.querySelectorAll("canvas")].every(e => e.clientWidth > 300 && e.clientWidth <= 360)`, "true")
}
