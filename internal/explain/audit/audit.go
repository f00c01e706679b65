// Package audit says what a set of cases would catch.
package audit

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/coverage"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// An Audit is what a set of rooms catches and reaches.
type Audit struct {
	Cases          int
	Caught, Missed []string // faults, of which one is caught only in all its forms
	Slips          Slips
	Decisions      int // that the walks hold
	Extremes       []Extreme
	coverage.Counts
	Closing []room.Room // the few rooms that would close the gap
}

// An Extreme is how near the rooms come to a record.
type Extreme struct {
	Name            string
	Reached, Record int
}

// A form is one way of having a fault.
type form struct {
	fault   string
	failsIn func(room.Room) bool
}

// forms returns all those of the wrong robots, and then those of size.
func forms() (all []form) {
	for _, s := range fault.Singles() {
		all = append(all, form{s.Faults[0].ID, s.FailsIn})
	}
	return append(all, ofSize...)
}

func faultsOf(forms []form) (ids []string) {
	for _, f := range forms {
		ids = append(ids, f.fault)
	}
	return slices.Compact(ids)
}

// Of audits rooms against the built-in corpus, which catches every fault and slip, and holds every record.
func Of(rooms []room.Room, reference []room.Room) Audit {
	whole := wholeGap()
	open := whole.after(rooms...)
	a := Audit{
		Cases:     len(rooms),
		Missed:    faultsOf(open.forms),
		Slips:     countSlips(open.slips),
		Decisions: len(whole.decisions) - len(open.decisions),
		Counts:    coverage.Count(rooms),
	}
	a.Caught = slices.DeleteFunc(faultsOf(whole.forms), func(id string) bool { return slices.Contains(a.Missed, id) })

	own, records := measure(rooms), measure(reference)
	for _, e := range coverage.Extremes {
		reached, _ := furthest(e, own)
		record, at := furthest(e, records)
		a.Extremes = append(a.Extremes, Extreme{e.Name, reached, record})
		if reached < record && !slices.Contains(a.Closing, reference[at]) {
			a.Closing = append(a.Closing, reference[at])
		}
	}
	open = open.after(a.Closing...)
	a.Closing = append(a.Closing, open.withoutNeedless(open.closedBy(reference))...)
	return a
}

func measure(rooms []room.Room) (all []coverage.Reach) {
	for _, r := range rooms {
		all = append(all, coverage.Measure(r))
	}
	return all
}

func furthest(e coverage.Extreme, walks []coverage.Reach) (most, at int) {
	for i, w := range walks {
		if e.Of(w) > most {
			most, at = e.Of(w), i
		}
	}
	return most, at
}
