package flood_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/gen/rapidgen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/flood"
)

type cell struct{ row, col int }

func TestFillAgreesWithASearchCellByCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rapidgen.Room().Draw(t, "room")
		found, touched := map[cell]bool{}, map[cell]bool{}
		var search func(cell)
		search = func(c cell) {
			if found[c] || r.IsWall(c.row, c.col) {
				return
			}
			found[c] = true
			for _, next := range []cell{{c.row - 1, c.col}, {c.row + 1, c.col}, {c.row, c.col - 1}, {c.row, c.col + 1}} {
				touched[next] = true
				search(next)
			}
		}
		search(cell{r.Start().Row, r.Start().Col})

		wet := flood.Fill(r.Rows(), r.FloorBits, r.Start().Row, r.Start().Col)
		if wet.Count() != len(found) {
			t.Fatalf("got %d cells, want %d", wet.Count(), len(found))
		}
		for row := 1; row < r.Rows()-1; row++ {
			for col := 1; col < r.Cols()-1; col++ {
				if c := (cell{row, col}); wet.Has(row, col) != found[c] || wet.Touches(row, col) != touched[c] {
					t.Fatalf("at %v, Has is %t and Touches is %t", c, wet.Has(row, col), wet.Touches(row, col))
				}
			}
		}
	})
}
