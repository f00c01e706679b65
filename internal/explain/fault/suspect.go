package fault

import (
	"iter"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Suspect is a robot, and the faults that make it what it is.
type Suspect struct {
	Faults []*Fault
	Robot
}

// Forms returns the robots that have some faults, one for each way of making them. They have no habits.
func Forms(faults ...*Fault) []Suspect {
	all := []Suspect{{faults, Right()}}
	for _, f := range faults {
		next := make([]Suspect, 0, len(all)*len(f.forms))
		for _, s := range all {
			for _, form := range f.forms {
				next = append(next, s)
				form(&next[len(next)-1].Robot)
			}
		}
		all = next
	}
	return all
}

// WithHabits yields the suspect with each set of habits, the empty one first.
func (s Suspect) WithHabits() iter.Seq[Suspect] {
	return func(yield func(Suspect) bool) {
		for s.habits = 0; s.habits <= everyHabit && yield(s); s.habits++ {
		}
	}
}

// Singles returns every robot with one named fault, in each of its forms and with each set of habits.
func Singles() (all []Suspect) {
	for i := range All {
		for _, s := range Forms(&All[i]) {
			all = slices.AppendSeq(all, s.WithHabits())
		}
	}
	return all
}

// Combines reports whether one robot can have both faults: they touch different parts of a program.
func (f *Fault) Combines(other *Fault) bool { return f.touches&other.touches == 0 }

// FailsIn reports whether a room catches the robot.
func (b *Robot) FailsIn(r room.Room) bool {
	p := b.Predict(r)
	return p.Endless || p.Crashes || p.Count != fast.Count(r)
}

// Capped returns the robot that is right until it reaches the cap.
func Capped(c Cap) Robot {
	b := Right()
	b.cap = c
	return b
}
