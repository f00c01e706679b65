package hunt

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A trait is something true of some rooms, in words that follow "It fails only".
type trait struct {
	words string
	holds func(room.Room) bool
}

// observe says what the failures have in common. A trait must hold of every
// failure in the evidence, and the fair sample in probes must show that this is
// no accident.
func observe(probes, evidence []trial) []string {
	failing := func(t trial) bool { return !t.passed() }
	failed, failedProbes := filter(evidence, failing), len(filter(probes, failing))
	if !slices.ContainsFunc(evidence, func(t trial) bool { return t.Failure != TimeLimit }) {
		return []string{"It never stops, on any room tried. One cause is a count of turns that is reset on every pass."}
	}
	var seen []string
	if len(failed) == len(evidence) {
		seen = append(seen, "It fails on every room tried.")
	}

	if !slices.ContainsFunc(failed, func(t trial) bool { return t.Failure != RuntimeError || !(Outcome{Output: t.Output}).Answers(t.want) }) {
		seen = append(seen, "It prints the right answer before it fails: see that it then ends with status 0.")
	}

	type ranked struct {
		words string
		rooms int // of the probes, how many have the trait
	}
	var common []ranked
	for _, tr := range traits(failed) {
		holds := func(t trial) bool { return tr.holds(t.room) }
		n := len(filter(probes, holds))
		chance := math.Pow(float64(n)/float64(len(probes)), float64(failedProbes))
		if len(filter(failed, holds)) == len(failed) && (chance < 1e-3 || n == failedProbes && n > 1 && chance < 0.05) {
			common = append(common, ranked{tr.words, n})
		}
	}
	// The narrowest trait says the most, and broader ones mostly follow from it.
	slices.SortStableFunc(common, func(a, b ranked) int { return cmp.Compare(a.rooms, b.rooms) })
	for _, c := range common[:min(len(common), 2)] {
		seen = append(seen, "It fails only "+c.words+".")
		if c.rooms == failedProbes {
			break
		}
	}
	if by, ok := constantError(failed); ok && failedProbes > 2 {
		seen = append(seen, fmt.Sprintf("When it is wrong, it is always off by %+d.", by))
	}
	return seen
}

// traits returns the tightest trait of each kind that the failed rooms may share.
func traits(failed []trial) []trait {
	var facing []string
	for h := range room.Heading(4) {
		if slices.ContainsFunc(failed, func(t trial) bool { return t.room.Start().Heading == h }) {
			facing = append(facing, h.String())
		}
	}
	all := []trait{
		{"when it starts facing " + strings.Join(facing, " or "), func(r room.Room) bool { return slices.Contains(facing, r.Start().Heading.String()) }},
		{"when N > M", func(r room.Room) bool { return r.Rows() > r.Cols() }},
		{"when N < M", func(r room.Room) bool { return r.Rows() < r.Cols() }},
		{"when N ≠ M", func(r room.Room) bool { return r.Rows() != r.Cols() }},
		{"when N = M", func(r room.Room) bool { return r.Rows() == r.Cols() }},
		{"when there are walls inside the border", func(r room.Room) bool { return floorCells(r) < (r.Rows()-2)*(r.Cols()-2) }},
		{"once the robot has to reverse", func(r room.Room) bool { return fast.Run(r).Reverse > 0 }},
	}
	for _, m := range []struct {
		words string
		of    func(room.Room) int
	}{
		{"on walks of %d moves or more", func(r room.Room) int { return fast.Run(r).Moves() }},
		{"on walks with %d reverses or more", func(r room.Room) int { return fast.Run(r).Reverse }},
		{"when the answer is %d or more", fast.Count},
		{"when N is %d or more", room.Room.Rows},
		{"when M is %d or more", room.Room.Cols},
		{"when N or M is %d or more", func(r room.Room) int { return max(r.Rows(), r.Cols()) }},
	} {
		least := math.MaxInt
		for _, t := range failed {
			least = min(least, m.of(t.room))
		}
		if least > 1 {
			all = append(all, trait{fmt.Sprintf(m.words, least), func(r room.Room) bool { return m.of(r) >= least }})
		}
	}
	return all
}

func constantError(failed []trial) (by int, ok bool) {
	for i, t := range failed {
		got, ok := wholeOutput(t.Output)
		if !t.ended() || !ok || i > 0 && got-t.want != by {
			return 0, false
		}
		by = got - t.want
	}
	return by, true
}
