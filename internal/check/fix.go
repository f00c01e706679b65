package check

import (
	"context"
	"errors"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/code/mend"
	"github.com/cleanroom-oracle/cleanroom/internal/code/patch"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// isMendable reports whether an edit can be sought for a result. A pass would prove nothing of a flaky program.
func isMendable(r judge.Result) bool {
	return r.Counterexample != nil && r.Source != "" && !r.Counterexample.Flaky
}

// Fix seeks a proven edit for each of the results that [Run] gave, and sets their Fix and nothing
// else. The error says which searches were cut short.
func Fix(ctx context.Context, req Request, results []judge.Result) error {
	var failures []int
	for i, r := range results {
		if isMendable(r) {
			failures = append(failures, i)
		}
	}
	if failures == nil {
		return nil
	}
	builder, err := toolchain.NewBuilder(ctx, req.Options)
	if err != nil {
		return err
	}
	defer builder.Close()

	c := checker{Request: req, builder: builder}
	c.Jobs = max(1, req.Jobs/len(failures))
	if len(failures) > 1 {
		c.Progress = func(message.Text) {}
	}
	var done atomic.Int64
	errs := make([]error, len(results))
	var group errgroup.Group
	group.SetLimit(req.Jobs)
	for _, i := range failures {
		group.Go(func() error {
			err := judge.Guard(func() (err error) {
				results[i].Fix, err = c.fix(ctx, req.Solutions[i], results[i])
				return err
			})
			if errors.Is(err, trial.ErrSpent) {
				errs[i] = message.At(results[i].Solution, message.EditsTookTooLong)
			} else if err != nil {
				errs[i] = message.At(results[i].Solution, message.EditsCutShort(message.Of(err)))
			}
			req.Progress(message.EditsSought(int(done.Add(1)), len(failures)))
			return nil
		})
	}
	_ = group.Wait() // the errors are in errs
	if ctx.Err() != nil {
		return message.EditsCutShort(message.Interrupted)
	}
	return errors.Join(errs...)
}

func (c checker) fix(ctx context.Context, s submissions.Solution, failure judge.Result) (*judge.Fix, error) {
	file, err := s.Read()
	if err != nil {
		return nil, err
	}
	program, err := c.builder.Build(ctx, file, s.Language)
	if err != nil {
		return nil, err
	}
	defer program.Close()
	if program.Source.Text != failure.Source {
		return nil, message.FileChanged
	}
	plan := c.wholeCheck(failure)
	proof, err := mend.Search(ctx, mend.Config{
		Source:   program.Source,
		Failure:  failure,
		Corpus:   plan.Corpus,
		Jobs:     c.Jobs,
		Drafts:   program.Drafts,
		Progress: c.Progress,
		Prove: func(changes []source.Edit, meter *trial.Meter, patient bool) (hunt.Passing, error) {
			edited := file
			edited.Raw = patch.Edited(file.Raw, changes)
			return c.prove(ctx, edited, s.Language, plan, meter, patient)
		},
	})
	if proof == nil {
		return nil, err
	}
	return newFix(s, file, proof)
}

// newFix returns the proven edits of a solution, as it has been read.
func newFix(s submissions.Solution, file toolchain.File, proof *mend.Proof) (_ *judge.Fix, err error) {
	fix := &judge.Fix{Rooms: proof.Rooms}
	for _, e := range proof.Edits {
		fix.Edits = append(fix.Edits, e.Edit)
	}

	original, edited := file.Raw, patch.Edited(file.Raw, proof.Edits.Changes())
	if s.IsPasted() {
		fix.Patch = patch.Loose(file.Path, original, edited)
		return fix, nil
	}
	if path, zipped := s.PathInZip(); zipped {
		fix.Patch = patch.InZip(path, original, edited)
		return fix, nil
	}
	fix.Patch, err = patch.New(s.Name, original, edited)
	if err != nil {
		return nil, err
	}
	return fix, nil
}

// wholeCheck returns the rooms of the report, the user's own and the default check, however few rooms
// the user asked for. If the program passed more than that before it failed, it goes as far.
func (c checker) wholeCheck(failure judge.Result) hunt.Plan {
	var own []room.Room
	seen := map[room.Room]bool{}
	for _, r := range append(failure.FailingRooms(), c.Plan.Own...) {
		if !seen[r] {
			own = append(own, r)
			seen[r] = true
		}
	}
	cases := max(hunt.DefaultCases, failure.Cases-len(c.Plan.Own))
	return hunt.Plan{Own: own, Corpus: corpus.Rooms(corpus.BuiltIn()), Seed: c.Plan.Seed, Cases: cases}
}

// prove checks the very bytes that the patch would leave in the file.
func (c checker) prove(
	ctx context.Context, edited toolchain.File, l *toolchain.Language, plan hunt.Plan, meter *trial.Meter, patient bool,
) (hunt.Passing, error) {
	program, err := c.builder.Build(ctx, edited, l)
	if _, refused := errors.AsType[*toolchain.CompileError](err); refused {
		return hunt.Passing{}, nil
	}
	if err != nil {
		return hunt.Passing{}, err
	}
	defer program.Close()
	cfg := trial.Config{
		Fresh: meter.Metered(program.Fresh),
		Warm:  meter.Metered(program.Warm),
		Limit: program.Limit,
		Jobs:  c.Jobs,
	}
	return hunt.Pass(ctx, hunt.Config{Config: cfg, Plan: plan, FreshRooms: program.FreshRooms}, patient)
}
