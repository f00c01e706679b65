package cleanroom

import (
	"fmt"
	"math/big"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/bound"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// mostRooms is about as many as a quick solver gets through in the ten minutes that go test allows.
const mostRooms = 100_000_000

// Exhaustive adds every room of at most so many rows and columns, the border
// included: each layout, from each floor cell, in each heading. They come after
// the other rooms, and are tried however long that takes.
//
// Up to 5×5 there are 11,012 rooms, and up to 6×6 over two million. A size with
// more than 100 million, such as 7×7, is an error, and nothing is tried.
func Exhaustive(rows, cols int) Option {
	return func(s *settings) {
		if err := checkSides("Exhaustive", rows, cols); err != nil {
			s.refuse(err)
			return
		}
		total := new(big.Float) // since the largest size has some 10⁶⁹⁷ rooms
		for n := room.MinSize; n <= rows; n++ {
			for m := room.MinSize; m <= cols; m++ {
				total.Add(total, countRooms(n, m))
			}
		}
		s.Last = append(s.Last, bound.Size{Rows: rows, Cols: cols}.All())
		if total.Cmp(big.NewFloat(mostRooms)) > 0 {
			s.refuse(fmt.Errorf("got Exhaustive(%d, %d), which is %.15g rooms and could not finish; "+
				"want a size with at most 100 million, such as 6×7", rows, cols, total))
		}
	}
}

// countRooms returns how many rooms gen.All yields.
func countRooms(rows, cols int) *big.Float {
	interior := (rows - 2) * (cols - 2)
	return new(big.Float).SetMantExp(big.NewFloat(float64(2*interior)), interior)
}
