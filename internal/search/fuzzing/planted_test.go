package fuzzing_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// These tests run their own binary under the real fuzzer, with one of the solvers below.

var planted = flag.String("planted", "", "the solver for the targets whose names start with FuzzPlanted")

// isRare holds in some of the rooms that the fuzzer draws, and in none that plain go test tries.
func isRare(r room.Room) bool {
	return r.Rows() > 12 && r.Cols()%7 == 6 && !slices.Contains(builtIn(), r)
}

var builtIn = sync.OnceValue(func() []room.Room {
	plan := hunt.Plan{Corpus: corpus.Rooms(corpus.BuiltIn()), Seed: 1, Cases: hunt.DefaultCases}
	return slices.Collect(plan.Rooms(time.Now(), 0))
})

// rarely returns a solver that is right but for the rare rooms.
func rarely(wrong func(room.Room) int) func(room.Room) int {
	return func(r room.Room) int {
		if isRare(r) {
			return wrong(r)
		}
		return fast.Count(r)
	}
}

func zero(room.Room) int { return 0 }

// overflow makes more nested calls than its stack has bytes.
func overflow(room.Room) int {
	const stack = 1 << 20
	debug.SetMaxStack(stack)
	return descend(stack)
}

func descend(depth int) int {
	if depth == 0 {
		return 0
	}
	return descend(depth-1) + 1
}

// racy gives the right count, but has two goroutines write it.
func racy(r room.Room) (count int) {
	var both sync.WaitGroup
	for range 2 {
		both.Go(func() { count = fast.Count(r) })
	}
	both.Wait()
	return count
}

var slips = decision.Slips()

var rareCalls int

var solvers = map[string]func(room.Room) int{
	"right":      fast.Count,
	"rare":       rarely(zero),
	"everywhere": func(r room.Room) int { return fast.Count(r) + 1 },
	"one slip": func(r room.Room) int {
		count, _ := slips[len(slips)-1].Run(r)
		return count
	},
	"in one shape": func(r room.Room) int {
		if r == shape.HookedCross[2] {
			return 0
		}
		return fast.Count(r)
	},
	"overflows": rarely(overflow),
	"exits in shrinking": func(r room.Room) int {
		if rareCalls > 0 && !isRare(r) {
			os.Exit(1)
		}
		return rarely(func(room.Room) int { rareCalls++; return 0 })(r)
	},
	"keeps state": rarely(func(r room.Room) int { return fast.Count(r) + min(1, next(&rareCalls)) }),
	"only in a worker": func(r room.Room) int {
		if flag.Lookup("test.fuzzworker").Value.String() == "true" {
			return 0
		}
		return fast.Count(r)
	},
	"races":     rarely(racy),
	"only once": rarely(func(r room.Room) int { return fast.Count(r) * min(1, next(&rareCalls)) }),
	"hangs":     rarely(func(room.Room) int { time.Sleep(time.Minute); return 0 }),
	"hangs if it moves": func(r room.Room) int {
		if fast.Count(r) > 1 {
			time.Sleep(time.Minute)
		}
		return 1
	},
	"slow to shrink": rarely(func(room.Room) int {
		if call := next(&rareCalls); call >= 1 && call <= 4 {
			time.Sleep(3 * time.Second)
		}
		return 0
	}),
}

// next returns a counter, and adds one to it.
func next(counter *int) int {
	*counter++
	return *counter - 1
}

func FuzzPlanted(f *testing.F) {
	if *planted == "" {
		f.Skip("it is for the tests below to run")
	}
	cleanroom.Fuzz(f, solvers[*planted])
}

func FuzzPlantedElsewhere(f *testing.F) {
	f.Chdir(f.TempDir())
	FuzzPlanted(f)
}

func FuzzPlantedWithABadReplay(f *testing.F) {
	if *planted != "" && flag.Lookup("test.fuzz").Value.String() == "" {
		f.Fatal("my own setup has failed")
	}
	FuzzPlanted(f)
}

