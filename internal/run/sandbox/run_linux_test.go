package sandbox

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
)

func TestLimits(t *testing.T) {
	bothWays(t, func(t *testing.T, cfg Config) {
		box := open(t, cfg)
		for _, c := range []struct {
			args []string
			time time.Duration
			want judge.Limit
		}{
			{[]string{self, "spin", ""}, 200 * time.Millisecond, judge.Time},
			{[]string{self, "sleep", "20000"}, 200 * time.Millisecond, judge.Sleep},
			{[]string{self, "hog", "256"}, time.Minute, judge.Memory},
			{[]string{self, "hog", "32"}, time.Minute, ""},
			{[]string{self, "print", strconv.Itoa(judge.MaxOutput + 1)}, time.Minute, judge.Output},
			{[]string{self, "print", strconv.Itoa(judge.MaxOutput)}, time.Minute, ""},
			{[]string{"/bin/sh", "-c", "for i in $(seq 400); do sleep 20 & done; wait"}, time.Minute, judge.Tasks},
		} {
			box := box
			if c.want == judge.Tasks { // where so many must not run out of memory first
				box = open(t, Config{Mode: Auto, kernel: cfg.kernel, Memory: 8 << 30})
			}
			if got := must.Get(box.Run(t.Context(), Command{Args: c.args, Time: c.time, Sleep: 300 * time.Millisecond})); got.Exceeded != c.want {
				t.Errorf("%v: exceeded %q, want %q", c.args[1:], got.Exceeded, c.want)
			}
		}
	})
}

func TestARunGivesItsStreamsAndItsEnd(t *testing.T) {
	box := open(t, Config{Mode: Auto})
	for script, want := range map[string]judge.Outcome{
		"cat; echo oops >&2; exit 3": {Status: 3, Output: "room", Stderr: "oops\n"},
		"kill -SEGV $$":              {Signal: "SIGSEGV"},
	} {
		got := run(t, box, "/bin/sh", "-c", script)
		got.Time, got.Processor, got.Deadline, got.Memory = 0, 0, 0, 0
		if got != want {
			t.Errorf("%s: got %+v, want %+v", script, got, want)
		}
	}
}

func TestAWeighedRunCountsNoneOfOurMemory(t *testing.T) {
	box := open(t, Config{Mode: Auto})
	weigh := func(args ...string) judge.Outcome {
		return must.Get(box.Run(t.Context(), Command{Args: args, Input: "room", Time: 10 * time.Second, Weigh: true}))
	}
	const small = "sleep 0.05; cat; exit 3"
	if plain, weighed := run(t, box, "/bin/sh", "-c", small), weigh("/bin/sh", "-c", small); plain.Peak != 0 || plain.Processor == 0 ||
		Supervised && (weighed.Peak < 100<<10 || weighed.Peak > 5<<20) || weighed.Output != "room" || weighed.Status != 3 {
		t.Errorf("got %+v, and weighed %+v", plain, weighed)
	}
	if large := weigh(self, "hog", "100"); large.Peak < 100<<20 || large.Peak > 128<<20 {
		t.Errorf("got %+v", large)
	}
}

func TestThePortableRunnerHasTheSameOutcomes(t *testing.T) {
	supervised, portable := open(t, unconfined), open(t, unconfined)
	defer portable.runner.stop()
	portable.runner, _, _ = startPortable(Config{Memory: 128 << 20}, portable.Dir)
	for _, args := range [][]string{
		{"/bin/sh", "-c", "kill -SEGV $$"}, {"/bin/sh", "-c", "cat; exit 3"}, {"/bin/sh", "-c", "ulimit -s"},
		{self, "spin", ""}, {self, "sleep", "20000"}, {self, "hog", "256"}, {self, "print", "1"}, {self, "sleep", "20"},
	} {
		c := Command{Args: args, Input: "room", Time: 200 * time.Millisecond}
		if args[1] != "spin" && args[2] != "20000" {
			c.Time = time.Minute
		}
		want, got := must.Get(supervised.Run(t.Context(), c)), must.Get(portable.Run(t.Context(), c))
		if got.Processor == 0 {
			t.Errorf("%v: no processor time was measured", args[1:])
		}
		got.Time, got.Processor, got.Peak = want.Time, want.Processor, want.Peak
		if got != want {
			t.Errorf("%v: got %+v, want %+v", args[1:], got, want)
		}
	}
}

func TestAHostIsKeptForAsLongAsItIsFit(t *testing.T) {
	// It prints how many runs it has made, and does as its input says.
	const host = `printf '\000\001' >&4; n=0
		while [ -n "$(dd bs=1 count=1 <&3 2>/dev/null)" ]; do
			n=$((n+1)); read -r act; printf $n$MORE
			case $act in spin) while :; do :; done;; die) exit;; tire) printf '\007\000' >&4;; *) printf '\000\001' >&4;; esac
		done`
	box := open(t, Config{Mode: Auto})
	var got []string
	for _, input := range []string{"", "", "tire", "", "spin", "", "env"} {
		c := Command{Args: []string{"/bin/sh", "-c", host}, Input: input + "\n", Warm: true, Time: 200 * time.Millisecond}
		if input == "env" {
			c.Env = []string{"MORE=+"}
		}
		o := must.Get(box.Run(t.Context(), c))
		got = append(got, fmt.Sprint(o.Output, ":", o.Status, o.Exceeded))
	}
	if want := []string{"1:0", "2:0", "3:7", "1:0", "2:0time", "1:0", "1+:0"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for script, want := range map[string]string{host: "died", "echo no >&2": `did not start: "no`, "exit": `did not start: ""`} {
		_, err := open(t, Config{Mode: Auto}).Run(t.Context(), Command{Args: []string{"/bin/sh", "-c", script}, Input: "die\n", Warm: true, Time: time.Minute})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestBothEndsOfALongErrorAreKept(t *testing.T) {
	for text, want := range map[string]string{"a": "a", "abcd": "abcd", "abcdef": "ab\n…\nef"} {
		c := capture{headSize: 2, tailSize: 2}
		fmt.Fprint(&c, text[:1])
		fmt.Fprint(&c, text[1:])
		if c.String() != want {
			t.Errorf("%s: got %q", text, c.String())
		}
	}
}
