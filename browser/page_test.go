package browser

import (
	"fmt"
	"io"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/watch"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/report/reporttest"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

const parted = "Count 4. Move 3 (forward): (2, 3) facing east | Count 4. Line 2 cleans (2, 1)"

var state, rule, line = shown(".state"), shown(".rules [aria-current] b"), shown(".source [aria-current]")

func wrongPage(w io.Writer) error {
	return reporttest.Of(reporttest.Failing("wrong.py", "east-west-swapped", reporttest.Small)).HTML(w)
}

func TestThePlayerByKeyboardAndMouse(t *testing.T) {
	p := open(t, wrongPage, "")
	p.expect(state, parted)
	p.expect(rule, "2.1")
	p.expect(line, "mark()")
	p.look("check")

	p.do(chromedp.KeyEvent(kb.Home), chromedp.KeyEvent(kb.ArrowRight))
	p.expect(state, "Move 0 (turn): (1, 1) facing east")
	p.expect(line, "look()")
	p.do(chromedp.KeyEvent(kb.ArrowLeft))
	p.expect(state, "Move 0 (clean)")
	p.do(chromedp.KeyEvent("d"))
	p.expect(state, parted)
	p.do(chromedp.KeyEvent(" "))
	p.expect(shown(".play"), "Pause")
	p.expect(rule, "2.4")

	p.click(".first")
	p.expect(state, "Move 0 (clean)")
	p.click(".scrub") // in its middle
	p.expect(`Math.abs(2 * document.querySelector(".scrub").value - document.querySelector(".scrub").max) <= 1`, "true")
	p.click(".part")
	p.expect(state, parted)
	p.click(".last")
	p.expect(state, "Count 6")
	p.click(".play")
	p.click(".play")
	p.expect(shown(".play"), "Play")

	p.eval("navigator.clipboard.writeText = async text => window.copied = text")
	p.click(".copy")
	p.expect("window.copied", reporttest.Small.String())
	p.expect(shown(".copy"), "Copied")
	p.expect(shown(".copy")+` + "."`, "Copy.")
}

func TestTheKeysWorkAfterAClickAndInAnyLayout(t *testing.T) {
	p := open(t, wrongPage, "")
	p.expect(state, parted)
	p.click(".first")
	p.do(chromedp.KeyEvent(" "))
	p.expect(shown(".play"), "Pause")
	p.do(chromedp.KeyEvent(kb.End))
	p.expect(state, "Count 6")
	p.eval(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "ㅇ", code: "KeyD", bubbles: true}))`)
	p.expect(state, parted)
}

func TestBeforeTheDifferenceTheBoardsShowOneCount(t *testing.T) {
	p := open(t, reporttest.Of(reporttest.Failing("a.py", "never-reverses", watch.Room)).HTML, "")
	p.expect(state, "Count")
	p.expect(`(() => {
		const counts = [];
		for (let step = 0; step <= current.last; step++) {
			current.show(step);
			counts.push(new Set([...document.querySelectorAll(".state")].map(e => e.textContent.split(".")[0])).size);
		}
		return current.difference > 5 && counts.indexOf(2) > current.difference;
	})()`, "true")
}

func TestTheBoardsHaveNumbers(t *testing.T) {
	p := open(t, wrongPage, "")
	p.expect(state, parted)
	p.expect(`(() => {
		const drawn = [];
		CanvasRenderingContext2D.prototype.fillText = text => drawn.push(text);
		current.show();
		return drawn.join(" ");
	})()`, "0 1 2 3 0 1 2 3 4 ")
}

func tracePage(w io.Writer) error {
	t := report.Trace{Scene: judge.Scene{Room: reporttest.Longest()}, Wording: message.RewordedRules}
	t.Want = oracle.Trace2023(t.Room, func(s oracle.Step) { t.Rules = append(t.Rules, s) }).Count
	return t.HTML(w)
}

func TestTheLongestWalkPlaysToItsEnd(t *testing.T) {
	p, want := open(t, tracePage, ""), oracle.Run(reporttest.Longest())
	p.expect(state, "Move")
	p.look("trace")
	p.eval(`document.querySelector(".speed").value = 2000`)
	p.click(".first")
	p.expect(state, "Move 0")
	p.click(".play")
	p.expect(state, fmt.Sprintf("Count %d. Move %d (stop): %v", want.Count, want.Moves(), want.Final))
	p.expect(rule, "2")
}

func TestAClassPageLeadsToEachFileAndKeepsTextAsText(t *testing.T) {
	p := open(t, reporttest.Class().HTML, "")
	p.expect(shown("h1"), "5 solutions:")
	for _, place := range []string{"#files a", "#skipped td"} {
		p.expect(shown(place), reporttest.Markup)
	}
	p.expect(shown("#bugs td:first-child")+` + "."`, "absolute-path | east-west-swapped.")
	p.expect(shown("#broken td")+` + "."`, "turn | 1 | ")
	p.look("class")
	p.click(`#unnamed a[href="#file-1"]`)
	p.expect(shown("h1"), "김철수.py")
	p.expect(state, "Move")
	p.click(`#file-1 a[href="#overview"]`)
	p.click(`#files a[href="#file-0"]`)
	for _, place := range []string{"h1", "pre", ".finding", ".lines", ".source"} {
		p.expect(shown(place), reporttest.Markup)
	}
	p.expect(`[window.hacked, document.images.length, document.scripts.length, performance.getEntriesByType("resource").length]`, ",0,1,0")
}

