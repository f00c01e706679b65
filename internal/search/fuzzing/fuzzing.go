// Package fuzzing runs a fuzz target over rooms, and sees that a failure is reported.
//
// Under -fuzz, a coordinator hands entries to worker processes, and a worker that
// spends ten seconds on one is ended with all that it had to say. So a worker
// makes one call for an entry, and no more. Once Go has saved the entry that
// fails, the coordinator replays the target as plain go test would. That has no
// such limit, and is a process of its own, which the function may bring down.
package fuzzing

import (
	"bytes"
	"errors"
	"flag"
	"iter"
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Target is a function to fuzz. After a call that has not returned it is
// called no more, and both of these give [trial.ErrStuck].
type Target struct {
	// Try calls it once, and reports a failure just as it was seen.
	Try func(room.Room) error
	// Explain shrinks a room that has failed, and reports that. It returns nil if the room now passes.
	Explain func(room.Room) error
}

// Run is a whole fuzz target. Without -fuzz it tries the built-in rooms and the saved entries.
func Run(f *testing.F, builtIn iter.Seq[room.Room], target Target) {
	f.Helper()
	switch {
	case flagValue("test.fuzzworker") == "true":
		work(f, target)
	case isChosen(f.Name(), flagValue("test.fuzz")) && sharedReport() == "": // so that no replay starts another
		coordinate(f)
	default:
		replay(f, slices.Collect(builtIn), target)
	}
}

func flagValue(name string) string { return flag.Lookup(name).Value.String() }

// seed is the entry that the fuzzer mutates first. It has many marks, so that no mutation spoils them all.
var seed = bytes.Repeat([]byte(vary.Mark), 8)

// work is the part of a worker.
func work(f *testing.F, target Target) {
	report := sharedReport()
	f.Fuzz(func(t *testing.T, entry []byte) {
		if bytes.Equal(entry, seed) { // for which Go would save no entry if it failed
			return
		}
		r := corpus.FuzzRoom(entry)
		err := target.Try(r)
		switch {
		case isFailure(err):
			report.write(t, err.Error())
			t.Fatal("this entry fails, and the report follows")
		case t.Failed():
			report.write(t, races(r))
		}
	})
}

func isFailure(err error) bool { return err != nil && !errors.Is(err, trial.ErrStuck) }
