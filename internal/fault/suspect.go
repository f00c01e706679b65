package fault

import (
	"iter"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Suspect is a robot, and the faults that make it what it is.
type Suspect struct {
	Faults []*Fault
	Robot
}

// Singles yields every robot with one named fault, in each of its forms and with each set of habits.
func Singles() iter.Seq[Suspect] {
	return func(yield func(Suspect) bool) {
		for i := range All {
			if !expand(Right(), []*Fault{&All[i]}, 0, yield) {
				return
			}
		}
	}
}

// Pairs is like [Singles], for every two faults that combine.
func Pairs() iter.Seq[Suspect] {
	return func(yield func(Suspect) bool) {
		for j := range All {
			for i := range j {
				if All[i].touches&All[j].touches == 0 && !expand(Right(), []*Fault{&All[i], &All[j]}, 0, yield) {
					return
				}
			}
		}
	}
}

// HasHabits is false for the first of the robots that differ only in their habits, which come in a row.
func (b *Robot) HasHabits() bool { return b.habits != 0 }

// FailsIn reports whether a room catches the robot.
func (b *Robot) FailsIn(r room.Room) bool {
	p := b.Predict(r)
	return p.Endless || p.Crashes || p.Count != fast.Count(r)
}

// expand yields b with every form of faults[done:] applied.
func expand(b Robot, faults []*Fault, done int, yield func(Suspect) bool) bool {
	if done == len(faults) {
		for b.habits = range everyHabit + 1 {
			if !yield(Suspect{faults, b}) {
				return false
			}
		}
		return true
	}
	for _, form := range faults[done].forms {
		next := b
		form(&next)
		if !expand(next, faults, done+1, yield) {
			return false
		}
	}
	return true
}

// Capped returns the robot that is right until it reaches the cap.
func Capped(c Cap) Robot {
	b := Right()
	b.cap = c
	return b
}