func TestALinkOpensAFileWhoseControlsFitAPhone(t *testing.T) {
	rep := reporttest.Class()
	rep.Locale = message.Korean
	p := open(t, rep.HTML, "#file-1")
	p.expect(state, "번째 이동")
	p.look("large")
	p.do(chromedp.EmulateViewport(360, 640))
	p.eval(`document.querySelector("#file-1 .boards").scrollIntoView()`)
	p.expect(`[...document.querySelectorAll("#file-1 canvas, #file-1 .controls")].every(e => e.getBoundingClientRect().bottom <= innerHeight)`, "true")
}

func TestAClassTableOnAPhoneBreaksNoWordAndIsInKorean(t *testing.T) {
	failure := reporttest.Failing("2학년/3반/20261234_김철수/로봇_청소기_최종.py", "heading-north-south-misread", reporttest.Small)
	failure = reporttest.Breaking(failure, judge.Start, failure.Counterexample.Scene)
	failure.Score = &judge.Score{Passed: 3, Of: 55}
	rep := reporttest.Of(failure, failure)
	p := open(t, rep.HTML, "")
	p.do(chromedp.EmulateViewport(360, 640))
	p.expect(`[...document.querySelectorAll("#files td:not(:first-child)")].every(e => e.offsetHeight < 30 && e.getBoundingClientRect().right <= 360)`, "true")

	rep.Locale = message.Korean
	p = open(t, rep.HTML, "")
	p.expect(shown("#files td"), "3/55 | 시작 | 시작 방향 남북 혼동")
	p.expect(shown(".tally td:first-child"), "시작 | 시작 방향 남북 혼동")
	p.look("korean")
}

func TestAllFilesReturnsToWhereTheReaderWas(t *testing.T) {
	failure := reporttest.Failing("a.py", "turns-right", reporttest.Small)
	p := open(t, reporttest.Of(slices.Repeat([]judge.Result{failure}, 60)...).HTML, "")
	p.eval(`document.querySelector('#files a[href="#file-50"]').scrollIntoView()`)
	was := p.eval("scrollY")
	p.click(`#files a[href="#file-50"]`)
	p.expect(state, "Move")
	p.click(`#file-50 a[href="#overview"]`)
	p.expect("scrollY > 1000 && Math.abs(scrollY - "+was+") < 50", "true")
}

// BenchmarkPlayer reports how many frames a second the page draws near the end of the longest walk.
func BenchmarkPlayer(b *testing.B) {
	p := open(b, tracePage, "")
	p.expect(state, "Move")
	for b.Loop() {
		p.eval("(async () => { for (let i = 0; i < 60; i++) { current.show(current.last - i); await new Promise(requestAnimationFrame) } })()")
	}
	b.ReportMetric(60*float64(b.N)/b.Elapsed().Seconds(), "frames/s")
}

func TestTheEditIsFoldedUntilItIsAskedFor(t *testing.T) {
	result := reporttest.Mended(reporttest.Failing("wrong.py", "east-west-swapped", reporttest.Small), "if x < n and "+reporttest.Markup, "if x < m:")
	p := open(t, reporttest.Of(result).HTML, "")
	p.expect(shown(".fix summary"), "Show an edit")
	p.expect(shown(".diff")+` + "nothing"`+` === "nothing"`, "true")
	p.eval(`document.querySelector(".fix summary").focus()`)
	p.do(chromedp.KeyEvent(" ")) // which the player must leave alone
	p.expect(shown(".diff del"), "-   1 | if x < n and "+reporttest.Markup)
	p.expect(shown(".diff ins"), "+     | if x < m:")
	p.expect(shown(".play"), "Play")
	p.expect("window.hacked", "undefined")
	p.look("edit")
}
