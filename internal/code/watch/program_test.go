package watch

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A program is a robot, with a way of keeping its grid, that logs as a watched copy would.
type program struct {
	key func(r room.Room, row, col int) []int // nil for the plain layout

	// These are all right.
	readsCells   bool // one by one, so that its reading is seen
	looksRound   bool // at all four neighbours before it turns
	listsDirt    bool // likewise, in the order of its turns, and then chooses without looking again
	visited      bool // keeps its marks in a second table
	hasTable     bool // looks its turns up in another table
	countsFirst  bool // begins at 1, and leaves the start unmarked
	marksLeaving bool

	// These are faults.
	turn          int // added to the usual turn
	startOff      int // added to r and c
	swapsStart    bool
	neverReverses bool
	staysPut      bool // when it should reverse
	miscount      int
	hidesMarks    bool
	visitedKey    func(r room.Room, row, col int) []int // if it differs from key
}

// The sites of a program. Each is on the line after its number.
const (
	reads = iota
	looks
	marks
	testsBehind
	looksVisited
	marksVisited
	turnsTable
)

func (p program) sites() (all []site) {
	for i, table := range []string{"g", "g", "g", "g", "visited", "visited", "turns"} {
		all = append(all, site{table: table, line: i + 1, writes: i == reads || i == marks || i == marksVisited, keys: make([]span, len(p.key(Room, 0, 0)))})
	}
	all[turnsTable].keys = make([]span, 2)
	return all
}

// run returns the outcome with its log, and the cells that were truly cleaned.
func (p program) run(r room.Room) (o judge.Outcome, cleaned []judge.Cell) {
	var log strings.Builder
	left := 600 // touches since the last new cell, which stand for a deadline
	write := func(site int, keys ...int) {
		for k, key := range keys {
			fmt.Fprintln(&log, 2*site+k, key)
		}
		left--
	}
	touch := func(site int, at room.Pose) {
		if site >= looksVisited && p.visitedKey != nil {
			write(site, p.visitedKey(r, at.Row, at.Col)...)
		} else {
			write(site, p.key(r, at.Row, at.Col)...)
		}
	}
	for i := 0; p.readsCells && i < trial.Area(r); i++ {
		touch(reads, room.Pose{Row: i / r.Cols(), Col: i % r.Cols()})
		left++
	}
	dirty := func(at room.Pose) bool {
		touch(looks, at)
		if p.visited && !r.IsWall(at.Row, at.Col) {
			touch(looksVisited, at)
		}
		return !r.IsWall(at.Row, at.Col) && !slices.Contains(cleaned, judge.CellOf(at))
	}
	mark := func(at room.Pose) {
		if !p.hidesMarks {
			touch(map[bool]int{false: marks, true: marksVisited}[p.visited], at)
		}
	}

	at := r.Start()
	at.Row, at.Col = at.Row+p.startOff, at.Col+p.startOff
	if p.swapsStart {
		at.Row, at.Col = at.Col, at.Row
	}
	if !judge.CellOf(at).In(r) {
		return judge.Outcome{Status: 1, Log: log.String()}, nil
	}
	cleaned = []judge.Cell{judge.CellOf(at)}
	if !p.countsFirst && !p.marksLeaving {
		mark(at)
	}
walk:
	for left > 0 {
		listed := map[room.Pose]bool{}
		for h := range room.Heading(4) {
			if facing := at; p.listsDirt {
				facing.Heading = (at.Heading + 3*(h+1)) % 4
				listed[facing] = dirty(facing.Ahead())
			} else if p.looksRound {
				facing.Heading = h
				dirty(facing.Ahead())
			}
		}
		for i := range 4 {
			if p.hasTable {
				write(turnsTable, int(at.Heading), i)
			}
			at.Heading = (at.Heading + 3 + room.Heading(p.turn)) % 4
			if !listed[at] && (p.listsDirt || !dirty(at.Ahead())) {
				continue
			}
			if p.marksLeaving {
				mark(at)
			} else {
				mark(at.Ahead())
			}
			at = at.Ahead()
			cleaned, left = append(cleaned, judge.CellOf(at)), 600
			continue walk
		}
		touch(testsBehind, at.Behind())
		if p.neverReverses || r.IsWall(at.Behind().Row, at.Behind().Col) {
			return judge.Outcome{Output: fmt.Sprint(len(cleaned) + p.miscount), Log: log.String()}, cleaned
		} else if p.marksLeaving {
			mark(at)
		}
		if !p.staysPut {
			at = at.Behind()
		}
	}
	return judge.Outcome{Exceeded: judge.Time, Log: log.String()}, cleaned
}

func (p program) trial(r room.Room) trial.Trial {
	o, _ := p.run(r)
	o.Log = ""
	return trial.New(trial.Attempt{Room: r}, o)
}

func experimentsOn(sites []site, run func(room.Room) judge.Outcome) Record {
	rec := Record{Copy: Copy{sites: sites}, Runs: map[room.Room]judge.Outcome{}}
	for next, more := rec.Next(); more; next, more = rec.Next() {
		rec.Runs[next] = run(next)
	}
	return rec
}

// record runs the experiments, and then the room.
func (p program) record(r room.Room) Record {
	rec := experimentsOn(p.sites(), func(r room.Room) judge.Outcome {
		o, _ := p.run(r)
		return o
	})
	rec.Runs[r], _ = p.run(r)
	return rec
}

func (p program) scene(r room.Room) judge.Scene {
	return p.record(r).Scenes(answer, p.trial(Room), p.trial(r))[1]
}

func answer(o judge.Outcome) (int, bool) { return o.Number() }

type keying = func(r room.Room, row, col int) []int

func plain(_ room.Room, row, col int) []int { return []int{row, col} }

var (
	open4x5  = gen.FromBytes([]byte{1, 2, 0, 0, 2})
	corridor = gen.FromBytes([]byte{0, 2, 0, 1, 0}) // 3×5, from the middle facing north
)
