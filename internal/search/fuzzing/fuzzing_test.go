package fuzzing

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func FuzzWithoutTheFlagABuiltInRoomIsTriedOnceAndAnyOtherTwice(f *testing.F) {
	own, builtIn := gen.FromBytes([]byte{1, 2}), gen.FromBytes([]byte{3, 4})
	var tried []room.Room
	f.Add(gen.ToBytes(own))
	Run(f, slices.Values([]room.Room{builtIn}), Target{Try: func(r room.Room) error { tried = append(tried, r); return nil }})
	if !slices.Equal(tried, []room.Room{own, own, builtIn}) {
		f.Errorf("tried %#v", tried)
	}
}

func FuzzAReplayStartsNoOtherEvenIfTestMainSetsTheFlag(f *testing.F) {
	newReport(f)
	pattern := flag.Lookup("test.fuzz").Value
	defer pattern.Set(pattern.String())
	pattern.Set(f.Name())

	replayed := false
	Run(f, slices.Values([]room.Room{{}}), Target{Try: func(room.Room) error { replayed = true; return nil }})
	if !replayed {
		f.Error("the built-in room was not tried")
	}
}

func TestOnlyTheChosenTargetIsFuzzed(t *testing.T) {
	for pattern, want := range map[string]bool{
		"":               false,
		".":              true,
		"Solve":          true,
		"Fuzz Solve":     true,
		"FuzzWalk":       false,
		"(":              false,
		"^Fuzz_Solve$/x": true,
		"/x":             true,
		"X/y|Solve":      true,
		"X/Solve":        false,
		"X/(y|Solve)":    false,
		"X/[|]Solve":     false,
		"X/[(]|Solve":    true,
		"X/]|Solve":      true,
		"X/(y)|Solve":    true,
		`X/\|Solve`:      false,
		`X/\\|Solve`:     true,
		"(X/y|Solve)":    true,
		"Solve[/]":       false,
		"FuzzWalk|":      true,
	} {
		if got := isChosen("Fuzz_Solve", pattern); got != want {
			t.Errorf("%q: got %t, want %t", pattern, got, want)
		}
	}
}

func TestAReplayKeepsTheUsersFlagsAndDoesNotFuzz(t *testing.T) {
	got := replayArgs("FuzzSolve", strings.Fields("-test.fuzz=Solve --test.fuzztime=1s -test.run=^$ -test.short -level 3 extra"))
	if want := strings.Fields("-test.run=^FuzzSolve$ -test.failfast -test.short -level 3 extra"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
