//go:build unix

package cleanroom_test

import (
	"flag"
	"log"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var dies = flag.String("dies", "", "the way in which the solver of TestHoweverASolverDiesItsRoomIsPrinted does")

// deaths are what Go cannot recover from. Each ends a test binary of its own.
var deaths = map[string]func(){
	"by recursion":            func() { debug.SetMaxStack(8 << 20); log.Print(descend(1 << 30)) },
	"by log.Fatal":            func() { log.Fatal("lost") },
	"on another goroutine":    func() { go panic("lost"); select {} },
	"killed for its appetite": func() { syscall.Kill(os.Getpid(), syscall.SIGKILL); select {} },
	"after its time limit": func() {
		hoard = make([]byte, 300<<20)
		select {}
	},
}

var hoard []byte

func descend(depth int) int {
	if depth == 0 {
		return 0
	}
	return descend(depth-1) + 1
}

func TestHoweverASolverDiesItsRoomIsPrinted(t *testing.T) {
	fatal := gen.FromBytes([]byte{0, 2, 0, 1, 0})
	if die, isChild := deaths[*dies]; isChild {
		cleanroom.Check(func(r room.Room) int {
			if r == fatal {
				die()
			}
			return fast.Count(r)
		}, cleanroom.TimeLimit(time.Second))
		log.Fatalf("out of memory, with %d bytes hoarded", len(hoard))
	}

	for name := range deaths {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test, _, _ := strings.Cut(t.Name(), "/")
			out, err := exec.Command(os.Args[0], "-test.run=^"+test+"$", "-dies="+name).CombinedOutput()
			want := "last called in this room:\n" + fatal.String()
			if err == nil || !strings.HasSuffix(string(out), want) {
				t.Errorf("got %v and\n%s\nwant it to end with\n%s", err, out, want)
			}
		})
	}
}
