package report

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

func TestAReplayHasAFrameForEachStep(t *testing.T) {
	s := judge.NewScene(gen.FromBytes([]byte{0, 1, 0, 0, 2}), judge.Outcome{}) // a corridor of two
	// Each frame is shown by its action's first letter, in upper case if it cleans, and by "+" if it moves.
	frames := func() (text string) {
		r := newReplay(s, message.English)
		for _, frame := range slices.Concat(r.Walks...) {
			l := r.Labels[frame[2]]
			letter := cmp.Or(l.Action, "program")[:1]
			text += map[bool]string{true: strings.ToUpper(letter), false: letter}[l.Cleans] + map[bool]string{true: "+"}[l.Moves]
		}
		return text
	}
	if got := frames(); got != "sCtf+Cttttr+tttts" {
		t.Errorf("alone, got %s", got)
	}
	s.Walk = &judge.Walk{Touches: []judge.Touch{{Cleans: true}, {}}}
	if got := frames(); got != "CtF+ttttr+ttttsPpp" {
		t.Errorf("beside a program, got %s", got)
	}
}
