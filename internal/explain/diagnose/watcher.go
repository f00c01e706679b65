package diagnose

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Watcher sees a program's own walk. That takes its source, so the caller of [Gather] supplies one.
type Watcher interface {
	// Watch looks at the walk in the failing room, and reports whether it got to.
	Watch() bool
	// WatchAlso looks at the walk in more rooms, if it can be seen.
	WatchAlso(rooms []room.Room, ask Ask)
	// Scenes returns those of an [Inspection], so far.
	Scenes(answer.Place) []judge.Scene
}

// An Ask returns what the program itself does in a room, unless that cannot be had.
type Ask func(room.Room) (trial.Trial, bool)

// unwatched is the Watcher of a program that has no source.
type unwatched struct{ failure trial.Trial }

func (unwatched) Watch() bool { return false }

func (unwatched) WatchAlso([]room.Room, Ask) {}

func (u unwatched) Scenes(answer.Place) []judge.Scene {
	return UnseenScenes(u.failure, message.NothingToWatch)
}

// UnseenScenes returns the scenes of a program whose walk was not seen: the failing room alone, and why.
func UnseenScenes(failure trial.Trial, why message.Text) []judge.Scene {
	scene := judge.NewScene(failure.Room, failure.Outcome)
	scene.Unseen = why
	return []judge.Scene{scene}
}
