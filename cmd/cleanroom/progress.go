package main

import (
	"cmp"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A progressLine rewrites one line of standard error, if that is a terminal.
type progressLine struct {
	locale message.Locale
	latest atomic.Pointer[message.Text]
}

func (p *progressLine) update(doing message.Text) { p.latest.Store(&doing) }

// show keeps the line up to date until the function that it returns is called, which clears it.
func (p *progressLine) show() (erase func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return func() {}
	}
	stop := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		for width := 0; ; {
			select {
			case <-stop:
				fmt.Fprintf(os.Stderr, "\r%*s\r", width+len("^C"), "")
				return
			case <-time.After(100 * time.Millisecond):
				line := cmp.Or(p.latest.Load(), &message.Building).In(p.locale)
				width = max(width, runewidth.StringWidth(line))
				fmt.Fprint(os.Stderr, "\r"+runewidth.FillRight(line, width))
			}
		}
	})
	return func() { close(stop); showing.Wait() }
}
