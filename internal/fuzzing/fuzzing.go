// Package fuzzing runs a fuzz target over rooms.
package fuzzing

import (
	"flag"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Rooms fuzzes a test of one room. Without -fuzz it tries the seeds and the
// saved entries.
func Rooms(f *testing.F, seeds []room.Room, test func(*testing.T, room.Room)) {
	if fuzz := flag.Lookup("test.fuzz"); fuzz == nil || fuzz.Value.String() == "" {
		for _, r := range seeds {
			f.Add(gen.ToBytes(r))
		}
	} else {
		// Go saves no entry for a seed that fails, so the one seed is a room that hardly any program does.
		f.Add([]byte(boxedIn))
		stopMinimising(f)
	}
	f.Fuzz(func(t *testing.T, entry []byte) { test(t, corpus.FuzzRoom(entry)) })
}

// boxedIn is a marked entry that stands for the 3×3 room. It has many marks, so that no mutation spoils them all.
var boxedIn = strings.Repeat(vary.Mark, 8) + "49839"

// stopMinimising keeps the fuzzer at work. Left alone, it spends up to a minute
// on trying to shorten each new entry, which here only stands for another room.
func stopMinimising(f *testing.F) {
	const name = "test.fuzzminimizetime"
	chosen := false
	flag.Visit(func(given *flag.Flag) { chosen = chosen || given.Name == name })
	if !chosen {
		if err := flag.Set(name, "0s"); err != nil {
			f.Log(err)
		}
	}
}
