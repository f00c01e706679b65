package cleanroom_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/room"
)

type options = []cleanroom.Option

func TestMisuseIsRefusedBeforeAnyCall(t *testing.T) {
	empty, broken := t.TempDir(), t.TempDir()
	if err := os.WriteFile(filepath.Join(broken, "lonely.in"), []byte(room.Room{}.String()), 0o666); err != nil {
		t.Fatal(err)
	}
	for want, given := range map[string]options{
		"Cases(0)":                   {cleanroom.Cases(0), cleanroom.Folder(empty), cleanroom.Save(empty)},
		"Cases(-1)":                  {cleanroom.Cases(-1)},
		"TimeLimit(0s)":              {cleanroom.TimeLimit(0)},
		"holds no case":              {cleanroom.Folder(empty), cleanroom.Save(broken)},
		`Folder("nowhere")`:          {cleanroom.Folder("nowhere")},
		"lonely.in":                  {cleanroom.Folder(broken), cleanroom.Save(broken)},
		`Save("")`:                   {cleanroom.Save("")},
		"(2, 5), want sides from 3":  {cleanroom.Exhaustive(2, 5)},
		"(3, 51), want sides from 3": {cleanroom.Exhaustive(3, 51)},
		"MaxSize(0, 0), want sides":  {cleanroom.MaxSize(0, 0)},
		"MaxSize(8, 51), want sides": {cleanroom.MaxSize(8, 51)},
		"no room from Rooms or Folder fits": {
			cleanroom.Cases(0), cleanroom.Rooms(gen.FromBytes([]byte{6, 0})), cleanroom.MaxSize(8, 8),
		},
		"Summarize(nil)":              {cleanroom.Summarize(nil)},
		"is 1765928580 rooms":         {cleanroom.Exhaustive(7, 7)},
		"e+697 rooms and could not f": {cleanroom.Exhaustive(50, 50)},
	} {
		err := cleanroom.ForAll(func(room.Room) error { panic("called") }, given...)
		if _, isVerdict := errors.AsType[*cleanroom.Counterexample](err); err == nil || isVerdict || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a plain error with %q", err, want)
		}
	}
}

func TestExhaustiveTriesEveryRoomUpToItsSizeOnce(t *testing.T) {
	for size, want := range map[[2]int]int{{3, 3}: 4, {5, 5}: 11_012, {4, 6}: 5_204} {
		calls, tried := 0, map[room.Room]bool{}
		err := cleanroom.ForAll(func(r room.Room) error {
			calls, tried[r] = calls+1, true
			if r.Rows() > size[0] || r.Cols() > size[1] {
				return errors.New("too large")
			}
			return nil
		}, cleanroom.Exhaustive(size[0], size[1]), cleanroom.Cases(0))
		if err != nil || calls != want || len(tried) != want {
			t.Errorf("%v: got %v after %d calls in %d rooms, want %d", size, err, calls, len(tried), want)
		}
	}
}

func TestExhaustiveFindsWhatTheOtherRoomsMiss(t *testing.T) {
	t.Parallel()
	needle := gen.FromBytes([]byte{2, 2, 1, 2, 3, 0b1000_0101})
	wrong := func(r room.Room) int {
		if r == needle {
			return 0
		}
		return fast.Count(r)
	}
	if err := cleanroom.Check(wrong, cleanroom.Cases(500)); err != nil {
		t.Fatal(err)
	}
	// The larger size is allowed, and is not reached.
	if c := counterexample(t, cleanroom.Check(wrong, cleanroom.Cases(500), cleanroom.Exhaustive(5, 5), cleanroom.Exhaustive(6, 7))); c.Room != needle {
		t.Errorf("got %v", c)
	}
}

func TestASavedRoomIsKeptOnceAndReplayed(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "regressions")
	both := options{cleanroom.Folder(dir), cleanroom.Save(dir + "/"), cleanroom.Cases(500)}
	if err := cleanroom.Check(fast.Count, both...); err != nil {
		t.Fatal(err)
	} else if _, err := os.Stat(dir); err == nil {
		t.Error("a pass made the folder")
	}

	first := counterexample(t, cleanroom.Check(solve, both...))
	again := counterexample(t, cleanroom.Check(solve, append(both, cleanroom.Cases(0))...))
	cases, err := corpus.Load(os.DirFS(dir))
	if err != nil || len(cases) != 1 || cases[0].Room != first.Room || again.Room != first.Room {
		t.Fatalf("the folder holds %v, with the error %v", cases, err)
	}
	if path := filepath.Join(dir, cases[0].Name+".in"); !strings.HasSuffix(first.Error(), path) {
		t.Errorf("got %v, want it to name %s", first, path)
	}
}

