package fast_test

import (
	"sync"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

func TestMatchesOracleFromManyGoroutines(t *testing.T) {
	var wg sync.WaitGroup
	for seed := range uint64(4) {
		wg.Go(func() {
			tried := 0
			for r := range gen.Rooms(seed) {
				if got, want := fast.Run(r), oracle.Run(r); got != want {
					t.Errorf("got %+v, want %+v on\n%v", got, want, r)
					return
				}
				tried++
				if tried == 500 {
					return
				}
			}
		})
	}
	wg.Wait()
}

func TestCountAllocatesNothing(t *testing.T) {
	open, count := gen.FromBytes([]byte{47, 47}), 0
	if allocs := testing.AllocsPerRun(10, func() { count = fast.Count(open) }); allocs != 0 || count != 2304 {
		t.Errorf("got %d with %v allocations, want 2304 with none", count, allocs)
	}
}
