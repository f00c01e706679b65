package audit

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A gap is what a set of rooms leaves out.
type gap struct {
	forms     []form
	slips     []decision.Slip
	decisions []decision.Decision
}

func wholeGap() gap { return gap{forms(), decision.Slips(), decision.All()} }

func (g gap) size() int { return len(g.forms) + len(g.slips) + len(g.decisions) }

// after returns what is left of the gap once some rooms are added.
func (g gap) after(rooms ...room.Room) gap {
	isCaught := func(f form) bool { return slices.ContainsFunc(rooms, f.failsIn) }
	met := decision.MetIn(rooms...)
	return gap{
		forms:     slices.DeleteFunc(slices.Clone(g.forms), isCaught),
		slips:     decision.Missed(g.slips, rooms...),
		decisions: slices.DeleteFunc(slices.Clone(g.decisions), func(d decision.Decision) bool { return met[d] }),
	}
}

// closedBy returns few of the candidates that together close all of the gap that they can. Again and again
// it takes the first that closes most. What one closes can only shrink, so few need a second look.
func (g gap) closedBy(candidates []room.Room) (chosen []room.Room) {
	atMost := slices.Repeat([]int{g.size()}, len(candidates))
	for len(candidates) > 0 && slices.Max(atMost) > 0 {
		best := slices.Index(atMost, slices.Max(atMost))
		left := g.after(candidates[best])
		closes := g.size() - left.size()
		if closes == atMost[best] {
			chosen, g = append(chosen, candidates[best]), left
			closes = 0
		}
		atMost[best] = closes
	}
	return chosen
}

// withoutNeedless drops each room that adds nothing to the others, as one may that was chosen early.
func (g gap) withoutNeedless(rooms []room.Room) []room.Room {
	left := g.after(rooms...).size()
	for i := len(rooms) - 1; i >= 0; i-- {
		if others := slices.Concat(rooms[:i], rooms[i+1:]); g.after(others...).size() == left {
			rooms = others
		}
	}
	return rooms
}
