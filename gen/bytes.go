package gen

import "github.com/cleanroom-oracle/cleanroom/room"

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
	return must(room.Build(rows, cols, start, func(row, col int) bool {
		i := (row-1)*(cols-2) + col - 1
		return at(5+i/8)>>(i%8)&1 == 1 && (row != start.Row || col != start.Col)
	}))
}
