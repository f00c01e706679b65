package gen

import (
	"bytes"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// FromBytes turns any bytes into a valid room, for use in a fuzz target.
//
// Saved fuzz entries depend on the encoding, so it will never change:
//
//	byte 0    N = 3 + b%48
//	byte 1    M = 3 + b%48
//	byte 2    r = 1 + b%(N-2)
//	byte 3    c = 1 + b%(M-2)
//	byte 4    d = b%4
//	the rest  the interior row by row, eight cells a byte from the lowest bit, 1 for a wall
//
// Missing bytes count as zero and spare ones are ignored, so five bytes are
// enough for an open 50×50 room. The start is floor whatever its bit says.
func FromBytes(data []byte) room.Room {
	at := func(i int) int {
		if i < len(data) {
			return int(data[i])
		}
		return 0
	}
	rows, cols := 3+at(0)%48, 3+at(1)%48
	start := room.Pose{Row: 1 + at(2)%(rows-2), Col: 1 + at(3)%(cols-2), Heading: room.Heading(at(4) % 4)}
	return must.Get(room.Build(rows, cols, start, func(row, col int) bool {
		i := (row-1)*(cols-2) + col - 1
		return at(5+i/8)>>(i%8)&1 == 1 && (row != start.Row || col != start.Col)
	}))
}

// ToBytes returns the shortest bytes of which [FromBytes] makes r, so that any
// room can seed a fuzz target:
//
//	f.Add(gen.ToBytes(r))
func ToBytes(r room.Room) []byte {
	start, width := r.Start(), r.Cols()-2
	cells := (r.Rows() - 2) * width
	data := make([]byte, 5+(cells+7)/8)
	data[0], data[1] = byte(r.Rows()-3), byte(r.Cols()-3)
	data[2], data[3], data[4] = byte(start.Row-1), byte(start.Col-1), byte(start.Heading)
	for i := range cells {
		if r.IsWall(1+i/width, 1+i%width) {
			data[5+i/8] |= 1 << (i % 8)
		}
	}
	return data[:len(bytes.TrimRight(data, "\x00"))]
}
