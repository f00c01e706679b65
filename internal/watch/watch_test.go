package watch

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/source"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A program is a robot, with a way of keeping its grid, that logs as a watched copy would.
type program struct {
	key func(r room.Room, row, col int) []int // nil for the plain layout

	// These are all right.
	readsCells   bool // one by one, so that its reading is seen
	looksRound   bool // at all four neighbours before it turns
	listsDirt    bool // likewise, in the order of its turns, and then chooses without looking again
	visited      bool // keeps its marks in a second table
	hasTable     bool // looks its turns up in another table
	countsFirst  bool // begins at 1, and leaves the start unmarked
	marksLeaving bool

	// These are faults.
	turn          int // added to the usual turn
	startOff      int // added to r and c
	swapsStart    bool
	neverReverses bool
	staysPut      bool // when it should reverse
	miscount      int
	hidesMarks    bool
	visitedKey    func(r room.Room, row, col int) []int // if it differs from key
}

// The sites of a program. Each is on the line after its number.
const (
	reads = iota
	looks
	marks
	testsBehind
	looksVisited
	marksVisited
	turnsTable
)

func (p program) sites() (all []site) {
	for i, table := range []string{"g", "g", "g", "g", "visited", "visited", "turns"} {
		all = append(all, site{table: table, line: i + 1, writes: i == reads || i == marks || i == marksVisited, keys: make([]span, len(p.key(Room, 0, 0)))})
	}
	all[turnsTable].keys = make([]span, 2)
	return all
}

// run returns the outcome with its log, and the cells that were truly cleaned.
func (p program) run(r room.Room) (o judge.Outcome, cleaned []judge.Cell) {
	var log strings.Builder
	left := 600 // touches since the last new cell, which stand for a deadline
	write := func(site int, keys ...int) {
		for k, key := range keys {
			fmt.Fprintln(&log, 2*site+k, key)
		}
		left--
	}
	touch := func(site int, at room.Pose) {
		if site >= looksVisited && p.visitedKey != nil {
			write(site, p.visitedKey(r, at.Row, at.Col)...)
		} else {
			write(site, p.key(r, at.Row, at.Col)...)
		}
	}
	for i := 0; p.readsCells && i < trial.Area(r); i++ {
		touch(reads, room.Pose{Row: i / r.Cols(), Col: i % r.Cols()})
		left++
	}
	dirty := func(at room.Pose) bool {
		if touch(looks, at); p.visited && !r.IsWall(at.Row, at.Col) {
			touch(looksVisited, at)
		}
		return !r.IsWall(at.Row, at.Col) && !slices.Contains(cleaned, judge.CellOf(at))
	}
	mark := func(at room.Pose) {
		if !p.hidesMarks {
			touch(map[bool]int{false: marks, true: marksVisited}[p.visited], at)
		}
	}

	at := r.Start()
	if at.Row, at.Col = at.Row+p.startOff, at.Col+p.startOff; p.swapsStart {
		at.Row, at.Col = at.Col, at.Row
	}
	if !judge.CellOf(at).In(r) {
		return judge.Outcome{Status: 1, Log: log.String()}, nil
	} else if cleaned = []judge.Cell{judge.CellOf(at)}; !p.countsFirst && !p.marksLeaving {
		mark(at)
	}
walk:
	for left > 0 {
		listed := map[room.Pose]bool{}
		for h := range room.Heading(4) {
			if facing := at; p.listsDirt {
				facing.Heading = (at.Heading + 3*(h+1)) % 4
				listed[facing] = dirty(facing.Ahead())
			} else if facing.Heading = h; p.looksRound {
				dirty(facing.Ahead())
			}
		}
		for i := range 4 {
			if p.hasTable {
				write(turnsTable, int(at.Heading), i)
			}
			if at.Heading = (at.Heading + 3 + room.Heading(p.turn)) % 4; !listed[at] && (p.listsDirt || !dirty(at.Ahead())) {
				continue
			}
			if p.marksLeaving {
				mark(at)
			} else {
				mark(at.Ahead())
			}
			at = at.Ahead()
			cleaned, left = append(cleaned, judge.CellOf(at)), 600
			continue walk
		}
		if touch(testsBehind, at.Behind()); p.neverReverses || r.IsWall(at.Behind().Row, at.Behind().Col) {
			return judge.Outcome{Output: fmt.Sprint(len(cleaned) + p.miscount), Log: log.String()}, cleaned
		} else if p.marksLeaving {
			mark(at)
		}
		if !p.staysPut {
			at = at.Behind()
		}
	}
	return judge.Outcome{Exceeded: judge.Time, Log: log.String()}, cleaned
}

func (p program) trial(r room.Room) trial.Trial {
	o, _ := p.run(r)
	o.Log = ""
	return trial.New(trial.Attempt{Room: r}, o)
}