func FuzzPlantedProperty(f *testing.F) {
	if *planted == "" {
		f.Skip("it is for the tests below to run")
	}
	cleanroom.FuzzAll(f, func(r room.Room) error {
		if solvers[*planted](r) != fast.Count(r) {
			return errors.New("my own claim is false")
		}
		return nil
	})
}

// A pkg stands for the folder of a user's package, with one target and one solver.
type pkg struct {
	*testing.T
	dir, target, solver string
}

func (p pkg) goTest(args ...string) (output string, failed bool) { return p.run(self(p.T), args) }

func self(t *testing.T) string {
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func (p pkg) run(binary string, args []string) (output string, failed bool) {
	cmd := exec.CommandContext(p.Context(), binary, append(args, "-planted="+p.solver)...)
	cmd.Dir = p.dir
	out, err := cmd.CombinedOutput()
	return string(out), err != nil
}

func (p pkg) fuzz(args ...string) (output string, failed bool) { return p.fuzzIn(self(p.T), args...) }

func (p pkg) fuzzIn(binary string, args ...string) (output string, failed bool) {
	usual := []string{
		"-test.run=^$", "-test.fuzz=^" + p.target + "$",
		"-test.fuzzcachedir=cache", "-test.fuzztime=2000x", "-test.parallel=2",
	}
	return p.run(binary, append(usual, args...))
}

func (p pkg) entries() (names []string) {
	paths, _ := filepath.Glob(filepath.Join(p.dir, "testdata", "fuzz", p.target, "*"))
	for _, path := range paths {
		names = append(names, filepath.Base(path))
	}
	return names
}

func TestAFailureEndsWithAReportAndAnEntryThatFailsAgain(t *testing.T) {
	for _, tt := range []struct {
		target, solver, report string
		takesLong              bool
	}{
		{"FuzzPlanted", "rare", "room: got 0, want ", false},
		{"FuzzPlanted", "everywhere", "start-counted-twice: ", false},
		{"FuzzPlantedProperty", "rare", "my own claim is false", false},
		{"FuzzPlanted", "overflows", "The function ends the whole process", false},
		{"FuzzPlanted", "exits in shrinking", "while this room was being shrunk", false},
		{"FuzzPlanted", "keeps state", "wrong-answer on this", false},
		{"FuzzPlanted", "only once", "It passed when it was tried again", false},
		{"FuzzPlantedProperty", "hangs", "no return within 4s", true},
		{"FuzzPlanted", "hangs if it moves", "never-moves: ", true},
		{"FuzzPlanted", "slow to shrink", "wrong-answer on this", true},
	} {
		t.Run(tt.target+" "+tt.solver, func(t *testing.T) {
			if tt.takesLong { // as it has to outlast the fuzzer's patience
				testenv.Slow(t)
			}
			t.Parallel()
			p := pkg{t, t.TempDir(), tt.target, tt.solver}
			out, failed := p.fuzz("-test.fuzzminimizetime=5s")
			if !failed || strings.Count(out, tt.report) != 1 || len(p.entries()) != 1 {
				t.Fatalf("got the entries %q and\n%s", p.entries(), out)
			}
			if tt.solver != "overflows" && strings.Contains(out, "terminated unexpectedly") {
				t.Errorf("a worker was lost:\n%s", out)
			}
			if out, failed := p.goTest("-test.run=^" + p.target + "$/" + p.entries()[0]); !failed {
				t.Errorf("the entry passes:\n%s", out)
			}
		})
	}
}

func TestAnEntryThatIsAlreadySavedIsReportedOnceAndFailsBesideOthers(t *testing.T) {
	p := pkg{t, t.TempDir(), "FuzzPlanted", "everywhere"}
	p.fuzz()
	if out, _ := p.fuzz(); strings.Count(out, "no smaller room fails") != 1 || len(p.entries()) != 1 {
		t.Errorf("fuzzing again gave the entries %q and\n%s", p.entries(), out)
	}
	out, _ := p.goTest("-test.run=^FuzzPlanted$")
	if strings.Count(out, "no smaller room fails") != 1 || strings.Count(out, "--- FAIL: FuzzPlanted/") != 2 || !strings.Contains(out, "-run=FuzzPlanted/"+p.entries()[0]) {
		t.Errorf("plain go test gave\n%s", out)
	}
}

func TestAFailureThatDoesNotRepeatIsReportedAsItWasSeen(t *testing.T) {
	out, failed := pkg{t, t.TempDir(), "FuzzPlanted", "only in a worker"}.fuzz()
	if !failed || !strings.Contains(out, "room: got 0, want ") || !strings.Contains(out, "It passed when it was tried again") {
		t.Errorf("got\n%s", out)
	}
}

func TestPlainGoTestTriesTheDesignedRooms(t *testing.T) {
	for _, solver := range []string{"one slip", "in one shape"} {
		out, failed := pkg{t, t.TempDir(), "FuzzPlanted", solver}.goTest("-test.run=^FuzzPlanted$")
		if !failed || !strings.Contains(out, "wrong-answer on this") {
			t.Errorf("%s: got\n%s", solver, out)
		}
	}
}

func TestARightSolverLeavesNothing(t *testing.T) {
	p := pkg{t, t.TempDir(), "FuzzPlanted", "right"}
	if out, failed := p.fuzz(); failed || strings.Contains(out, "replaying") || p.entries() != nil {
		t.Errorf("got the entries %q and\n%s", p.entries(), out)
	}
}

func TestASavedEntryIsTriedThoughItsRoomIsAlsoBuiltIn(t *testing.T) {
	p := pkg{t, t.TempDir(), "FuzzPlanted", "everywhere"}
	entry := append(gen.ToBytes(corpus.BuiltIn()[1].Room), 0) // a spare zero changes nothing
	dir := filepath.Join(p.dir, "testdata", "fuzz", p.target)
	text := fmt.Appendf(nil, "go test fuzz v1\n[]byte(%q)\n", entry)
	if err := errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(filepath.Join(dir, "saved"), text, 0o600)); err != nil {
		t.Fatal(err)
	}
	if out, _ := p.goTest("-test.run=^FuzzPlanted$"); !strings.Contains(out, "--- FAIL: FuzzPlanted/saved") {
		t.Errorf("want the saved entry to fail too, got\n%s", out)
	}
}

