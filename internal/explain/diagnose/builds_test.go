package diagnose

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestWhatOtherBuildsShow(t *testing.T) {
	type builds = map[source.Build]behaviour
	undefinedAt := func(line int) behaviour { return always(judge.Outcome{Status: 1, Line: line, Undefined: "index -1"}) }
	path := func(s *source.Compiled) { s.AbsolutePaths = []source.Token{s.At(2)} }
	writes := func(s *source.Compiled) { s.WrittenPaths = []source.Token{s.At(2)} }
	noReturn := func(s *source.Compiled) { s.NoReturn = []source.Mention{{Line: 4}, {Line: 8}} }
	uninitialised := func(s *source.Compiled) { s.Uninitialised = []source.Mention{{Name: "n", Line: 2}} }
	var calls atomic.Int64
	for why, c := range map[string]struct {
		program behaviour
		has     func(*source.Compiled)
		builds  builds
		want    string // the findings, and the line to look at
	}{
		"a path":                        {always(crash), path, builds{source.Build{}: right}, "absolute-path 1"},
		"a path that is not used":       {always(prints("x")), path, builds{source.Build{}: always(prints("x"))}, " 0"},
		"only the end of a path":        {always(prints("x")), path, builds{source.Build{}: always(crash)}, " 0"},
		"a path, and prints that vary":  {func(room.Room) judge.Outcome { return prints(strings.Repeat("x", int(calls.Add(1)))) }, path, builds{source.Build{}: right}, " 0"},
		"a path, with no build":         {always(crash), path, nil, " 0"},
		"an answer in a file":           {always(prints("")), writes, builds{source.Build{}: right}, "no-output 1"},
		"a log in a file":               {always(prints("")), writes, builds{source.Build{}: always(prints("x 1"))}, "no-output 0"},
		"a file beside the output":      {always(prints("x")), writes, builds{source.Build{}: right}, " 0"},
		"a missing return":              {always(crash), noReturn, builds{source.Build{Unoptimised: true}: right}, "missing-return 4"},
		"the second of two":             {always(crash), noReturn, builds{source.Build{Unoptimised: true}: right, source.Build{Sanitized: true}: undefinedAt(6)}, "missing-return 8"},
		"a warning, and another crash":  {always(crash), noReturn, builds{source.Build{Unoptimised: true}: always(crash)}, " 0"},
		"a warning, and a wrong answer": {always(prints("x")), noReturn, builds{source.Build{Unoptimised: true}: right}, " 0"},
		"undefined behaviour":           {always(crash), nil, builds{source.Build{Sanitized: true}: undefinedAt(6)}, "undefined-behaviour 6"},
		"the same, outside the source":  {always(crash), nil, builds{source.Build{Sanitized: true}: undefinedAt(0)}, " 0"},
		"only the line of a crash":      {always(crash), nil, builds{source.Build{Sanitized: true}: always(judge.Outcome{Status: 1, Line: 5})}, " 5"},
		"a crash of that build alone":   {always(prints("x")), nil, builds{source.Build{Sanitized: true}: always(judge.Outcome{Status: 1, Line: 5})}, " 0"},
		"a variable that matters":       {always(prints("x")), uninitialised, builds{source.Build{Sanitized: true}: always(prints("y")), source.Build{Sanitized: true, ZeroFilled: true}: right}, "uninitialised 2"},
		"a variable as a subscript":     {always(crash), uninitialised, builds{source.Build{Sanitized: true}: undefinedAt(6), source.Build{Sanitized: true, ZeroFilled: true}: undefinedAt(7)}, "undefined-behaviour uninitialised 6"},
		"a variable, and another cause": {always(prints("x")), uninitialised, builds{source.Build{Sanitized: true}: undefinedAt(6), source.Build{Sanitized: true, ZeroFilled: true}: undefinedAt(6)}, "undefined-behaviour 6"},
		"a variable, with no control":   {always(prints("x")), uninitialised, builds{source.Build{Sanitized: true}: always(prints("y"))}, " 0"},
		"no variable that is doubted":   {always(prints("x")), nil, builds{source.Build{Sanitized: true}: always(prints("y")), source.Build{Sanitized: true, ZeroFilled: true}: right}, " 0"},
		"a variable that does not":      {always(prints("x")), uninitialised, builds{source.Build{Sanitized: true}: always(prints("y")), source.Build{Sanitized: true, ZeroFilled: true}: always(prints("y"))}, " 0"},
	} {
		src, r := python(`open("/in.txt")`, c.builds), runner(c.program)
		if c.has != nil {
			c.has(src)
		}
		failure, _ := r.Once(trial.Attempt{Fresh: true})
		e := Evidence{Failure: failure, Source: src}
		Gather(t.Context(), r, &e, Scope{OneRoom: true})
		if got := Explain(e); fmt.Sprint(ids(got.Findings), " ", got.Line()) != c.want || len(e.Trials) != 1 || got.Observations != nil {
			t.Errorf("%s: got %+v and line %d, after %d rooms", why, got.Diagnosis, got.Line(), len(e.Trials))
		}
	}
}

