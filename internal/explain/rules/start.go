package rules

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
)

// This file judges the cell in which a program starts.

// startsWrongly reports whether the first cell that a program cleans is not its start.
func startsWrongly(s *judge.Scene) bool {
	cleaned := s.Walk.Cleaned()
	return len(cleaned) == 0 || cleaned[0] != judge.CellOf(s.Room.Start())
}

// skipsStart reports whether a program stands in the right cell, and only fails to mark it. It then first cleans floor
// beside that, in every room where it can move. One that starts a cell away does so only if the room lies that way.
func skipsStart(scenes []*judge.Scene) bool {
	var skippedIn legs
	for _, s := range scenes {
		cleaned := s.Walk.Cleaned()
		if !startsWrongly(s) || len(cleaned) == 0 {
			continue
		}
		if first := cleaned[0]; sideOf(s.Room.Start(), first) == nowhere || s.Room.IsWall(first.Row, first.Col) {
			return false
		}
		skippedIn = append(skippedIn, leg{scene: s})
	}
	return skippedIn.cover(shape.Corridor)
}

// isLostIn reports whether it cannot be told where the robot is as a walk begins.
func (e Evidence) isLostIn(s *judge.Scene) bool { return startsWrongly(s) && !e.skipsStart }

// judgeFirstCell overrules what is known of the start, if the program cleans another cell first in any scene.
func (f findings) judgeFirstCell(e Evidence, scenes []*judge.Scene) {
	wrong := slices.DeleteFunc(slices.Clone(scenes), func(s *judge.Scene) bool { return !startsWrongly(s) })
	if len(wrong) == 0 {
		return
	}
	// A room in which it cleans some other cell says more than one in which it cleans none.
	telling := max(0, slices.IndexFunc(wrong, func(s *judge.Scene) bool { return s.Walk.Cleaned() != nil }))
	f[judge.Start] = e.explainStart(wrong[telling])
}

func (e Evidence) explainStart(s *judge.Scene) Finding {
	start, cleaned := judge.CellOf(s.Room.Start()).String(), s.Walk.Cleaned()
	clue := Clue{Symptom: NeverMarks, Course: coursesOf(s.Walk)[0]}
	switch {
	case e.skipsStart:
		clue.Symptom = SkipsStart
		return broken(s, clue, message.SkipsStart(start))
	case len(cleaned) > 0:
		clue.Symptom = WrongStart
		return broken(s, clue, message.StartsElsewhere(start, cleaned[0].String()))
	case s.Ending() == judge.Dies && !s.Outcome.ChoseItsStatus():
		clue.Crashes = true
		return broken(s, clue, message.DiesAtStart(start))
	}
	return broken(s, clue, message.CleansNothing(start))
}
