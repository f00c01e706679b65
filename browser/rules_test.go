package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/report/reporttest"
)

// This file tries a page on which a broken rule has a room of its own.

func breaking(id judge.RuleID) judge.Result {
	inCorridor := reporttest.Failing("", "never-reverses", reporttest.Corridor).Counterexample.Scene
	return reporttest.Breaking(reporttest.Failing("a.py", "east-west-swapped", reporttest.Small), id, inCorridor)
}

// within is an expression for an element of the first player or of the second.
func within(player int, selector string) string {
	return fmt.Sprintf(`document.querySelectorAll(".player")[%d].querySelector(%q)`, player, selector)
}

func stateOf(player int) string { return within(player, ".state") + ".textContent" }

const hasTheKeys = `[...document.querySelectorAll(".player")].map(e => e.matches(".current"))`

func TestTheFailingRoomComesFirstAndEachRoomIsLabelled(t *testing.T) {
	p := open(t, reporttest.Of(breaking(judge.Reverse)).HTML, "")
	p.expect(state, "Count")
	p.expect(shown(".scene h2"), message.FailingRoom.Error()+" | "+message.RoomOfRule(message.Rules["reverse"]).Error())
	p.expect(within(0, ".room h3")+".textContent", message.InputThatFails.Error())
	p.expect(within(1, ".room h3")+".textContent", "reverse")
	p.eval("navigator.clipboard.writeText = async text => window.copied = text")
	p.click(".copy")
	p.expect("window.copied", reporttest.Small.String())
	p.look("rules")
}

func TestARuleIsALinkToItsPlayer(t *testing.T) {
	p := open(t, reporttest.Of(breaking(judge.Reverse)).HTML, "")
	p.expect(hasTheKeys, "true,false")
	p.click("a.rule")
	p.expect(hasTheKeys, "false,true")
	p.expect("inView(current) > 0.9", "true")
}

func TestTheRoomOfTheCountShowsWhatWasPrinted(t *testing.T) {
	p := open(t, reporttest.Of(breaking(judge.Count)).HTML, "")
	p.expect(shown("#file-0-count .story"), "The answer is 3, but your program prints 6.")
}

func TestTheMarkedLinesAreInViewWhenAPlayerOpens(t *testing.T) {
	failure := breaking(judge.Reverse)
	failure.Source += strings.Repeat("pass\n", 200)
	failure.Suspects[0].Line = 150
	p := open(t, reporttest.Of(failure).HTML, "")
	p.expect(state, "Count")
	p.expect(`[...document.querySelectorAll(".source .marked")].map(line => {
		const pane = line.parentElement.getBoundingClientRect(), own = line.getBoundingClientRect();
		return pane.top <= own.top && own.bottom <= pane.bottom;
	})`, "true,true")
}

func TestTheKeysMoveOnlyThePlayerInView(t *testing.T) {
	p := open(t, reporttest.Of(breaking(judge.Reverse)).HTML, "")
	p.expect(hasTheKeys, "true,false")
	p.eval(within(0, ".stage") + ".scrollIntoView()")
	p.do(chromedp.KeyEvent(kb.Home))
	p.expect(stateOf(0), "Move 0")
	p.expect(stateOf(1), "Move 2")

	p.eval(within(1, ".stage") + ".scrollIntoView()")
	p.expect(hasTheKeys, "false,true")
	p.do(chromedp.KeyEvent(kb.End))
	p.expect(stateOf(1), "(stop)")
	p.expect(stateOf(0), "Move 0")

	p.eval(within(0, ".scrub") + ".focus({preventScroll: true})")
	p.expect(hasTheKeys, "true,false")
}

// isTaken is an expression that presses a key, and says whether the page has kept it from the browser.
func isTaken(code string) string {
	const press = `!document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {code: %q, bubbles: true, cancelable: true}))`
	return fmt.Sprintf(press, code)
}

func TestTheKeysAreLeftToThePageAButtonAndTheSource(t *testing.T) {
	p := open(t, reporttest.Of(breaking(judge.Reverse)).HTML, "")
	p.expect(state, "Count")
	expectTaken := func(where, want string) {
		for _, code := range []string{"Space", "End", "ArrowLeft", "ArrowRight"} {
			if got := p.eval(isTaken(code)); got != want {
				t.Errorf("%s, %s is taken: %s, want %s", where, code, got, want)
			}
		}
	}
	p.do(chromedp.EmulateViewport(1100, 300))
	p.eval("scrollTo(0, 0)")
	expectTaken("with no player in view", "false")

	p.do(chromedp.EmulateViewport(1100, 760))
	p.eval(within(0, ".stage") + ".scrollIntoView()")
	expectTaken("with one in view", "true")
	for _, selector := range []string{".next", ".copy", ".source"} {
		p.eval(within(0, selector) + ".focus({preventScroll: true})")
		expectTaken("in "+selector, "false")
	}
}

func TestStartingOnePlayerStopsTheOther(t *testing.T) {
	p := open(t, reporttest.Of(breaking(judge.Reverse)).HTML, "")
	p.expect(state, "Count")
	start := func(player int) string {
		return fmt.Sprintf("%s.click(), %s.click()", within(player, ".first"), within(player, ".play"))
	}
	if got, want := p.eval(start(0)+", "+start(1)+", "+shown(".play")), "Play | Pause"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAKoreanPageNamesItsEditsInKorean(t *testing.T) {
	rep := reporttest.Of(reporttest.Mended(breaking(judge.Reverse), "look(n)", "look(m)"))
	rep.Locale = message.Korean
	p := open(t, rep.HTML, "")
	p.click(".fix summary")
	p.expect(shown(".fix p"), message.Name("n-for-m").In(message.Korean)+": ")
	p.expect(`/n-for-m|flag-reset|east-west-swapped/.test(document.body.innerText)`, "false")
}
