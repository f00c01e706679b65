package audit

import "github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"

// Slips says how a set of rooms does against the robots that are wrong in just one decision.
type Slips struct {
	Caught, Of int
	Missed     [Kinds][3]int // by [Kind], and by [decision.Arrival]
}

// A Kind of slip is what its robot does in the place of what is due.
type Kind int

// The kinds.
const (
	StopsEarly Kind = iota
	BacksUpEarly
	TakesOtherDirt
	EntersClean
	Kinds // their number
)

func kindOf(s decision.Slip) Kind {
	switch {
	case s.Does == decision.Stop:
		return StopsEarly
	case s.Does == decision.BackUp:
		return BacksUpEarly
	case s.In.Around[s.Does] == decision.Dirty:
		return TakesOtherDirt
	}
	return EntersClean
}

func countSlips(missed []decision.Slip) Slips {
	all := len(decision.Slips())
	s := Slips{Caught: all - len(missed), Of: all}
	for _, slip := range missed {
		s.Missed[kindOf(slip)][slip.In.Arrival]++
	}
	return s
}
