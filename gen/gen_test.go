package gen_test

import (
	"bytes"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/coverage"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func take(n int, rooms iter.Seq[room.Room]) (taken []room.Room) {
	for r := range rooms {
		taken = append(taken, r)
		if len(taken) == n {
			break
		}
	}
	return taken
}

func TestAThousandRoomsReachEveryExtreme(t *testing.T) {
	for seed := range uint64(10) {
		seen := map[string]bool{}
		for _, r := range take(1000, gen.Rooms(seed)) {
			count := fast.Count(r)
			seen[r.Start().Heading.String()] = true
			seen[fmt.Sprintf("%d×%d", r.Rows(), r.Cols())] = true
			seen[fmt.Sprint("answer ", min(count, 2001))] = true
		}
		for _, want := range []string{"north", "east", "south", "west", "3×3", "3×50", "50×3", "50×50", "answer 1", "answer 2001"} {
			if !seen[want] {
				t.Errorf("seed %d: no room with %s", seed, want)
			}
		}
	}
}

func TestEverySizeAndEveryAnswerComes(t *testing.T) {
	if got := coverage.Count(take(6912, gen.Rooms(3))); got.Sizes != 48*48 || got.Answers != 48*48 || got.Situations < 42_000 {
		t.Errorf("got %+v", got)
	}
}

func TestDrawsReachTheLimitsAndTheRoundAnswers(t *testing.T) {
	seen, rng := map[string]bool{}, rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		r := gen.Draw(rng)
		seen[fmt.Sprintf("%d×%d from (%d, %d)", r.Rows(), r.Cols(), r.Start().Row, r.Start().Col)] = true
		seen[fmt.Sprint("answer ", fast.Count(r))] = true
	}
	for _, want := range []string{
		"3×3 from (1, 1)", "3×50 from (1, 48)", "50×3 from (48, 1)", "50×50 from (48, 48)", "answer 255", "answer 1024", "answer 2304",
	} {
		if !seen[want] {
			t.Errorf("no room with %s", want)
		}
	}
}

func TestTheSeedDecidesTheRooms(t *testing.T) {
	if !slices.Equal(take(50, gen.Rooms(7)), take(50, gen.Rooms(7))) {
		t.Error("one seed gave two sequences")
	}
	if slices.Equal(take(50, gen.Rooms(7)), take(50, gen.Rooms(8))) {
		t.Error("two seeds gave one sequence")
	}
}

func TestEveryShapeFitsEverySize(t *testing.T) {
	for _, shape := range gen.Shapes() {
		for _, size := range [][2]int{{3, 3}, {3, 50}, {50, 3}, {4, 7}, {21, 20}, {50, 50}} {
			rooms, err := gen.Spec{Shape: shape, Rows: size[0], Cols: size[1]}.Rooms(1)
			if err != nil {
				t.Fatal(err)
			}
			for _, r := range take(20, rooms) {
				walls := strings.Count(strings.SplitN(r.String(), "\n", 3)[2], "1") - 2*(r.Rows()+r.Cols()-2)
				switch {
				case [2]int{r.Rows(), r.Cols()} != size:
					t.Fatalf("%s: asked for %v, got\n%v", shape, size, r)
				case shape == "boxed" && fast.Count(r) != 1:
					t.Fatalf("the robot gets out of\n%v", r)
				case size == [2]int{50, 50} && (shape == "open") != (walls == 0):
					t.Fatalf("%s has %d walls inside", shape, walls)
				}
			}
		}
	}
}

func TestImpossibleSpecsAreRefused(t *testing.T) {
	for _, spec := range []gen.Spec{{Shape: "circle"}, {Rows: 2}, {Cols: 51}} {
		if _, err := spec.Rooms(1); err == nil {
			t.Errorf("%+v gave no error", spec)
		}
	}
}

func TestAllYieldsEachRoomOnce(t *testing.T) {
	for size, want := range map[[2]int]int{{3, 3}: 4, {4, 4}: 128, {4, 5}: 768, {2, 9}: 0} {
		rooms, distinct := slices.Collect(gen.All(size[0], size[1])), map[room.Room]bool{}
		for _, r := range rooms {
			distinct[r] = true
		}
		if len(rooms) != want || len(distinct) != want {
			t.Errorf("%v: %d rooms, %d distinct, want %d", size, len(rooms), len(distinct), want)
		}
	}
}

// Users' saved fuzz entries depend on these rows: they must never change.
func TestFromBytesEncodingIsPinned(t *testing.T) {
	for data, text := range map[string]string{
		"":                                  "3 3 1 1 0 111 101 111",
		"\x01\x02\x01\x02\x03":              "4 5 2 3 3 11111 10001 10001 11111",
		"\x31\x32\x03\x05\x07\x09":          "4 5 2 3 3 11111 11001 11001 11111",
		"\x02\x02\x00\x00\x01\xff\x00":      "5 5 1 1 1 11111 10111 11111 11101 11111",
		"\x02\x02\x00\x00\x02\x00\xffspare": "5 5 1 1 2 11111 10001 10001 10011 11111",
	} {
		want, err := room.Parse(strings.NewReader(text))
		if got := gen.FromBytes([]byte(data)); err != nil || got != want {
			t.Errorf("%q: got\n%vwant\n%v%v", data, got, want, err)
		}
	}
}

func TestACellByteChangesOnlyItsCells(t *testing.T) {
	open := append([]byte{47, 47, 0, 0, 0}, make([]byte, 288)...)
	if count := fast.Count(gen.FromBytes(open)); count != 2304 {
		t.Fatalf("the open room gives %d, want 2304", count)
	}
	for i := 1; i < 288; i++ {
		data := bytes.Clone(open)
		data[5+i] = 0xff
		r := gen.FromBytes(data)
		for cell := range 48 * 48 {
			if r.IsWall(1+cell/48, 1+cell%48) != (cell/8 == i) {
				t.Fatalf("byte %d is wrong about cell %d", i, cell)
			}
		}
	}
}

func TestExtremesImproveAndRepeat(t *testing.T) {
	before, after := gen.Extremes(1, 0), gen.Extremes(1, 20_000)
	if !slices.Equal(after, gen.Extremes(1, 20_000)) {
		t.Error("one seed gave two sets of records")
	}
	for i, e := range after {
		if e.Score < before[i].Score || e.Goal == "most-moves" && (e.Score == before[i].Score || e.Score > fast.Run(e.Room).Moves()) {
			t.Errorf("%s went from %d to %d", e.Goal, before[i].Score, e.Score)
		}
	}
}

// BenchmarkRooms times what surrounds the engine in a check or a fuzz run.
func BenchmarkRooms(b *testing.B) {
	rooms := take(1000, gen.Rooms(1))
	b.Run("generate", func(b *testing.B) {
		for range gen.Rooms(1) {
			if !b.Loop() {
				break
			}
		}
	})
	b.Run("format", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			_ = rooms[i%len(rooms)].String()
		}
	})
	b.Run("format+parse", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			if _, err := room.Parse(strings.NewReader(rooms[i%len(rooms)].String())); err != nil {
				b.Fatal(err)
			}
		}
	})
}
