package fast_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// BenchmarkCount times the engine, the oracle and a C++ loop in turn on the
// same rooms, too many for a branch predictor to learn. It reports the ratios of
// their best passes, since a shared machine can slow any one by half.
func BenchmarkCount(b *testing.B) {
	if _, err := exec.LookPath("g++"); err != nil {
		b.Skip("the baseline needs g++")
	}
	baseline := filepath.Join(b.TempDir(), "textbook")
	if out, err := exec.Command("g++", "-O2", "-o", baseline, "testdata/textbook.cpp").CombinedOutput(); err != nil {
		b.Fatalf("building the baseline: %v\n%s", err, out)
	}
	for _, percent := range []int{0, 1, 2, 10, 30} {
		b.Run(fmt.Sprintf("walls=%d%%", percent), func(b *testing.B) {
			rooms := scattered(b, 4096, percent)
			textbook := startBaseline(b, baseline, rooms)
			fastTime, cppTime, oracleTime := time.Hour, time.Hour, time.Hour
			for b.Loop() {
				got := pass(rooms, fast.Count, &fastTime)
				if cpp, want := textbook(&cppTime), pass(rooms, oracle.Count, &oracleTime); got != want || cpp != want {
					b.Fatalf("sums of answers: fast %d, C++ %d, oracle %d", got, cpp, want)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(fastTime)/float64(len(rooms)), "ns/room")
			b.ReportMetric(float64(cppTime)/float64(fastTime), "×C++")
			b.ReportMetric(float64(oracleTime)/float64(fastTime), "×oracle")
		})
	}
}

func pass(rooms []room.Room, count func(room.Room) int, best *time.Duration) (sum int) {
	start := time.Now()
	for _, r := range rooms {
		sum += count(r)
	}
	*best = min(*best, time.Since(start))
	return sum
}

func scattered(b *testing.B, n, percent int) []room.Room {
	rng := rand.New(rand.NewPCG(1, uint64(percent)))
	rooms := make([]room.Room, n)
	for i := range rooms {
		start := room.Pose{Row: 1 + rng.IntN(48), Col: 1 + rng.IntN(48), Heading: room.Heading(rng.IntN(4))}
		r, err := room.Build(50, 50, start, func(row, col int) bool {
			return rng.IntN(100) < percent && (row != start.Row || col != start.Col)
		})
		if err != nil {
			b.Fatal(err)
		}
		rooms[i] = r
	}
	return rooms
}

// startBaseline loads the rooms into the C++ program, and returns its pass.
func startBaseline(b *testing.B, path string, rooms []room.Room) func(best *time.Duration) int {
	cmd := exec.Command(path)
	in, err := cmd.StdinPipe()
	if err != nil {
		b.Fatal(err)
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		b.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		in.Close()
		cmd.Wait()
	})
	fmt.Fprintln(in, len(rooms))
	for _, r := range rooms {
		fmt.Fprint(in, r)
	}
	return func(best *time.Duration) (sum int) {
		fmt.Fprintln(in, "pass")
		var took time.Duration
		if _, err := fmt.Fscanln(out, &took, &sum); err != nil {
			b.Fatal(err)
		}
		*best = min(*best, took)
		return sum
	}
}
