package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// A progressLine rewrites one line of standard error, if that is a terminal.
type progressLine struct {
	enabled bool

	mu    sync.Mutex
	done  int
	shown time.Time
	width int
}

func newProgressLine() *progressLine {
	return &progressLine{enabled: term.IsTerminal(int(os.Stderr.Fd())), done: -1}
}

func (p *progressLine) update(done, of, rooms int) {
	if !p.enabled {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if done == p.done && time.Since(p.shown) < 100*time.Millisecond {
		return
	}
	text := "checking"
	if of > 1 {
		text += fmt.Sprintf(": %d of %d solutions done", done, of)
	} else if rooms > 0 {
		text += fmt.Sprintf(": %d rooms passed", rooms)
	}
	p.done, p.shown, p.width = done, time.Now(), max(p.width, len(text))
	fmt.Fprintf(os.Stderr, "\r%-*s", p.width, text)
}

func (p *progressLine) clear() {
	if p.width > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", p.width+len("^C"), "")
	}
}