// record runs the experiments, and then the room.
func (p program) record(r room.Room) Record {
	rec := Record{Copy: Copy{sites: p.sites()}, Runs: map[room.Room]judge.Outcome{}}
	for next, more := rec.Next(); more; next, more = rec.Next() {
		rec.Runs[next], _ = p.run(next)
	}
	rec.Runs[r], _ = p.run(r)
	return rec
}

func (p program) scene(r room.Room) judge.Scene {
	here, _ := p.record(r).Scenes(p.trial(r), p.trial(Room), answer)
	return here
}

func answer(o judge.Outcome) (int, bool) { return o.Number() }

type keying = func(r room.Room, row, col int) []int

func plain(_ room.Room, row, col int) []int { return []int{row, col} }

// claimed holds the layouts that docs/walks.md lists.
var claimed = map[string]keying{
	"plain":              plain,
	"transposed":         func(_ room.Room, row, col int) []int { return []int{col, row} },
	"padded":             func(_ room.Room, row, col int) []int { return []int{row + 1, col + 1} },
	"padded, transposed": func(_ room.Room, row, col int) []int { return []int{col + 1, row + 1} },
	"a dummy row":        func(_ room.Room, row, col int) []int { return []int{row + 1, col} },
	"a dummy column":     func(_ room.Room, row, col int) []int { return []int{row, col + 1} },
	"upside down":        func(r room.Room, row, col int) []int { return []int{r.Rows() - 1 - row, col} },
	"flat":               func(r room.Room, row, col int) []int { return []int{row*r.Cols() + col} },
	"flat, padded":       func(r room.Room, row, col int) []int { return []int{(row+1)*(r.Cols()+2) + col + 1} },
	"flat by columns":    func(r room.Room, row, col int) []int { return []int{col*r.Rows() + row} },
	"a stride of 64":     func(_ room.Room, row, col int) []int { return []int{row*64 + col} },
}

var unclaimed = map[string]keying{
	"padded by two":   func(_ room.Room, row, col int) []int { return []int{row + 2, col + 2} },
	"two columns":     func(_ room.Room, row, col int) []int { return []int{row, col + 2} },
	"mirrored":        func(r room.Room, row, col int) []int { return []int{row, r.Cols() - 1 - col} },
	"padded by three": func(_ room.Room, row, col int) []int { return []int{row + 3, col + 3} },
	"three rows":      func(_ room.Room, row, col int) []int { return []int{row + 3, col} },
	"a stride of 57":  func(_ room.Room, row, col int) []int { return []int{row*57 + col} },
}

func draw(t *rapid.T, layouts map[string]keying) (program, room.Room) {
	chance := func(label string) bool { return rapid.Bool().Draw(t, label) }
	p := program{
		key:        layouts[rapid.SampledFrom(slices.Sorted(maps.Keys(layouts))).Draw(t, "layout")],
		readsCells: chance("reads cells"), looksRound: chance("looks round"), listsDirt: chance("lists dirt"), visited: chance("visited"), hasTable: chance("table"),
		turn: rapid.SampledFrom([]int{0, 2}).Draw(t, "turn"), miscount: rapid.IntRange(-1, 0).Draw(t, "miscount"), staysPut: chance("stays put"),
	}
	return p, gen.FromBytes(append(rapid.SliceOfN(rapid.ByteRange(0, 8), 2, 2).Draw(t, "size"), rapid.SliceOfN(rapid.Byte(), 0, 6).Draw(t, "room")...))
}

func TestAnyRobotsLogReadsBackAsItsWalk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, r := draw(t, claimed)
		_, want := p.run(r)
		if p.turn != 0 && (p.trial(r).Passed() || p.trial(Room).Passed()) {
			p.miscount = 0 // or two faults cancel out, which looks just like a mark that was missed
		}
		if s := p.scene(r); s.Walk == nil || !slices.Equal(s.Walk.Cleaned(), want) {
			t.Fatalf("got %+v (%v), want %v", s.Walk, s.Unseen, want)
		}
	})
}

func TestNoRobotIsShownAWalkThatIsNotItsOwn(t *testing.T) {
	all := maps.Clone(claimed)
	maps.Copy(all, unclaimed)
	rapid.Check(t, func(t *rapid.T) {
		p, r := draw(t, all)
		p.startOff, p.swapsStart, p.neverReverses = rapid.IntRange(-1, 1).Draw(t, "start off"), rapid.Bool().Draw(t, "swaps"), rapid.Bool().Draw(t, "never reverses")
		_, want := p.run(r)
		if s := p.scene(r); s.Walk != nil && !slices.Equal(s.Walk.Cleaned(), want) || (s.Walk == nil) == (s.Unseen == message.Text{}) {
			t.Fatalf("got %+v (%v), want %v", s.Walk, s.Unseen, want)
		}
	})
}

