package inspect

import (
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/hint"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// deathInReading names a crash on a line that reads the input, and says what the input holds there.
func deathInReading(failure trial.Trial, src *source.Compiled) []judge.Finding {
	if failure.Failure() != judge.RuntimeError || failure.Overflow {
		return nil
	}
	if hint.IsPause(src, failure.Line) {
		return diagnose.Found(diagnose.WaitsForInput, message.WaitsForInput(failure.Line), failure.Line)
	}
	place, reads := roles.Read(src.File).InputLine(failure.Line)
	if !reads {
		return nil
	}
	lines := strings.Split(failure.Room.String(), "\n")
	holds := []message.Text{
		message.FirstLine(lines[0]), message.SecondLine(lines[1]),
		message.Rows(failure.Room.Rows(), failure.Room.Cols(), lines[2]),
	}
	if place > 0 {
		holds = holds[place-1 : place]
	}
	return diagnose.Found(diagnose.DiesReading, message.Then(message.DiesReading, message.Joined(holds)), failure.Line)
}

// cutAtPauses marks each walk that ends in a crash at a pause. That is no slip of the robot's.
func cutAtPauses(scenes []judge.Scene, src *source.Compiled) []judge.Scene {
	isPause := map[int]bool{0: false}
	for _, s := range scenes {
		line := s.Outcome.Line
		if _, known := isPause[line]; !known {
			isPause[line] = hint.IsPause(src, line)
		}
		if s.Walk != nil && isPause[line] {
			s.Walk.Cut = true
		}
	}
	return scenes
}

var javaInput = source.MustCompile("System . in")

// mayRead reports whether a source has anything that could read a room.
func mayRead(src *source.Compiled) bool {
	return src.HasNameWith("input", "scan", "cin", "stdin", "read", "getchar", "open") || src.Holds(javaInput)
}
