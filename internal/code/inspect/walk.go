package inspect

import (
	"cmp"
	"context"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Walk runs a program in any room, and returns the scene with its walk if that can be seen.
func Walk(ctx context.Context, cfg trial.Config, src *source.Compiled, r room.Room) (scene judge.Scene, err error) {
	runner := trial.NewRunner(ctx, cfg)
	w := newWatcher(ctx, runner, src)
	// A loop that is seen to repeat need not be waited for.
	for _, wait := range []trial.Wait{trial.Long, trial.Full} {
		w.failure, _ = runner.Once(trial.Attempt{Room: r, Seed: 1, Fresh: true, Wait: wait})
		w.Watch()
		scene = w.Scenes(answer.Find(runner.Evidence()))[0]
		if scene.Walk != nil || !w.failure.Unknown {
			break
		}
	}
	return scene, cmp.Or(runner.Err(), ctx.Err())
}
