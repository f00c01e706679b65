package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
)

// A progressLine rewrites one line of standard error, if that is a terminal.
type progressLine struct {
	enabled bool
	locale  message.Locale

	mu    sync.Mutex
	last  check.Progress
	shown time.Time
	width int
}

func (c *console) newProgressLine() *progressLine {
	return &progressLine{enabled: term.IsTerminal(int(os.Stderr.Fd())), locale: c.locale}
}

var phases = map[hunt.Phase]message.Text{
	hunt.Confirming: message.Confirming, hunt.Shrinking: message.Shrinking, hunt.Diagnosing: message.Diagnosing, hunt.Scoring: message.Scoring,
}

func (p *progressLine) update(now check.Progress) {
	if !p.enabled {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Done == p.last.Done && now.Phase == p.last.Phase && time.Since(p.shown) < 100*time.Millisecond {
		return
	}
	text := phases[now.Phase]
	switch {
	case now.Of > 1:
		text = message.SolutionsDone(now.Done, now.Of)
	case !now.Built:
		text = message.Building
	case now.Phase == hunt.Searching:
		text = message.RoomsPassed(now.Passed)
	}
	line := text.In(p.locale)
	p.last, p.shown, p.width = now, time.Now(), max(p.width, runewidth.StringWidth(line))
	fmt.Fprint(os.Stderr, "\r"+runewidth.FillRight(line, p.width))
}

func (p *progressLine) clear() {
	if p.width > 0 {
		fmt.Fprintf(os.Stderr, "\r%*s\r", p.width+len("^C"), "")
	}
}
