package watch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestALogIsReadAsEachLanguageWritesIt(t *testing.T) {
	sites := []site{{keys: make([]span, 2)}, {keys: make([]span, 1)}}
	log := "0 1\n1 2\n" + "1 4\n0 \"-3\"\n" + "0 9\n0 5\n1 6\n" + "2 (7, 8)\n2 9\n" + "2 \n5 1\n-2 1\n2 1"
	want := []access{{0, key{a: 1, b: 2}}, {0, key{a: -3, b: 4}}, {0, key{a: 5, b: 6}}, {1, key{a: 7, b: 8}}, {1, key{a: 9, flat: true}}}
	if got := parse(log, sites); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEndings(t *testing.T) {
	const writesOutside, writesWall, looksAgain = "4 5\n5 10\n", "4 0\n5 0\n", "2 1\n3 1\n"
	crash, late := judge.Outcome{Status: 1, Line: marks + 1}, judge.Outcome{Exceeded: judge.Time}
	loop, overflow := strings.Repeat(looksAgain, 300), judge.Outcome{Status: 1, Overflow: true, Line: 9}
	full := judge.Outcome{Status: 1, LogFull: true}
	overflowThere := judge.Outcome{Status: 1, Overflow: true, Line: marks + 1}
	for why, c := range map[string]struct {
		original, copy judge.Outcome
		logged         string
		longer         bool
		want           string
	}{
		"it goes on":                             {judge.Outcome{Output: "4"}, judge.Outcome{Output: "4"}, writesWall, false, "goes-on 4"},
		"a write outside cleans nothing":         {judge.Outcome{Output: "4"}, judge.Outcome{Output: "4"}, writesOutside, false, "miscounts 3"},
		"nor does a write that throws":           {crash, crash, writesWall, false, "crashes 3"},
		"but one that overflows the stack does":  {overflowThere, overflowThere, writesWall, false, "goes-on 4"},
		"a write before the crash does":          {judge.Outcome{Status: 1, Line: 9}, judge.Outcome{Status: 1, Line: 9}, writesWall, false, "goes-on 4"},
		"a crash at no known line":               {judge.Outcome{Signal: "SIGSEGV"}, judge.Outcome{Signal: "SIGSEGV"}, writesOutside, false, "crashes 3"},
		"a thread dies":                          {judge.Outcome{Line: 9}, judge.Outcome{Line: 9}, "", false, "crashes 3"},
		"the logger takes a frame":               {overflow, judge.Outcome{Status: 1, Overflow: true, Line: 8}, "", false, "crashes 3"},
		"endless recursion":                      {overflow, judge.Outcome{Status: 1}, loop, false, "stuck 3"},
		"a loop that touches nothing":            {late, late, "", true, "stuck 3"},
		"a loop that only tests":                 {late, full, strings.Repeat("15 0\n", 30_000), false, "stuck 3"},
		"a full log that has left the rules":     {late, full, writesWall, false, "goes-on 4"},
		"a full log that has not":                {late, full, "", false, message.WalkTooLong.Error()},
		"a copy that loops, unlike the original": {crash, late, "", true, message.WalkTooLong.Error()},
		"a copy that is only slow":               {late, late, "", false, message.WalkTooLong.Error()},
		"a loop that throws in the end":          {crash, judge.Outcome{Status: 1}, loop, false, message.WalkTooLong.Error()},
		"only the copy loops":                    {judge.Outcome{Output: "3"}, late, loop, false, message.CopyDiffers.Error()},
		"the copy prints another number":         {judge.Outcome{Output: "4"}, judge.Outcome{Output: "5"}, "", false, message.CopyDiffers.Error()},
		"the copy crashes elsewhere":             {crash, judge.Outcome{Status: 1, Line: 9}, "", false, message.CopyDiffers.Error()},
		"only the copy crashes":                  {judge.Outcome{Output: "4"}, judge.Outcome{Output: "4", Status: 1}, "", false, message.CopyDiffers.Error()},
		"it is right, so we have misread":        {judge.Outcome{Output: "3"}, judge.Outcome{Output: "3"}, writesWall, false, message.MarksUnseen.Error()},
	} {
		p := program{key: plain}
		rec := p.record(corridor)
		c.copy.Log = rec.Runs[corridor].Log + c.logged
		rec.Runs[corridor] = c.copy
		if c.longer {
			rec.Longer = c.copy
		}
		s := rec.Scenes(answer, p.trial(Room), trial.New(trial.Attempt{Room: corridor}, c.original))[1]
		got := s.Unseen.Error()
		if s.Walk != nil {
			got = fmt.Sprint(s.Walk.Departure, " ", len(s.Walk.Cleaned()))
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", why, got, c.want)
		}
	}
}

func TestTheCourseHasTheTestsBetweenTheTouches(t *testing.T) {
	p := program{key: plain}
	rec := p.record(corridor)
	o := rec.Runs[corridor]
	o.Log = "20 1\n" + o.Log + "21 0\n" // lines 6 and 7, after seven sites
	rec.Runs[corridor] = o
	w := rec.Scenes(answer, p.trial(Room), p.trial(corridor))[1].Walk
	first, last := judge.Event{Touch: judge.Touch{Line: 6}, Tests: true, Held: true}, judge.Event{Touch: judge.Touch{Line: 7}, Tests: true}
	if w.Course[0] != first || w.Course[1].Touch != w.Touches[0] || w.Course[len(w.Course)-1] != last || w.Departure != "" {
		t.Errorf("got %+v", w)
	}
}

func TestAProgramThatNeverLooksHasThePlainLayoutIfItMarksItsStartFirst(t *testing.T) {
	for off, want := range []string{"[(1, 2) (0, 2)]", "[]"} {
		run := func(r room.Room) judge.Outcome {
			at := r.Start()
			return judge.Outcome{Output: "2", Log: fmt.Sprintf("0 %d\n1 %d\n0 %d\n1 %[2]d\n", at.Row+off, at.Col, at.Row+off-1)}
		}
		rec := experimentsOn([]site{{table: "done", line: 1, writes: true, keys: make([]span, 2)}}, run)
		rec.Runs[corridor] = run(corridor)
		s := rec.Scenes(answer, trial.New(trial.Attempt{Room: Room}, run(Room)), trial.New(trial.Attempt{Room: corridor}, run(corridor)))[1]
		if got := fmt.Sprint(cmp.Or(s.Walk, &judge.Walk{}).Cleaned()); got != want {
			t.Errorf("%d rows off: got %s, want %s", off, got, want)
		}
	}
}

func TestMarksThatAreHiddenOrKeptAnotherWayGiveNoWalk(t *testing.T) {
	for _, p := range []program{
		{hidesMarks: true}, {hidesMarks: true, neverReverses: true}, {visited: true, turn: 2, visitedKey: claimed["transposed"]},
	} {
		p.key = plain
		if p.scene(open4x5).Walk != nil || p.scene(open4x5).Unseen != message.MarksUnseen {
			t.Errorf("%+v: got %+v", p, p.scene(open4x5))
		}
	}
}

func TestSignsOfMarksThatAreNotSeen(t *testing.T) {
	start, beside, far := judge.Cell{Row: 1, Col: 2}, judge.Touch{Cell: judge.Cell{Row: 1, Col: 1}}, judge.Touch{Cell: judge.Cell{Row: 1, Col: 0}}
	first, wrong := judge.Touch{Cell: start, Cleans: true}, trial.Trial{Want: 3}
	for why, c := range map[string]struct {
		reader
		walk    judge.Walk
		trial   trial.Trial
		printed int
		want    bool
	}{
		"no marks, and it loops":            {reader{marksNothing: true}, judge.Walk{Touches: []judge.Touch{beside}, Round: []judge.Touch{beside}}, wrong, 0, true},
		"no marks, in a tiny room":          {reader{marksNothing: true}, judge.Walk{Touches: []judge.Touch{beside}}, trial.Trial{Want: 2}, 0, true},
		"no marks, and yet it ends":         {reader{marksNothing: true}, judge.Walk{Touches: []judge.Touch{beside}}, wrong, 0, false},
		"no marks here, but some elsewhere": {reader{}, judge.Walk{Touches: []judge.Touch{beside}}, wrong, 0, true},
		"no touches":                        {reader{}, judge.Walk{}, wrong, 0, false},
		"it counts more, without moving":    {reader{}, judge.Walk{Touches: []judge.Touch{first, beside}, Departure: judge.StopsEarly}, wrong, 2, true},
		"it counts more, and has moved":     {reader{}, judge.Walk{Touches: []judge.Touch{first, far}, Departure: judge.StopsEarly}, wrong, 2, false},
		"it counts just what it marks":      {reader{}, judge.Walk{Touches: []judge.Touch{first, far}, Departure: judge.StopsEarly}, wrong, 1, true},
	} {
		if got := c.seesAllMarks(&c.walk, c.trial, rules.Ending{Printed: c.printed, HasAnswer: true}); got != c.want {
			t.Errorf("%s: got %t", why, got)
		}
	}
}

func TestASourceThatMayHideItsMarks(t *testing.T) {
	for text, want := range map[string]string{"g[r][c] = 2": "true false", "g[r][c]; s.put(k)": "true true", "g[r][c]; bits |= 1": "true true", "f(x)": "false false"} {
		if c, ok := NewCopy(&source.Compiled{File: source.Kotlin.Read(text)}); fmt.Sprint(ok, c.hides) != want {
			t.Errorf("%s: got %t and %t", text, ok, c.hides)
		}
	}
}
