package inspect

import (
	"context"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Luck returns what is wrong with an accepted program that passes some rooms by luck: the compiler doubts
// a variable, and a sanitized build fails unless that starts at zero. Any other program pays nothing.
func Luck(ctx context.Context, src *source.Compiled, rooms []room.Room, limit time.Duration) []message.Text {
	if src == nil || len(src.Uninitialised) == 0 {
		return nil
	}
	const mostRooms = 16
	r := newRebuilder(ctx, src)
	patterned, _ := r.build(sanitized)
	for _, in := range rooms[:min(len(rooms), mostRooms)] {
		t := r.try(patterned, trial.Attempt{Room: in}, limit)
		if t == nil || t.Passed() {
			continue
		}
		zeroed, _ := r.build(zeroFilled)
		if !fillMatters(*t, r.try(zeroed, t.Attempt, limit)) {
			return nil
		}
		return passesByLuck(src.Uninitialised[0], *t)
	}
	return nil
}

// passesByLuck explains a failure of the sanitized build of an accepted program.
func passesByLuck(v source.Mention, sanitized trial.Trial) []message.Text {
	switch {
	case sanitized.Undefined != "" && sanitized.Line > 0:
		return []message.Text{message.PassesUndefined(message.Uninitialised(v.Name, v.Line), sanitized.Line, sanitized.Undefined)}
	case sanitized.Ended() || sanitized.Line > 0 || sanitized.Exceeded == judge.Time:
		return []message.Text{message.PassesByLuck(v.Name, v.Line)}
	}
	return nil // the sanitizers do not work here
}
