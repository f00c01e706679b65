package check

import (
	"context"
	"errors"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/code/inspect"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Trace runs the source in a file on one room. It returns the scene, with the
// program's own walk if that can be seen, and the text of the source.
func Trace(ctx context.Context, path string, l *toolchain.Language, opts toolchain.Options, r room.Room) (judge.Scene, string, error) {
	opts.Cold = true
	builder, err := toolchain.NewBuilder(ctx, opts)
	if err != nil {
		return judge.Scene{}, "", err
	}
	defer builder.Close()
	program, err := build(ctx, builder, submissions.File(path, l))
	if err != nil {
		return judge.Scene{}, "", err
	}
	cfg := trial.Config{Fresh: program.Fresh, Limit: program.Limit, Jobs: 1}
	scene, err := inspect.Walk(ctx, cfg, program.Source, r)
	return scene, program.Source.Text, errors.Join(err, program.Close())
}
