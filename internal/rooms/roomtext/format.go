package roomtext

import (
	"encoding/binary"
	"strconv"
)

// Append appends a room in the judge's exact format. floorBits is room.Room.FloorBits.
// It is quick, since a check of a Go function writes down every room before the call.
func Append(text []byte, rows, cols int, start Start, floorBits func(row int) uint64) []byte {
	text = appendLine(text, rows, cols)
	text = appendLine(text, start.Row, start.Col, start.Heading)
	for row := range rows {
		end := len(text) + 2*cols
		for floor := floorBits(row); len(text) < end; floor >>= 4 {
			text = binary.LittleEndian.AppendUint64(text, fourCells[floor%16])
		}
		clear(text[end:]) // the cells beyond the last column
		text = append(text[:end-1], '\n')
	}
	return text
}

func appendLine(text []byte, numbers ...int) []byte {
	for _, n := range numbers {
		text = append(strconv.AppendInt(text, int64(n), 10), ' ')
	}
	text[len(text)-1] = '\n'
	return text
}

// fourCells holds the eight bytes of text for each four bits of floor.
var fourCells = func() (table [16]uint64) {
	for floor := range table {
		text := []byte("1 1 1 1 ")
		for cell := range 4 {
			text[2*cell] -= byte(floor >> cell & 1)
		}
		table[floor] = binary.LittleEndian.Uint64(text)
	}
	return table
}()
