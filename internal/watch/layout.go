package watch

import (
	"maps"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A layout is how a program's keys stand for the cells of a room.
type layout struct {
	transposed bool
	pad        int // rows and columns before the first
	flat       bool
	stride     int  // of a flat array
	fitted     bool // the stride is beyond the room's own width
}

// layouts lists them all, the commonest first.
var layouts = func() (all []layout) {
	for pad := range 2 {
		all = append(all, layout{pad: pad}, layout{pad: pad, transposed: true})
		for _, stride := range []int{0, 1, 2, 50, 51, 52, 53, 54, 55, 60, 64, 100, 101, 128, 1000} {
			all = append(all, layout{pad: pad, flat: true, stride: stride, fitted: stride < room.MaxSize})
		}
	}
	return all
}()

func (l layout) cell(k key, r room.Room) judge.Cell {
	if stride := l.stride; l.flat {
		if l.fitted {
			stride += r.Cols()
		}
		k.a, k.b = k.a/stride, k.a%stride
	}
	if l.transposed {
		k.a, k.b = k.b, k.a
	}
	return judge.Cell{Row: k.a - l.pad, Col: k.b - l.pad}
}

// A reading is how to find the walk in a program's accesses.
type reading struct {
	layout
	table         string        // that holds the marks; empty for any
	sweeps        map[int][]key // sites that are no part of the walk
	unmarkedStart bool          // it cleans its first cell without a write that we see
}

// touches applies the reading.
func (rd reading) touches(accesses []access, sites []site, r room.Room) (all []judge.Touch) {
	marked := map[judge.Cell]bool{}
	for _, a := range accesses {
		s := sites[a.site]
		ours := rd.table == "" || rd.table == s.table
		if a.key.flat != rd.flat || rd.sweeps[a.site] != nil || rd.flat && !ours {
			continue
		}
		t := judge.Touch{Cell: rd.cell(a.key, r), Line: s.line}
		t.Cleans = s.writes && ours && !marked[t.Cell]
		marked[t.Cell] = marked[t.Cell] || t.Cleans
		all = append(all, t)
	}
	if start := judge.CellOf(r.Start()); rd.unmarkedStart && !marked[start] {
		all = slices.Insert(all, 0, judge.Touch{Cell: start, Cleans: true})
	}
	return all
}

// A fit is the evidence for one reading.
type fit struct {
	agreed  int  // cells that it cleans as the rules do
	marks   int  // in all
	input   bool // some site goes through the cells in the order of the input
	onFloor bool // it marks no wall
	atStart bool // it begins at the start, or beside it
}

// conclusive is more agreement than a wrong reading comes to by chance.
const conclusive = 7

func (f fit) rank() []int {
	count := func(b bool) int { return map[bool]int{true: 1}[b] }
	return []int{count(f.agreed >= conclusive), count(f.marks > 0), count(f.input), count(f.atStart && f.onFloor), count(f.onFloor), f.agreed, count(f.atStart)}
}

// learn finds the reading of a program from its accesses in [Room], if there is one to be trusted.
func learn(accesses []access, sites []site, due []judge.Cell) (best reading, ok bool) {
	swept, tables := sweeps(accesses), map[string]bool{"": true}
	for _, a := range accesses {
		if s := sites[a.site]; s.writes && swept[a.site] == nil {
			tables[s.table] = true
		}
	}
	whole := slices.ContainsFunc(slices.Collect(maps.Values(swept)), func(keys []key) bool { return len(keys) == Room.Rows()*Room.Cols() && !keys[0].flat })

	var most fit
	for _, l := range layouts {
		for _, table := range slices.Sorted(maps.Keys(tables)) {
			rd := reading{layout: l, table: table, sweeps: swept}
			f := rd.try(accesses, sites, due)
			// A layout other than the plain one needs more to speak for it. So does any, if the grid is read in a way that none explains.
			plain := l == layout{} && (f.atStart || f.onFloor && f.marks > 2)
			likely := f.atStart && f.onFloor && f.marks > 2 && (l.fitted || !l.flat)
			trusted := f.agreed >= conclusive || f.input && (!l.flat || f.atStart && f.marks > 0) || !whole && (plain || likely)
			if trusted && (table != "" || !l.flat) && (!ok || slices.Compare(f.rank(), most.rank()) > 0) {
				best, most, ok = rd, f, true
			}
		}
	}
	return best, ok
}

// try weighs a reading, and settles whether the start goes unmarked.
func (rd *reading) try(accesses []access, sites []site, due []judge.Cell) (f fit) {
	walk := judge.Walk{Touches: rd.touches(accesses, sites, Room)}
	cleaned, start := walk.Cleaned(), due[0]
	if len(cleaned) > 0 {
		f.atStart = cleaned[0].Distance(start) <= 1
	} else if len(walk.Touches) > 0 {
		f.atStart = walk.Touches[0].Distance(start) <= 1
	}
	if rd.unmarkedStart = f.atStart && len(cleaned) > 0 && !slices.Contains(cleaned, start); rd.unmarkedStart {
		cleaned = slices.Insert(cleaned, 0, start)
	}
	f.agreed, f.marks = agreement(cleaned, due), len(cleaned)
	f.onFloor = !slices.ContainsFunc(cleaned, func(c judge.Cell) bool { return Room.IsWall(c.Row, c.Col) })
	for _, keys := range rd.sweeps {
		inOrder := len(keys) == Room.Rows()*Room.Cols()
		for i, k := range keys {
			inOrder = inOrder && k.flat == rd.flat && rd.cell(k, Room) == judge.Cell{Row: i / Room.Cols(), Col: i % Room.Cols()}
		}
		f.input = f.input || inOrder
	}
	return f
}

// agreement returns the length of the start that two walks share.
func agreement(a, b []judge.Cell) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}
