package watch

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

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

func TestSubscriptsOfOtherTablesAreNoCells(t *testing.T) {
	w := program{key: plain, hasTable: true, readsCells: true}.scene(open4x5).Walk
	if got := judge.LinesOf(w.Touches...); !slices.Equal(got, []int{looks + 1, marks + 1, testsBehind + 1}) {
		t.Errorf("the walk has the lines %v", got)
	}
}

// Each row changes how the right robot ends in the corridor, after it has logged its walk.

func TestAReadingThatIsSeenSparesExperiments(t *testing.T) {
	seen, unseen := program{key: plain, readsCells: true}.record(Room), program{key: plain}.record(Room)
	if len(seen.Runs) != 3 || len(unseen.Runs) < 5 || len(unseen.Runs) > 8 {
		t.Errorf("it took %d runs, and otherwise %d", len(seen.Runs), len(unseen.Runs))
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
			p.key, p.listsDirt = key, true
			if p.scene(corridor).Walk == nil {
				t.Errorf("%s: no walk for %+v", name, p)
			}
		}
	}
}

func TestARobotThatNeverLeavesItsStartIsSeen(t *testing.T) {
	// It looks round as far as the first dirt, again and again.
	run := func(r room.Room) judge.Outcome {
		look, at := "", r.Start()
		for at.Heading = range room.Heading(4) {
			look += fmt.Sprintf("2 %d\n3 %d\n", at.Ahead().Row, at.Ahead().Col)
			if !r.IsWall(at.Ahead().Row, at.Ahead().Col) {
				break
			}
		}
		return judge.Outcome{Exceeded: judge.Time, Log: fmt.Sprintf("4 %d\n5 %d\n", at.Row, at.Col) + strings.Repeat(look, 400)}
	}
	rec := experimentsOn(program{key: plain}.sites(), run)
	late := trial.New(trial.Attempt{Room: Room}, judge.Outcome{Exceeded: judge.Time})
	if s := rec.Scenes(answer, late)[0]; s.Walk == nil || s.Walk.Departure != judge.Stuck {
		t.Errorf("got %+v (%v)", s.Walk, s.Unseen)
	}
}

func TestAProgramThatNeedsASquareRoomIsSeenInOne(t *testing.T) {
	p := program{key: plain}
	rec := Record{Copy: Copy{sites: p.sites()}, IsSquare: true, Runs: map[room.Room]judge.Outcome{}}
	for next, more := rec.Next(); more; next, more = rec.Next() {
		if next.Rows() != next.Cols() {
			t.Fatalf("it is asked to run in %#v", next)
		}
		rec.Runs[next], _ = p.run(next)
	}
	if s := rec.Scenes(answer, p.trial(SquareRoom))[0]; s.Walk == nil || !slices.Equal(s.Walk.Cleaned(), s.Due()) {
		t.Errorf("got %+v (%v), want the right walk", s.Walk, s.Unseen)
	}
}
