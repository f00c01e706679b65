package fuzzing

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// coordinate is the part of the coordinator, which never calls the function itself.
func coordinate(f *testing.F) {
	f.Helper()
	stopMinimising(f)
	report := newReport(f)
	f.Add(seed)
	f.Fuzz(func(t *testing.T, _ []byte) { // which Go calls in the workers alone, if this target is the one to fuzz
		t.Fatal("cleanroom: no room was tried, since -fuzz seemed to choose this target. Give -fuzz a plainer pattern")
	})
	if !f.Failed() {
		return
	}

	asSeen := report.take(f)
	fmt.Println("fuzz: replaying the saved entries, to shrink the room that fails") // now, whereas f.Log waits for the end
	output, err := startReplay(f)
	replayed := report.take(f)
	switch {
	case replayed != "":
		f.Error(replayed)
	case err != nil:
		f.Errorf("%s\nThe room could not be shrunk, since the replay failed: %v\n%s", asSeen, err, output)
	case asSeen != "":
		f.Error(asSeen + "\n" + doesNotRepeat)
	}
}

// startReplay runs the target in a new process, and returns the end of what that printed.
func startReplay(f *testing.F) (output []byte, err error) {
	here, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	f.Setenv(folderVariable, here)
	output, err = exec.Command(os.Args[0], replayArgs(f.Name(), os.Args[1:])...).CombinedOutput()
	const kept = 4 << 10
	return output[max(0, len(output)-kept):], err
}

// folderVariable tells a replay the folder under which Go has saved the
// entries. A target that changes its folder may have gone to another this time.
const folderVariable = "CLEANROOM_FUZZ_FOLDER"

// stopMinimising keeps the fuzzer at work, and a failing entry as it is. Left alone,
// Go spends up to a minute on shortening each new entry, which only gives another room.
func stopMinimising(f *testing.F) {
	const name = "test.fuzzminimizetime"
	// Once the user has set the flag it refuses zero, but a single try changes nothing either.
	if flag.Set(name, "0s") != nil && flag.Set(name, "1x") != nil {
		f.Log("cleanroom: could not set -" + name)
	}
}

// replayArgs turns the arguments of a test binary that fuzzes into those that replay one target, up to its first failure.
func replayArgs(name string, fuzzing []string) []string {
	kept := slices.DeleteFunc(slices.Clone(fuzzing), func(arg string) bool {
		arg = strings.TrimLeft(arg, "-")
		return strings.HasPrefix(arg, "test.fuzz") || strings.HasPrefix(arg, "test.run")
	})
	return append([]string{"-test.run=^" + name + "$", "-test.failfast"}, kept...)
}