var (
	open4x5  = gen.FromBytes([]byte{1, 2, 0, 0, 2})
	corridor = gen.FromBytes([]byte{0, 2, 0, 1, 0}) // 3×5, from the middle facing north
)

func TestDeparturesAndTheirLines(t *testing.T) {
	for _, c := range []struct {
		program
		room room.Room
		want string // the departure, how many cells agree, and the lines
	}{
		{program{}, corridor, " 3 []"},
		{program{countsFirst: true}, corridor, " 3 []"},
		{program{marksLeaving: true}, gen.FromBytes([]byte{1, 1, 0, 0, 0}), " 4 []"},
		{program{marksLeaving: true}, room.Room{}, " 1 []"},
		{program{turn: 2}, corridor, "wrong-cell 1 [3]"},
		{program{turn: 2, visited: true}, corridor, "wrong-cell 1 [6]"},
		{program{startOff: 1}, open4x5, "wrong-cell 0 [3]"},
		{program{countsFirst: true, miscount: -1}, corridor, "wrong-cell 0 [3]"}, // nothing shows that it cleans its start
		{program{neverReverses: true}, corridor, "stops-early 2 [4]"},
		{program{staysPut: true}, corridor, "stuck 2 [2 4]"},
		{program{miscount: 1}, corridor, "miscounts 3 [3]"},
	} {
		c.key = plain
		if s := c.scene(c.room); s.Walk == nil || fmt.Sprint(s.Walk.Departure, " ", s.Walk.Agreed, s.Walk.Lines) != c.want {
			t.Errorf("%+v: got %+v (%v), want %s", c.program, s.Walk, s.Unseen, c.want)
		}
	}
}

func TestSubscriptsOfOtherTablesAreNoCells(t *testing.T) {
	w := program{key: plain, hasTable: true, readsCells: true}.scene(open4x5).Walk
	if got := judge.LinesOf(w.Touches...); !slices.Equal(got, []int{looks + 1, marks + 1, testsBehind + 1}) {
		t.Errorf("the walk has the lines %v", got)
	}
}

func TestMarksThatAreHiddenOrKeptAnotherWayGiveNoWalk(t *testing.T) {
	for _, p := range []program{
		{hidesMarks: true}, {hidesMarks: true, neverReverses: true}, {visited: true, turn: 2, visitedKey: claimed["transposed"]},
	} {
		if p.key = plain; p.scene(open4x5).Walk != nil || p.scene(open4x5).Unseen != message.MarksUnseen {
			t.Errorf("%+v: got %+v", p, p.scene(open4x5))
		}
	}
}

// Each row changes how the right robot ends in the corridor, after it has logged its walk.
func TestEndings(t *testing.T) {
	const writesOutside, writesWall, looksAgain = "4 5\n5 10\n", "4 0\n5 0\n", "2 1\n3 1\n"
	crash, late := judge.Outcome{Status: 1, Line: marks + 1}, judge.Outcome{Exceeded: judge.Time}
	loop, overflow := strings.Repeat(looksAgain, 300), judge.Outcome{Status: 1, Overflow: true, Line: 9}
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
		if rec.Runs[corridor] = c.copy; c.longer {
			rec.Longer = c.copy
		}
		s, _ := rec.Scenes(trial.New(trial.Attempt{Room: corridor}, c.original), p.trial(Room), answer)
		got := s.Unseen.Error()
		if s.Walk != nil {
			got = fmt.Sprint(s.Walk.Departure, " ", len(s.Walk.Cleaned()))
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", why, got, c.want)
		}
	}
}

func TestAReadingThatIsSeenSparesExperiments(t *testing.T) {
	seen, unseen := program{key: plain, readsCells: true}.record(Room), program{key: plain}.record(Room)
	if len(seen.Runs) != 3 || len(unseen.Runs) < 5 || len(unseen.Runs) > 8 {
		t.Errorf("it took %d runs, and otherwise %d", len(seen.Runs), len(unseen.Runs))
	}
}

func TestALogIsReadAsEachLanguageWritesIt(t *testing.T) {
	sites := []site{{keys: make([]span, 2)}, {keys: make([]span, 1)}}
	log := "0 1\n1 2\n" + "1 4\n0 \"-3\"\n" + "0 9\n0 5\n1 6\n" + "2 (7, 8)\n2 9\n" + "2 \n4 1\n-2 1\n2 1"
	want := []access{{0, key{a: 1, b: 2}}, {0, key{a: -3, b: 4}}, {0, key{a: 5, b: 6}}, {1, key{a: 7, b: 8}}, {1, key{a: 9, flat: true}}}
	if got := parse(log, sites); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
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
		if got := c.seesAllMarks(&c.walk, c.trial, Ending{Printed: c.printed, HasAnswer: true}); got != c.want {
			t.Errorf("%s: got %t", why, got)
		}
	}
}