func TestAFailureToSaveLosesNoCounterexample(t *testing.T) {
	err := cleanroom.ForAll(cleansUnder(2), cleanroom.Save("go.mod"))
	if c := counterexample(t, err); !errors.Is(err, errTooMany) || !c.Minimal || !strings.Contains(err.Error(), `Save("go.mod")`) {
		t.Errorf("got %v", err)
	}
}

func TestCheckShrinksFromRoomsOfOnesOwn(t *testing.T) {
	t.Parallel()
	own := gen.FromBytes([]byte{20, 30, 3, 3, 1, 0x10})
	solve := func(r room.Room) int {
		if r == own || r.Cols() == 5 && r.Rows() == 4 {
			return 0
		}
		return fast.Count(r)
	}
	dir := t.TempDir()
	if _, err := corpus.Save(filepath.Join(dir, "below"), own); err != nil {
		t.Fatal(err)
	}
	for _, option := range []cleanroom.Option{cleanroom.Rooms(own), cleanroom.Folder(dir)} {
		if c := counterexample(t, cleanroom.Check(solve, option, cleanroom.Cases(0))); c.Room.Rows() != 4 || !c.Minimal {
			t.Errorf("got %v", c)
		}
	}
}

// within returns a solver that fails the test if it is given a room beyond a size.
func within(t *testing.T, rows, cols int, solve func(room.Room) int) func(room.Room) int {
	return func(r room.Room) int {
		if r.Rows() > rows || r.Cols() > cols {
			t.Errorf("got a %d×%d room, want at most %d×%d", r.Rows(), r.Cols(), rows, cols)
		}
		return solve(r)
	}
}

func TestMaxSizeTriesNoLargerRoomAndStillAsMany(t *testing.T) {
	large := gen.FromBytes([]byte{20, 20})
	for _, tt := range []struct {
		rows, cols int
		others     options
		want       int
	}{
		{8, 8, options{cleanroom.Cases(3000)}, 3000},
		{3, 50, options{cleanroom.Cases(100)}, 100},
		{8, 8, options{cleanroom.Cases(0), cleanroom.Rooms(large, room.Room{})}, 1},
		{4, 4, options{cleanroom.Cases(0), cleanroom.Exhaustive(5, 5)}, 164},
		{5, 5, options{cleanroom.Cases(20_000)}, 11_012}, // which are all that there are
		{3, 3, nil, 4},
	} {
		calls := 0
		counting := within(t, tt.rows, tt.cols, func(r room.Room) int { calls++; return fast.Count(r) })
		err := cleanroom.Check(counting, append(tt.others, cleanroom.MaxSize(tt.rows, tt.cols))...)
		if err != nil || calls != tt.want {
			t.Errorf("%d×%d: got %v after %d calls, want nil after %d", tt.rows, tt.cols, err, calls, tt.want)
		}
	}
}

func TestMaxSizeHoldsInShrinkingAndDiagnosis(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{8, 8}, {6, 7}} {
		rows, cols := size[0], size[1]
		c := counterexample(t, cleanroom.Check(within(t, rows, cols, solve), cleanroom.MaxSize(rows, cols)))
		isNamed := len(c.Diagnosis) == 1 && c.Diagnosis[0].ID == "never-reverses"
		if c.Room.Rows()*c.Room.Cols() != 15 || !c.Minimal || !isNamed {
			t.Errorf("%d×%d: got %v\nwant a least room of 15 cells, and never-reverses", rows, cols, c)
		}
	}
}

func TestTheLeastRoomIsTheLeastThatFits(t *testing.T) {
	t.Parallel()
	c := counterexample(t, cleanroom.ForAll(cleansUnder(5), cleanroom.MaxSize(3, 9))) // or else it would be 4×5
	if c.Room.Rows() != 3 || c.Room.Cols() != 7 || !c.Minimal {
		t.Errorf("got %v, want a 3×7 room that is called the least", c)
	}
}