func TestIdleStatementsArePointedOut(t *testing.T) {
	got := idleStatements(python("def turn():\n  d == 3\nturn\n", nil))
	if ids(got) != NotCalled+" "+OnlyCompares || got[0].Lines[0] != 3 || got[1].Lines[0] != 2 {
		t.Errorf("got %v", got)
	}
}

func TestAPassByLuckIsWarnedOf(t *testing.T) {
	for want, sanitized := range map[string]behaviour{
		"[]":                   right,
		"do not start at zero": oneTooMany,
		"at zero":              always(late),
		"start at zero":        always(judge.Outcome{Status: 1, Line: 3}),
		"On line 3":            always(judge.Outcome{Status: 1, Line: 3, Undefined: "index"}),
	} {
		src := python("", map[source.Build]behaviour{source.Build{Sanitized: true}: sanitized, source.Build{Sanitized: true, ZeroFilled: true}: right})
		without := Warnings(t.Context(), src, builtIn, time.Second)
		src.Uninitialised = []source.Mention{{Name: "n", Line: 2}}
		if got := fmt.Sprint(Warnings(t.Context(), src, builtIn, time.Second)); !strings.Contains(got, want) || without != nil {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := passesByLuck(source.Mention{}, always(crash).on(corridor)[0]); got != nil {
		t.Errorf("where the sanitizers do not work, got %v", got)
	}
}

func TestAVariableIsNotBlamedForOtherLuck(t *testing.T) {
	outOfBounds := always(judge.Outcome{Status: 1, Line: 3, Undefined: "index"})
	src := python("", map[source.Build]behaviour{source.Build{Sanitized: true}: outOfBounds, source.Build{Sanitized: true, ZeroFilled: true}: outOfBounds})
	src.Uninitialised = []source.Mention{{Name: "n", Line: 2}}
	if got := Warnings(t.Context(), src, builtIn, time.Second); got != nil {
		t.Errorf("got %v", got)
	}
}

func TestSanitizersThatCannotBeHadAreMentioned(t *testing.T) {
	for err, want := range map[error]bool{errors.New("cannot find -lasan"): true, errors.ErrUnsupported: false} {
		src := python("", nil)
		src.Rebuild = func(context.Context, string, source.Build) (judge.Solution, error) { return nil, err }
		if got := Explain(gathered(runner(always(crash)), src)).Observations; slices.Contains(got, message.NoSanitizers) != want {
			t.Errorf("%v: got %v", err, got)
		}
	}
}

func TestAFlakyProgramGetsNoName(t *testing.T) {
	var calls atomic.Int64
	e := gathered(runner(func(r room.Room) judge.Outcome { return prints(fast.Count(r) + 1 + int(calls.Add(1)%2)) }), nil)
	e.Minimal = true
	if got := Explain(e); ids(got.Findings) != Flaky || !got.Counterexample.Flaky || got.Counterexample.Minimal {
		t.Errorf("got %+v", got)
	}
}

func TestAHostThatDriftsCostsNoName(t *testing.T) {
	var calls atomic.Int64
	r := runner(oneTooMany)
	r.Warm = behaviour(func(r room.Room) judge.Outcome { return prints(fast.Count(r) + 1 + int(calls.Add(1)/50)) }).solution()
	if got := Explain(gathered(r, nil)); ids(got.Findings) != "start-counted-twice" || r.IsWarm() {
		t.Errorf("got %+v", got.Diagnosis)
	}
}

// watchedSource is of a program that looks on line 1 and marks on line 2. Its
// copy logs the right walk, and then ends as the program does.
func watchedSource(b behaviour) *source.Compiled {
	return python("g[y][x]\ng[y][x] = 2", map[source.Build]behaviour{source.Build{Logs: true}: func(r room.Room) judge.Outcome {
		o := b(r)
		oracle.Trace(r, func(s oracle.Step) {
			if ahead := s.Pose.Ahead(); s.Action == oracle.Turn {
				o.Log += fmt.Sprintf("0 %d\n1 %d\n", ahead.Row, ahead.Col)
			} else if s.Action == oracle.Clean {
				o.Log += fmt.Sprintf("2 %d\n3 %d\n", s.Pose.Row, s.Pose.Col)
			}
		})
		return o
	}})
}

func TestTheWalkIsGatheredOrTheReasonGiven(t *testing.T) {
	got := Explain(gathered(runner(oneTooMany), watchedSource(oneTooMany)))
	if c := got.Counterexample; c.Walk == nil || c.Walk.Modelled || c.Walk.Departure != judge.Miscounts || c.Larger == nil || got.Line() != 2 {
		t.Errorf("got %+v", c)
	}
	spins := unless(func(r room.Room) bool { return r == corridor }, always(late))
	slow := func(r room.Room) judge.Outcome { return judge.Outcome{Output: "0", Time: 1900 * time.Millisecond} }
	for why, c := range map[string]struct {
		behaviour
		src       *source.Compiled
		departure judge.Departure
		unseen    message.Text
	}{
		"right":              {right, watchedSource(right), "", message.Text{}},
		"it loops blindly":   {spins, watchedSource(spins), judge.Stuck, message.Text{}},
		"no subscripts":      {right, python("print(3)", nil), "", message.NothingToWatch},
		"no build of a copy": {right, python("g[y][x] = 2", nil), "", message.NothingToWatch},
		"too slow":           {slow, watchedSource(slow), "", message.TooSlowToWatch},
	} {
		s, err := Walk(t.Context(), runner(c.behaviour).Config, c.src, corridor)
		if err != nil || s.Unseen != c.unseen || s.Walk != nil && s.Walk.Departure != c.departure || (s.Walk == nil) == (c.unseen == message.Text{}) {
			t.Errorf("%s: got %+v (%v) and %v", why, s.Walk, s.Unseen, err)
		}
	}
}

func TestALargerRoomIsDrawnOnlyIfItShowsMore(t *testing.T) {
	walk := func(d judge.Departure, agreed int) *judge.Walk {
		w := walkOf(make([][2]int, agreed), nil)
		w.Departure, w.Agreed = d, agreed
		return w
	}
	for why, c := range map[string]struct {
		want        int
		here, there *judge.Walk
		drawn       bool
	}{
		"unseen here":           {3, nil, walk(judge.Stuck, 2), true},
		"no departure here":     {3, walk("", 3), walk(judge.Stuck, 2), true},
		"astray only there":     {3, walk(judge.Stuck, 2), walk(judge.GoesOn, 2), true},
		"it moves only there":   {1, walk(judge.Stuck, 1), walk(judge.Stuck, 2), true},
		"it marks only there":   {3, walk(judge.StopsEarly, 0), walk(judge.StopsEarly, 1), true},
		"astray in both":        {3, walk(judge.StopsEarly, 2), walk(judge.WrongCell, 2), false},
		"stuck in both":         {3, walk(judge.Stuck, 2), walk(judge.Stuck, 9), false},
		"it moves in neither":   {1, walk(judge.Stuck, 1), walk(judge.Stuck, 1), false},
		"no departure in there": {3, nil, walk("", 9), false},
	} {
		if _, larger := chooseScenes([]judge.Scene{{Want: c.want, Walk: c.here}, {Room: corridor, Walk: c.there}}, nil); (larger != nil) != c.drawn {
			t.Errorf("%s: got %+v", why, larger)
		}
	}
}

func TestAMissThatIsStillBeingConfirmedCountsAsAFailure(t *testing.T) {
	r := runner(always(late))
	missed, _ := r.Once(trial.Attempt{Room: corridor})
	r.Once(trial.Attempt{})
	missed.Unknown = false
	if got := (&gatherer{Evidence: &Evidence{Failure: missed}, runner: r}).trials(); got[0].Unknown || !got[1].Unknown {
		t.Errorf("got %+v", got)
	}
}

func TestARobotsWalkStandsInOnlyIfItShowsTheFault(t *testing.T) {
	for id, want := range map[string]bool{"never-moves": true, "turns-right": true, "counts-all-floor": false, "flood-fill": false, "reverses-once": false} {
		if got := modelledWalk(&robot(id).Robot, judge.NewScene(corridor, judge.Outcome{})); (got != nil) != want {
			t.Errorf("%s: got %+v", id, got)
		}
	}
}