func TestAPatternOfSeveralPartsFindsItsTarget(t *testing.T) {
	p := pkg{t, t.TempDir(), "FuzzPlanted", "everywhere"}
	out, failed := p.fuzz("-test.fuzz=X/y|^FuzzPlanted$")
	if !failed || !strings.Contains(out, "start-counted-twice: ") {
		t.Errorf("want a failure with its report, got\n%s", out)
	}
}

func TestATargetThatChangesItsFolderIsReplayedWithItsEntry(t *testing.T) {
	out, failed := pkg{t, t.TempDir(), "FuzzPlantedElsewhere", "rare"}.fuzz()
	if !failed || !strings.Contains(out, "room: got 0, want ") || strings.Contains(out, "It passed when") {
		t.Errorf("want a steady failure, got\n%s", out)
	}
}

func TestAReplayThatFailsWithNoReportIsShown(t *testing.T) {
	out, _ := pkg{t, t.TempDir(), "FuzzPlantedWithABadReplay", "rare"}.fuzz()
	if !strings.Contains(out, "room: got 0, want ") || !strings.Contains(out, "my own setup has failed") {
		t.Errorf("want the room as it was seen, and what the replay printed; got\n%s", out)
	}
}

func TestARaceIsReportedWithItsRoomAndItsStacks(t *testing.T) {
	testenv.Slow(t)                // since it builds this package again
	_, err := exec.LookPath("gcc") // which the race detector needs
	testenv.Need(t, err)
	dir := t.TempDir()
	binary := filepath.Join(dir, "racing.exe")
	if out, err := exec.Command("go", "test", "-race", "-c", "-o", binary).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	out, failed := pkg{t, dir, "FuzzPlanted", "races"}.fuzzIn(binary)
	for _, want := range []string{"a data race on this ", "WARNING: DATA RACE", "fuzzing_test.racy.func1"} {
		if !failed || !strings.Contains(out, want) || strings.Contains(out, "It passed when") {
			t.Errorf("want a steady failure with %q, got\n%s", want, out)
		}
	}
}
