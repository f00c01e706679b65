package gen

import "github.com/cleanroom-oracle/cleanroom/room"

type shape struct {
	name   string
	weight int // how often it is drawn
	paint  func(*canvas)
}

// shapes run from the simplest. Sparse walls weigh most, because they alone
// give walks that are both long and irregular.
var shapes = []shape{
	{"open", 4, func(*canvas) {}},
	{"sparse", 11, func(c *canvas) { c.sprinkle(400 >> c.src.IntN(5)) }},
	{"scatter", 7, func(c *canvas) { c.sprinkle(12 - c.src.IntN(11)) }},
	{"islands", 3, islands},
	{"corridor", 2, corridor},
	{"comb", 1, comb},
	{"spiral", 1, spiral},
	{"maze", 2, maze},
	{"boxed", 1, boxed},
}

// drawShape returns the shape of that name or, given none, draws one.
func drawShape(src Source, name string) shape {
	var bag []shape
	for _, s := range shapes {
		if s.name == name {
			return s
		}
		for range s.weight {
			bag = append(bag, s)
		}
	}
	return bag[src.IntN(len(bag))]
}

// islands are solid blocks in open floor.
func islands(c *canvas) {
	for range 1 + c.src.IntN(8) {
		top, left := 1+c.src.IntN(c.rows-2), 1+c.src.IntN(c.cols-2)
		c.fill(top, left, top+c.src.IntN(1+c.rows/4), left+c.src.IntN(1+c.cols/4), true)
	}
}

// corridor is one passage that snakes from side to side.
func corridor(c *canvas) {
	pitch := 2 + c.src.IntN(3)
	for row := pitch; row < c.rows; row += pitch {
		door := row / pitch % 2
		c.fill(row, 2-door, row, c.cols-2-door, true)
	}
}

// comb is a spine with a dead end on each side at every tooth.
func comb(c *canvas) {
	pitch, spine := 2+c.src.IntN(3), 1+c.src.IntN(c.cols-2)
	for row := pitch; row < c.rows; row += pitch {
		c.fill(row, 1, row, c.cols-2, true)
		c.set(row, spine, false)
	}
}

// spiral is one passage that winds clockwise to the centre.
func spiral(c *canvas) {
	pitch := 2 + c.src.IntN(3)
	for in := pitch; 2*in < min(c.rows, c.cols); in += pitch {
		bottom, right := c.rows-1-in, c.cols-1-in
		c.fill(in, in-pitch, in, right, true)
		c.fill(in, right, bottom, right, true)
		c.fill(bottom, in, bottom, right, true)
		c.fill(in+pitch, in, bottom, in, true)
	}
}

// maze is dug depth first from the start.
func maze(c *canvas) {
	c.fill(1, 1, c.rows-2, c.cols-2, true)
	var dig func(room.Pose)
	dig = func(p room.Pose) {
		c.set(p.Row, p.Col, false)
		p.Heading = room.Heading(c.src.IntN(4))
		for range 4 {
			p = p.Left()
			door, next := p.Ahead(), p.Ahead().Ahead()
			if c.inside(next.Row, next.Col) && c.walls[next.Row][next.Col] {
				c.set(door.Row, door.Col, false)
				dig(next)
			}
		}
	}
	dig(c.start)
}

// boxed walls the robot in, with floor all around that it cannot reach.
func boxed(c *canvas) {
	p := c.start
	for range 4 {
		p = p.Left()
		c.set(p.Ahead().Row, p.Ahead().Col, true)
	}
}
