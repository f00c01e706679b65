package cleanroom_test

import (
	"flag"
	"fmt"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var upTo = flag.Int("upto", 6, "TestEveryRoom tries every room with at most this many rows and columns")

type totals struct{ rooms, answers int64 }

// knownTotals come from programs written apart from this project. Never
// rewrite them from the oracle.
var knownTotals = map[[2]int]totals{
	{4, 4}: {128, 304},
	{5, 5}: {9_216, 33_568},
	{5, 6}: {98_304, 407_620},
	{6, 6}: {2_097_152, 9_936_980},
}

func TestEveryRoom(t *testing.T) {
	side := *upTo
	if testing.Short() {
		side = min(side, 5)
	}
	for rows := room.MinSize; rows <= side; rows++ {
		for cols := room.MinSize; cols <= side; cols++ {
			got := compareAll(t, rows, cols)
			t.Logf("%d×%d: %d rooms, whose answers sum to %d", rows, cols, got.rooms, got.answers)
			if want, ok := knownTotals[[2]int{rows, cols}]; ok && got != want {
				t.Errorf("%d×%d: want %+v", rows, cols, want)
			}
		}
	}
}

// compareAll spreads the rooms of one size over all cores, and stops at the first difference.
func compareAll(t *testing.T, rows, cols int) totals {
	const batchSize = 1 << 14
	interior := (rows - 2) * (cols - 2)
	all := int64(2*interior) << interior

	var rooms, answers atomic.Int64
	group, ctx := errgroup.WithContext(t.Context())
	group.SetLimit(runtime.GOMAXPROCS(0))
	compare := func(batch []room.Room) {
		group.Go(func() error {
			sum := 0
			for _, r := range batch {
				want := oracle.Run(r)
				if got := fast.Run(r); got != want {
					return fmt.Errorf("fast gives %+v and the oracle %+v on\n%v", got, want, r)
				}
				sum += want.Count
			}
			rooms.Add(int64(len(batch)))
			answers.Add(int64(sum))
			return nil
		})
	}

	batch, reported := make([]room.Room, 0, batchSize), time.Now()
	for r := range gen.All(rows, cols) {
		batch = append(batch, r)
		if len(batch) < batchSize {
			continue
		}
		if ctx.Err() != nil {
			break
		}
		compare(batch)
		batch = make([]room.Room, 0, batchSize)
		if time.Since(reported) > 10*time.Second {
			reported = time.Now()
			t.Logf("%d×%d: %d%%", rows, cols, 100*rooms.Load()/all)
		}
	}
	compare(batch)
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	if rooms.Load() != all {
		t.Fatalf("%d×%d: tried %d rooms of %d", rows, cols, rooms.Load(), all)
	}
	return totals{all, answers.Load()}
}
