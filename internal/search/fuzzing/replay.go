package fuzzing

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// replay is the part of plain go test. It reports the first room that fails in
// full. After that it passes over the built-in rooms, and only tries the others.
func replay(f *testing.F, builtIn []room.Room, target Target) {
	if folder := os.Getenv(folderVariable); folder != "" {
		f.Chdir(folder)
	}
	for _, r := range builtIn {
		f.Add(gen.ToBytes(r))
	}
	report, reported := sharedReport(), false
	f.Fuzz(func(t *testing.T, entry []byte) {
		r := corpus.FuzzRoom(entry)
		isBuiltIn := slices.Contains(builtIn, r) && bytes.Equal(entry, gen.ToBytes(r)) // a saved entry may draw such a room too
		if reported && isBuiltIn {
			t.Skip("another room has already failed")
		}

		report.write(t, endsTheProcess(r))
		err := target.Try(r)
		if err == nil && !isBuiltIn { // a function that keeps state may have failed on it only as a later call
			err = target.Try(r)
		}
		switch {
		case err == nil && t.Failed():
			report.write(t, races(r))
			report, reported = "", true
			t.Fatal(races(r))
		case err == nil:
			report.write(t, "")
		case errors.Is(err, trial.ErrStuck):
			t.Skip("an earlier call never returned")
		case reported:
			t.Fatalf("this entry fails too. For its report: go test -run=%s", t.Name())
		default:
			text := explain(t, report, target, r, err)
			report.write(t, text)
			report, reported = "", true
			t.Fatal(text)
		}
	})
}

// explain returns the best report of a room that has been seen to fail.
func explain(t *testing.T, report report, target Target, r room.Room, asSeen error) string {
	report.write(t, asSeen.Error()+"\nThe function ended the whole process while this room was being shrunk. "+seeHow)
	switch err := target.Explain(r); {
	case err == nil:
		return asSeen.Error() + "\n" + doesNotRepeat
	case isFailure(err):
		return err.Error()
	}
	return asSeen.Error()
}

const (
	seeHow        = "Plain go test shows how."
	doesNotRepeat = "It passed when it was tried again. " +
		"Look for state that is kept from one call to the next, for chance, or for a call that nears the time limit."
)

func endsTheProcess(r room.Room) string {
	return fmt.Sprintf("runtime-error on this %d×%d room\n%v", r.Rows(), r.Cols(), r) +
		"The function ends the whole process, as by a stack overflow or os.Exit. " + seeHow
}

// races is for a call that has passed, though its test has failed meanwhile. Only the race detector does that.
func races(r room.Room) string {
	return fmt.Sprintf("a data race on this %d×%d room\n%v", r.Rows(), r.Cols(), r)
}
