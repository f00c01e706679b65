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

func TestWhereTheMovesPart(t *testing.T) {
	at := func(col int) judge.Cell { return judge.Cell{Row: 1, Col: col} }
	cleans := func(col int) judge.Touch { return judge.Touch{Cell: at(col), Cleans: true} }
	looks := func(col int) judge.Touch { return judge.Touch{Cell: at(col)} }
	// The rules clean three cells eastwards, turn, back up twice, and stop.
	rules := []frame{
		{at(1), false, true}, {at(2), true, true}, {at(3), true, true},
		{at(3), false, false}, {at(2), true, false}, {at(1), true, false}, {at(1), false, false},
	}
	// walk cleans those three rightly, and then makes some more touches.
	walk := func(d judge.Departure, more ...judge.Touch) judge.Walk {
		touches := append([]judge.Touch{cleans(1), cleans(2), cleans(3)}, more...)
		return judge.Walk{Departure: d, Agreed: 3, Touches: touches}
	}
	for why, c := range map[string]struct {
		judge.Walk
		want []int
	}{
		"it keeps to the rules":      {walk(""), nil},
		"it only miscounts":          {walk(judge.Miscounts), nil},
		"it crashes at once":         {walk(judge.Crashes, looks(4)), []int{4, 4}},
		"it backs up once, and dies": {walk(judge.Crashes, looks(1)), []int{5, 4}},
		"it looks far ahead":         {walk(judge.Crashes, looks(4), looks(5), looks(6)), []int{4, 4}},
		"it cleans one more":         {walk(judge.GoesOn, looks(4), cleans(4)), []int{6, 4}},
	} {
		if got := parting(judge.Scene{Walk: &c.Walk}, rules); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", why, got, c.want)
		}
	}
}
