package fault

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Prediction is what a robot does in one room.
type Prediction struct {
	Count   int  // the number printed, unless Endless
	Endless bool // it never stops
	// Strays means that it looks outside the room. The rest of the prediction
	// holds if bounds are checked; if not, the program crashes.
	Strays  bool
	Crashes bool // whatever it checks
	Moves   int
	Depth   int // moves and turns: as deep as a recursive version could go
	// ByHabit means that the same robot with other habits might do otherwise.
	ByHabit bool
}

// Predict walks the room.
func (b *Robot) Predict(r room.Room) Prediction { return b.walk(r, nil) }

func (b *Robot) walk(r room.Room, trace *Trace) Prediction {
	w := walker{Robot: b, trace: trace}
	w.read(r)
	switch {
	case b.stop == stopCountingFloor:
		w.arrive(true)
		w.Count = b.countFrom + w.floor
	case b.stop == stopWhenFlooded:
		w.arrive(true)
		w.flood(0)
	default:
		w.follow()
	}
	return w.Prediction
}

// A state is all that decides a robot's future, apart from the cells.
type state struct {
	at      offset
	heading int
	misses  int  // fruitless turns
	backed  bool // the last move was a reverse
}

type walker struct {
	*Robot
	state
	Prediction
	grid
	trace *Trace // nil if nobody asks

	marks     int // cells whose state has changed
	used      int // units of the cap
	unwrapped int // the heading, if it is only ever decreased
}

func (w *walker) follow() {
	w.Strays = w.Strays || !w.holds(w.at)
	w.arrive(w.seeksAt(w.at) || !w.has(checksStart))
	// Brent's method: a state met again with no new mark is an endless loop.
	seen, marks, since, span := w.state, w.marks, 0, 1
	for w.pass() {
		since++
		switch {
		case w.marks != marks:
			seen, marks, since, span = w.state, w.marks, 0, 1
		case w.state == seen:
			w.Endless = true
			for ; w.trace != nil && since > 0; since-- { // once more, to show the loop
				w.pass()
			}
			return
		case since == span:
			seen, since, span = w.state, 0, 2*span
		}
	}
}

// pass makes one search and one move. It reports whether the robot goes on.
func (w *walker) pass() bool {
	if w.stop == stopWallFirst && w.blocked(w.behind(w.backTest, w.backTested)) {
		return false
	}
	if w.testsApart && !slices.ContainsFunc(compass[:], func(o offset) bool { return w.is(w.at.plus(o), w.seeks) }) {
		return w.reverse()
	}
	heading, turns, found := w.search()
	w.Depth, w.unwrapped = w.Depth+turns+1, w.unwrapped-turns
	w.Crashes = w.crashesAt != 0 && w.unwrapped <= w.crashesAt
	if w.Crashes || !w.spend(turns, found) {
		return false
	}
	if !w.frozen && (found || !w.turnsBack) {
		w.heading = heading
	}
	if !found {
		w.heading = (w.heading + w.spareTurns) % 4
		return w.neverGivesUp || w.testsApart || w.reverse()
	}
	if w.countsTurns {
		w.Count += turns - 1
	}
	if !w.keepsOnMove {
		w.misses = 0
	}
	w.backed = false
	if !w.rooted {
		w.move(w.at.plus(w.offsets[heading]), true)
	}
	return true
}

// search turns until it faces dirt or has had its share of fruitless turns.
func (w *walker) search() (heading, turns int, found bool) {
	from := w.heading
	if w.absolute {
		from = 0
	}
	for _, turn := range w.looks {
		if w.clockwise {
			turn = 4 - turn
		}
		heading, turns = (from+turn)%4, turns+1
		if w.is(w.at.plus(w.offsets[heading]), w.seeks) {
			return heading, turns, true
		}
		// A count that is already past four never equals it again.
		w.misses = min(w.misses+1, 5)
		if w.misses == 4 {
			break
		}
	}
	return heading, turns, false
}

func (w *walker) reverse() bool {
	if w.keepsOnBack && w.misses != 4 {
		return true
	}
	if !w.keepsOnBack {
		w.misses = 0
	}
	if w.backing == backNever || w.backing == backOnceInARow && w.backed || w.blocked(w.behind(w.backTest, w.backTested)) {
		return false
	}
	for again := w.backing != backOnTheSpot; again; {
		to := w.behind(w.backMove, w.backMoved)
		if !w.holds(to) {
			w.Strays = true
			return false
		}
		again = w.backing == backToWall && to != w.at
		w.heading, w.backed = (w.heading+w.backTurn)%4, true
		cleans := w.seeksAt(to) && w.has(cleansOnReverse) || w.countsWalls && w.is(to, dirty|wall)
		w.move(to, cleans || w.countsReverses)
		again = again && !w.blocked(w.behind(w.backTest, w.backTested))
	}
	return true
}

// behind returns the cell that lies so many quarter turns from the heading, and so many cells away.
func (w *walker) behind(turns, cells int) offset {
	turns += w.backSlips[w.heading]
	step := w.offsets[(w.heading+turns)%4]
	if ahead := w.offsets[w.heading]; turns == 2 && step.plus(ahead) != (offset{}) && w.has(negatesOffset) {
		step, cells = ahead, -cells
	}
	return w.at.plus(offset{cells * step.row, cells * step.col})
}

// has is asked only where a habit makes a difference.
func (w *walker) has(h habits) bool {
	w.ByHabit = true
	return w.habits&h != 0
}

func (w *walker) move(to offset, cleans bool) {
	w.at = to
	w.Moves++
	w.arrive(cleans)
}

func (w *walker) arrive(cleans bool) {
	if cleans {
		w.Count++
		if w.marksHere() {
			w.mark(w.at)
		}
	}
	w.touch(w.at, entered)
}

func (w *walker) marksHere() bool {
	if w.Moves == 0 {
		return w.unmarked == noCell || w.unmarked == allButStart
	}
	return w.unmarked == noCell || w.unmarked == startCell
}

// spend charges a search and its move to the cap, and reports whether they fit.
func (w *walker) spend(turns int, found bool) bool {
	switch {
	case w.cap.Unit == Cells:
		return w.Count < w.cap.Limit
	case w.cap.Unit == Moves, w.cap.Unit == Passes2023 && !found:
		w.used++
	case w.cap.Unit == Passes && !found:
		w.used += turns + 1
	case w.cap.Unit == Turns, w.cap.Unit == Passes, w.cap.Unit == Passes2023:
		w.used += turns
	}
	return w.used <= w.cap.Limit
}

// flood is a depth-first search that carries on after each call returns.
// retreats is how many of the calls that led here in a row were reverses.
func (w *walker) flood(retreats int) {
	from, heading := w.at, w.heading
	for _, turn := range w.looks {
		if to := from.plus(w.offsets[(heading+turn)%4]); !w.Endless && w.is(to, w.seeks) {
			w.heading, w.Depth = (heading+turn)%4, w.Depth+4
			w.move(to, true)
			w.flood(0)
		}
	}
	w.at, w.heading = from, heading
	w.Endless = w.Endless || retreats > 2*room.MaxSize
	if w.floodReverses && !w.Endless && w.reverse() {
		w.flood(retreats + 1)
	}
}
