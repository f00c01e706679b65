package diagnose

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/search/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A behaviour is what a program does with a room.
type behaviour func(room.Room) judge.Outcome

func prints(parts ...any) judge.Outcome { return judge.Outcome{Output: fmt.Sprint(parts...)} }

func right(r room.Room) judge.Outcome { return prints(fast.Count(r), "\n") }

func always(o judge.Outcome) behaviour { return func(room.Room) judge.Outcome { return o } }

// unless is right but in the rooms that break it.
func unless(breaks func(room.Room) bool, otherwise behaviour) behaviour {
	return func(r room.Room) judge.Outcome {
		if breaks(r) {
			return otherwise(r)
		}
		return right(r)
	}
}

func oneTooMany(r room.Room) judge.Outcome { return prints(fast.Count(r) + 1) }

var (
	crash    = judge.Outcome{Status: 1}
	overflow = judge.Outcome{Status: 1, Overflow: true}
	late     = judge.Outcome{Exceeded: judge.Time}
)

// A model is a robot that stands in for a program.
type model struct{ fault.Suspect }

func robot(id string) *model {
	for _, s := range fault.Singles() {
		if s.Faults[0].ID == id {
			return &model{s}
		}
	}
	panic("there is no fault " + id)
}

func (s *model) behaves(r room.Room) judge.Outcome {
	switch p := s.Predict(r); {
	case p.Crashes:
		return crash
	case p.Endless:
		return late
	default:
		return prints(p.Count)
	}
}

// solution is stopped at its deadline if it takes longer.
func (b behaviour) solution() judge.Func {
	return func(run judge.Run) (judge.Outcome, error) {
		o := b(run.Room)
		if o.Time > run.Deadline {
			o = judge.Outcome{Exceeded: judge.Time, Time: run.Deadline}
		}
		return o, nil
	}
}

func (b behaviour) on(rooms ...room.Room) (trials []trial.Trial) {
	for _, r := range rooms {
		trials = append(trials, trial.New(trial.Attempt{Room: r, Fresh: true}, b(r)))
	}
	return trials
}

var (
	builtIn  = corpus.Rooms(corpus.BuiltIn())
	corridor = gen.FromBytes([]byte{0, 2, 0, 1, 0}) // 3×5, from the middle facing north
)

func open(rows, cols int) room.Room { return gen.FromBytes([]byte{byte(rows - 3), byte(cols - 3)}) }

func runner(b behaviour) *trial.Runner {
	return trial.NewRunner(context.Background(), trial.Config{Fresh: b.solution(), Limit: 2 * time.Second, Jobs: 2})
}

// gathered returns the evidence of the first failure in the tiniest rooms or the corpus, shrunk. src may be nil.
func gathered(r *trial.Runner, src *source.Compiled) Evidence {
	e := Evidence{Source: src}
	for _, in := range slices.Concat(slices.Collect(shrink.Tiniest()), builtIn) {
		if t, _ := r.Once(trial.Attempt{Room: in, Fresh: true, Wait: trial.Full}); t.Failed() {
			e.Failure = t
			break
		}
	}
	if e.Failure.Area() > 15 && e.Failure.Exceeded == "" {
		e.Failure, e.Minimal = shrink.Room(r, e.Failure, trial.Trial.Failed)
	}
	Gather(context.Background(), r, &e, Scope{Corpus: builtIn, Seed: 1})
	return e
}

func diagnosed(b behaviour) judge.Result { return Explain(gathered(runner(b), nil)) }

func ids(findings []judge.Finding) string {
	var all []string
	for _, f := range findings {
		all = append(all, f.ID)
	}
	return strings.Join(all, " ")
}

// python returns a source whose other builds behave as given.
func python(text string, builds map[source.Build]behaviour) *source.Compiled {
	syntax := source.Syntax{Quoted: source.Strings, Indented: true, Loose: true}
	return &source.Compiled{File: syntax.Read(text), Rebuild: func(_ context.Context, _ string, how source.Build) (judge.Solution, error) {
		if builds[how] == nil {
			return nil, errors.ErrUnsupported
		}
		return builds[how].solution(), nil
	}}
}
