//go:build unix

package witness

import (
	"bytes"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var small, largest = gen.FromBytes([]byte{0, 2}), gen.FromBytes([]byte{47, 47, 47, 47, 3, 0x5a})

// lives are what a process may do before it is killed, with what must then be printed.
var lives = map[string]struct {
	live func()
	want string
}{
	"opens a note":       {func() { Open() }, ""},
	"writes the largest": {func() { writeAll(largest) }, heading + largest.String()},
	"writes two in turn": {func() { writeAll(largest, small) }, heading + small.String()},
	"closes its note":    {func() { writeAll(largest, small).Close() }, ""},
	"uses a note again":  {func() { writeAll(largest).Close(); writeAll(small) }, heading + small.String()},
	"has two notes": {
		func() { writeAll(small).Close(); writeAll(small); writeAll(largest) },
		heading + small.String() + heading + largest.String(),
	},
}

func writeAll(rooms ...room.Room) *Note {
	n := Open()
	for _, r := range rooms {
		n.Write(r)
	}
	return n
}

const lifeVariable = "CLEANROOM_TEST_LIFE"

func TestMain(m *testing.M) {
	if life, ok := lives[os.Getenv(lifeVariable)]; ok {
		life.live()
		syscall.Kill(os.Getpid(), syscall.SIGKILL)
	}
	os.Exit(m.Run())
}

// printed returns what goes to the standard error of a process with the given life and temporary folder.
func printed(t *testing.T, life, temp string) string {
	var stderr bytes.Buffer
	child := exec.Command(os.Args[0], "-test.run=^$")
	child.Env = append(os.Environ(), lifeVariable+"="+life, "TMPDIR="+temp)
	child.Stderr = &stderr
	if err := child.Run(); child.ProcessState.ExitCode() != -1 {
		t.Fatalf("got %v, want it to be killed\n%s", err, &stderr)
	}
	return stderr.String()
}

func TestTheOpenNotesArePrintedOnceTheProcessIsKilled(t *testing.T) {
	for name, life := range lives {
		temp := t.TempDir()
		if got := printed(t, name, temp); got != life.want {
			t.Errorf("%s: got %q, want %q", name, got, life.want)
		}
		if left, err := os.ReadDir(temp); err != nil || len(left) > 0 {
			t.Errorf("%s: got the files %v and %v, want none", name, left, err)
		}
	}
}

func TestWithNowhereToWriteThereIsNoWitnessAndNoHarm(t *testing.T) {
	if got := printed(t, "writes two in turn", os.DevNull); got != "" {
		t.Errorf("got %q, want nothing", got)
	}
}
