package report_test

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/testenv"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

var shots = flag.String("shots", "", "a folder for screenshots of the pages")

// A tab is a page open in headless Chromium.
type tab struct {
	testing.TB
	ctx context.Context
}

func open(t testing.TB, write func(io.Writer) error) tab {
	chromium, err := exec.LookPath("chromium")
	testenv.Need(t, err)
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, []byte(render(t, write)), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium), chromedp.WSURLReadTimeout(2*time.Minute), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(1100, 760), chromedp.Navigate("file://"+path))
	return p
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func (p tab) click(selector string) { p.do(chromedp.Click(chromedp.CSS(selector))) }

func (p tab) eval(expression string) string {
	p.Helper()
	got, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatal(err)
	}
	return got
}

// expect waits until an expression's value holds want.
func (p tab) expect(expression, want string) {
	p.Helper()
	for began := time.Now(); !strings.Contains(p.eval(expression), want); time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			p.Fatalf("%s is %q, want %q in it", expression, p.eval(expression), want)
		}
	}
}

// shown is an expression for the visible text of the elements that match.
func shown(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.innerText).join(" | ")`, selector)
}

// look checks the page on a desk and on a phone in dark mode.
func (p tab) look(name string) {
	p.Helper()
	for _, screen := range []struct {
		width, height int64
		scheme, paper string
	}{{360, 700, "dark", "rgb(18, 22, 30)"}, {1100, 760, "light", "rgb(255, 255, 255)"}} {
		p.do(chromedp.EmulateViewport(screen.width, screen.height))
		if _, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: screen.scheme}},
		}); err != nil {
			p.Fatal(err)
		}
		p.eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
		p.expect("getComputedStyle(document.body).backgroundColor", screen.paper)
		p.expect("document.documentElement.scrollWidth <= innerWidth", "true")
		if *shots != "" {
			png, err := chromedp.Run(p.ctx, chromedp.FullScreenshot(100))
			if err == nil {
				err = os.WriteFile(filepath.Join(*shots, name+"-"+screen.scheme+".png"), png, 0o666)
			}
			if err != nil {
				p.Fatal(err)
			}
		}
	}
}

func TestThePlayerByKeyboardAndMouse(t *testing.T) {
	p := open(t, reportOf(failing("wrong.py", "east-west-swapped", small)).HTML)
	state, rule := shown(".state"), shown("[aria-current] b")
	const parted = "Move 3 (clean): (2, 3) facing east, count 4 | Move 3: (2, 1) facing west, count 4"
	p.expect(state, parted)
	p.expect(rule, "2.1")
	p.look("check")

	p.do(chromedp.KeyEvent(kb.Home), chromedp.KeyEvent(kb.ArrowRight), chromedp.KeyEvent(kb.ArrowRight))
	p.expect(state, "Move 0 (turn): (1, 1) facing east")
	p.expect(rule, "2.1")
	p.do(chromedp.KeyEvent(kb.ArrowLeft))
	p.expect(state, "Move 0 (clean)")
	p.do(chromedp.KeyEvent("d"))
	p.expect(state, parted)
	p.do(chromedp.KeyEvent(" "))
	p.expect(shown(".play"), "Pause")
	p.expect(rule, "2.4")

	p.click(".first")
	p.expect(state, "Move 0 (start)")
	p.click(".scrub") // in its middle
	p.expect(`Math.abs(2 * document.querySelector(".scrub").value - document.querySelector(".scrub").max) <= 1`, "true")
	p.click(".part")
	p.expect(state, parted)
	p.click(".last")
	p.expect(state, "count 6")
	p.click(".play")
	p.click(".play")
	p.expect(shown(".play"), "Play")

	p.eval("navigator.clipboard.writeText = async text => window.copied = text")
	p.click(".copy")
	p.expect("window.copied", small.String())
}

func tracePage(w io.Writer) error { return report.Page(w, longestWalk(), report.Reworded) }

func TestTheLongestWalkPlaysToItsEnd(t *testing.T) {
	p, want := open(t, tracePage), oracle.Run(longestWalk())
	p.look("trace")
	p.eval(`document.querySelector(".speed").value = 2000`)
	p.click(".first")
	p.expect(shown(".state"), "Move 0")
	p.click(".play")
	p.expect(shown(".state"), fmt.Sprintf("Move %d (stop): %v, count %d", want.Moves(), want.Final, want.Count))
	p.expect(shown("[aria-current] b"), "2")
}

func TestAClassPageLeadsToEachFileAndKeepsTextAsText(t *testing.T) {
	p := open(t, class().HTML)
	p.expect(shown("h1"), "5 solutions:")
	p.expect(shown("#files a"), markup)
	p.look("class")
	p.click(`#bugs a[href="#file-1"]`)
	p.expect(shown("h1"), "김철수.py")
	p.expect(shown(".state"), "Move")
	p.look("large")
	p.click(`#file-1 a[href="#overview"]`)
	p.click(`#files a[href="#file-0"]`)
	for _, place := range []string{"h1", "pre", ".finding"} {
		p.expect(shown(place), markup)
	}
	p.expect(`[window.hacked, document.images.length, document.scripts.length, performance.getEntriesByType("resource").length]`, ",0,1,0")
}

// BenchmarkPlayer reports how many frames a second the page draws near the end of the longest walk.
func BenchmarkPlayer(b *testing.B) {
	p := open(b, tracePage)
	for b.Loop() {
		p.eval("(async () => { for (let i = 0; i < 60; i++) { current.show(current.last - i); await new Promise(requestAnimationFrame) } })()")
	}
	b.ReportMetric(60*float64(b.N)/b.Elapsed().Seconds(), "frames/s")
}
