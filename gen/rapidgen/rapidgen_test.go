package rapidgen_test

import (
	"fmt"
	"testing"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
)

func TestDrawsIncludeLargeRoomsWithLongWalks(t *testing.T) {
	largest, long := 0, 0
	for seed := range 500 {
		r := rapidgen.Room().Example(seed)
		if r.Rows() == 50 && r.Cols() == 50 {
			largest++
		}
		if fast.Run(r).Moves() > 1000 {
			long++
		}
	}
	if largest < 15 || long < 15 {
		t.Errorf("of 500 rooms, %d are 50×50 and %d take over 1,000 moves, want 15 of each", largest, long)
	}
}

// In a test, draw from the generator inside a property:
//
//	rapid.Check(t, func(t *rapid.T) {
//		if err := cleanroom.Compare(rapidgen.Room().Draw(t, "room"), solve); err != nil {
//			t.Fatal(err)
//		}
//	})
func ExampleRoom() {
	r := rapidgen.Room().Example(1) // outside a property, a seed stands in for Draw
	fmt.Println(cleanroom.Compare(r, fast.Count))
	// Output: <nil>
}
