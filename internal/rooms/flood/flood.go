// Package flood finds the floor that is connected to a cell. It knows nothing of the robot's rules.
package flood

import "math/bits"

// Cells is a set of cells: a word for each row, in which bit c stands for column c.
type Cells [64]uint64

// Fill returns the floor connected to a floor cell. floor gives each row as a
// word, and the first and the last have none.
func Fill(rows int, floor func(row int) uint64, row, col int) (wet Cells) {
	wet[row] = 1 << col
	for spread := true; spread; {
		spread = false
		for row := 1; row < rows-1; row++ {
			for dry := floor(row) &^ wet[row]; wet.beside(row)&dry != 0; dry &^= wet[row] {
				wet[row] |= wet.beside(row) & dry
				spread = true
			}
		}
	}
	return wet
}

// beside returns the cells of a row that share a side with one of the set.
func (c *Cells) beside(row int) uint64 { return c[row]<<1 | c[row]>>1 | c[row-1] | c[row+1] }

// Has reports whether a cell is in the set.
func (c *Cells) Has(row, col int) bool { return c[row]>>col&1 == 1 }

// Touches reports whether a cell inside the border shares a side with one of the set.
func (c *Cells) Touches(row, col int) bool { return c.beside(row)>>col&1 == 1 }

// Count returns the number of cells.
func (c *Cells) Count() (n int) {
	for _, row := range c {
		n += bits.OnesCount64(row)
	}
	return n
}
