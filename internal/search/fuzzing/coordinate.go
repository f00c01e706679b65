package fuzzing

import (
	"errors"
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
	f.Fuzz(func(*testing.T, []byte) {})
	if !f.Failed() {
		return
	}

	asSeen := report.read()
	report.write(f, "")
	fmt.Println("fuzz: replaying the saved entries, to shrink the room that fails") // now, whereas f.Log waits for the end
	err := exec.Command(os.Args[0], replayArgs(f.Name(), os.Args[1:])...).Run()
	switch _, exited := errors.AsType[*exec.ExitError](err); {
	case report.read() != "":
		f.Error(report.read())
	case err != nil && !exited:
		f.Errorf("%s\nThe room could not be shrunk: %v", asSeen, err)
	case asSeen != "":
		f.Error(asSeen + "\n" + doesNotRepeat)
	}
}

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
