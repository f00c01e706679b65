package rules

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// explain says what is due in a leg and what the program does. The other legs are those of the same rule.
func explain(id judge.RuleID, slip leg, others legs) Finding {
	course, strays := slip.inPlace()
	clue := Clue{Symptom: symptom(id, slip), Crashes: slip.crashes(), Course: course}
	if slip.dirt != nil {
		clue.Due = slip.due()
	}
	for _, l := range others {
		if l.kept() && l.at.Heading != slip.at.Heading {
			clue.Kept = append(clue.Kept, l.course...)
		}
	}

	sentences := []message.Text{whatIsDue(slip), whatItDoes(slip, strays)}
	switch last := lastLook(slip); clue.Symptom {
	case Overlooks:
		if !clue.Crashes {
			sentences = append(sentences, message.NeverLooks(clue.Due.String()))
		}
	case Halts, LooksAway:
		if last != nowhere {
			sentences = append(sentences, message.LooksLast(message.OnSide[last]))
		}
	case GoesOn:
		clue.Course = slip.course
	}
	return broken(slip.scene, clue, sentences...)
}

func symptom(id judge.RuleID, l leg) Symptom {
	course, strays := l.inPlace()
	choosing := id == judge.Start || id == judge.Turn
	switch {
	case l.dirt == nil && l.ending == judge.Dies && !l.crashes():
		return ExitsBadly
	case id == judge.Start && l.takesDirt():
		return WrongHeading
	case choosing && l.takesDirt():
		return WrongSide
	case choosing && l.cleansWall():
		return Trespasses
	case choosing && slices.ContainsFunc(course, func(e judge.Event) bool { return !e.Tests && e.Cell == l.due() }):
		return Ignores
	case choosing && len(course) > 0:
		return Overlooks
	case choosing:
		return Ignores
	case l.ending == judge.Loops && !strays:
		return Spins
	case id == judge.Stop:
		return GoesOn
	case l.takesDirt():
		return Veers
	case strays || l.ending == judge.Loops || l.cleans() || l.crashes():
		return Drifts
	case lastLook(l) == behind:
		return Halts
	}
	return LooksAway
}

// lastLook returns the side that the program looks at last in a leg.
func lastLook(l leg) side {
	for _, e := range slices.Backward(l.course) {
		if !e.Tests {
			return sideOf(l.from, e.Cell)
		}
	}
	return nowhere
}

func whatIsDue(l leg) message.Text {
	place, backTo := message.Standing, judge.CellOf(l.at).String()
	if l.index == 0 {
		place = message.Starting
	}
	stands := place(judge.CellOf(l.from).String(), message.Facing[l.from.Heading])
	switch {
	case l.dirt == nil && l.reverses():
		return message.RulesBackUpAndStop(stands, backTo)
	case l.dirt == nil:
		return message.RulesStop(stands)
	case l.reverses():
		return message.RulesBackUp(stands, backTo, l.due().String())
	}
	return message.RulesChoose(stands, listOfSides(l.dirt), message.ToSide[l.dirt[0]])
}

func listOfSides(sides []side) message.Text {
	switch first := message.OnSide[sides[0]]; len(sides) {
	case 1:
		return first
	case 2:
		return message.And(first, message.OnSide[sides[1]])
	case int(nowhere):
		return message.OnEverySide
	default:
		return message.Comma(first, listOfSides(sides[1:]))
	}
}

func whatItDoes(l leg, strays bool) message.Text {
	next, steps := l.next.String(), !strays && !l.reverses() && l.taken() != nowhere
	switch heading, misled := apparentHeading(l); {
	case l.ending == judge.Dies && !l.crashes() && l.dirt == nil:
		return message.EndsWithStatus(l.scene.Outcome.Status)
	case l.ending == judge.Stops, l.ending == judge.Dies && !l.crashes():
		return message.EndsInstead
	case l.ending == judge.Loops:
		return message.NeverEnds
	case l.ending == judge.Dies && l.dirt == nil:
		return message.DiesAtEnd
	case l.ending == judge.Dies:
		return message.DiesInstead
	case steps && l.cleansWall():
		return message.GoesIntoWall(message.ToSide[l.taken()], next)
	case l.cleansWall():
		return message.CleansAWall(next)
	case l.dirt == nil:
		return message.CleansMore(next)
	case steps:
		return message.Goes(message.ToSide[l.taken()])
	case misled:
		return message.CleansAsIf(next, message.Facing[heading])
	}
	return message.CleansNext(next)
}

// apparentHeading returns the one heading, if there is just one, from which
// the rules would take the dirt that the program takes after backing up.
func apparentHeading(l leg) (_ room.Heading, ok bool) {
	var fitting []room.Heading
	for h := range room.Heading(4) {
		turned := room.Pose{Row: l.at.Row, Col: l.at.Col, Heading: h}
		rank := func(s side) side { return sideOf(turned, judge.CellOf(step(l.at, s))) }
		if l.takesDirt() && slices.MinFunc(l.dirt, func(a, b side) int { return int(rank(a) - rank(b)) }) == l.taken() {
			fitting = append(fitting, h)
		}
	}
	if len(fitting) != 1 || !l.reverses() {
		return 0, false
	}
	return fitting[0], true
}
