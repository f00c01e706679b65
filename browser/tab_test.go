// Package browser tries the pages in Chromium. It is a module of its own, so
// that users of cleanroom do not depend on a browser's driver.
package browser

import (
	"bytes"
	"context"
	"errors"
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

	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
)

var shots = flag.String("shots", "", "a folder for screenshots of the pages")

// A tab is a page open in headless Chromium.
type tab struct {
	testing.TB
	ctx context.Context
}

// open shows a page, at an address that ends in the fragment.
func open(t testing.TB, write func(io.Writer) error, fragment string) tab {
	chromium, err := exec.LookPath("chromium")
	testenv.Need(t, err)
	path := filepath.Join(t.TempDir(), "page.html")
	var page bytes.Buffer
	if err := errors.Join(write(&page), os.WriteFile(path, page.Bytes(), 0o600)); err != nil {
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
	p.do(chromedp.EmulateViewport(1100, 760), chromedp.Navigate("file://"+path+fragment))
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
		if time.Since(began) > 40*time.Second {
			p.Fatalf("%s is %q, want %q in it", expression, p.eval(expression), want)
		}
	}
}

// shown is an expression for the visible text of the elements that match.
func shown(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.innerText).join(" | ")`, selector)
}

// faintText is an expression for the first visible text whose contrast with its background is under WCAG's 4.5, or "none.".
const faintText = `(() => {
	const luminance = colour => colour.match(/[\d.]+/g).slice(0, 3).map(v => v / 255)
		.map(v => v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4)
		.reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05);
	const behind = e => getComputedStyle(e).backgroundColor === "rgba(0, 0, 0, 0)" ? behind(e.parentElement) : getComputedStyle(e).backgroundColor;
	const isFaint = e => [null, "::marker"].some(part => Math.abs(Math.log(luminance(getComputedStyle(e, part).color) / luminance(behind(e)))) < Math.log(4.5));
	const hasText = e => [...e.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim());
	return [...document.querySelectorAll("main *")].find(e => e.checkVisibility() && hasText(e) && isFaint(e))?.outerHTML ?? "none.";
})()`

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
		p.expect(faintText, "none.")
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