func TestOnlyTheUsualLayoutsAreBelieved(t *testing.T) {
	for name, key := range unclaimed {
		if s := (program{key: key, looksRound: true}).scene(corridor); s.Unseen != message.LayoutUnknown {
			t.Errorf("%s: got %+v (%v)", name, s.Walk, s.Unseen)
		}
	}
	for name, key := range claimed { // a robot that looks round first, and soon stops, gives least to go on
		if s := (program{key: key, looksRound: true, neverReverses: true, turn: 2}).scene(corridor); s.Walk == nil {
			t.Errorf("%s: %v", name, s.Unseen)
		}
	}
}

func TestARobotThatActsOnlyAfterFourLooksIsSeenInEveryLayout(t *testing.T) {
	for name, key := range claimed {
		for _, p := range []program{{}, {turn: 2}, {visited: true}, {neverReverses: true}, {staysPut: true}} {
			if p.key, p.listsDirt = key, true; p.scene(corridor).Walk == nil {
				t.Errorf("%s: no walk for %+v", name, p)
			}
		}
	}
}

func TestAWalkThatNeverRepeatsIsNoLoop(t *testing.T) {
	var w judge.Walk
	for i := range 1000 {
		w.Touches = append(w.Touches, judge.Touch{Cell: judge.Cell{Col: i}})
	}
	if findLoop(&w) || len(w.Touches) != 1000 {
		t.Errorf("got the round %v", w.Round)
	}
}

func TestASourceThatMayHideItsMarks(t *testing.T) {
	for text, want := range map[string]string{"g[r][c] = 2": "true false", "g[r][c]; s.put(k)": "true true", "g[r][c]; bits |= 1": "true true", "f(x)": "false false"} {
		if c, ok := NewCopy(&judge.Source{File: source.Syntax{Quoted: source.CQuoted}.Read(text)}); fmt.Sprint(ok, c.hides) != want {
			t.Errorf("%s: got %t and %t", text, ok, c.hides)
		}
	}
}

func TestARobotThatNeverLeavesItsStartIsSeen(t *testing.T) {
	// It looks round as far as the first dirt, again and again.
	run := func(r room.Room) judge.Outcome {
		look, at := "", r.Start()
		for at.Heading = range room.Heading(4) {
			if look += fmt.Sprintf("2 %d\n3 %d\n", at.Ahead().Row, at.Ahead().Col); !r.IsWall(at.Ahead().Row, at.Ahead().Col) {
				break
			}
		}
		return judge.Outcome{Exceeded: judge.Time, Log: fmt.Sprintf("4 %d\n5 %d\n", at.Row, at.Col) + strings.Repeat(look, 400)}
	}
	rec := Record{Copy: Copy{sites: program{key: plain}.sites()}, Runs: map[room.Room]judge.Outcome{}}
	for next, more := rec.Next(); more; next, more = rec.Next() {
		rec.Runs[next] = run(next)
	}
	late := trial.New(trial.Attempt{Room: Room}, judge.Outcome{Exceeded: judge.Time})
	if s, _ := rec.Scenes(late, late, answer); s.Walk == nil || s.Walk.Departure != judge.Stuck {
		t.Errorf("got %+v (%v)", s.Walk, s.Unseen)
	}
}

func TestACrashIsToldAtItsLineOrElseAtTheLastTouch(t *testing.T) {
	start := judge.Cell{Row: 1, Col: 1}
	for end, want := range map[Ending]string{{Crashed: true, Line: 9}: "crashes [9]", {Crashed: true}: "crashes [4]", {Line: 9}: " []"} {
		w := &judge.Walk{Touches: []judge.Touch{{Cell: start, Line: 4, Cleans: true}}}
		if Depart(w, []judge.Cell{start}, end); fmt.Sprint(w.Departure, " ", w.Lines) != want {
			t.Errorf("%+v: got %+v, want %s", end, w, want)
		}
	}
}

func TestALoopIsCutToItsFirstTwoRounds(t *testing.T) {
	lead, round := []judge.Touch{{Line: 1, Cleans: true}, {Line: 2}}, []judge.Touch{{Line: 3}, {Line: 4}, {Line: 5}}
	w := &judge.Walk{Touches: slices.Concat(lead, slices.Repeat(round, 100))}
	if !findLoop(w) || !slices.Equal(w.Round, round) || !slices.Equal(w.Touches, slices.Concat(lead, round, round)) {
		t.Errorf("got the round %v after %d touches", w.Round, len(w.Touches))
	}
}
