package diagnose

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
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
		return fake.Crash
	case p.Endless:
		return fake.Late
	default:
		return fake.Prints(p.Count)
	}
}

var (
	builtIn  = corpus.Rooms(corpus.BuiltIn())
	corridor = gen.FromBytes([]byte{0, 2, 0, 1, 0}) // 3×5, from the middle facing north
)

func open(rows, cols int) room.Room { return gen.FromBytes([]byte{byte(rows - 3), byte(cols - 3)}) }

// firstFailure returns that in the tiniest rooms or the corpus, shrunk.
func firstFailure(r *trial.Runner) (failure trial.Trial) {
	for _, in := range slices.Concat(slices.Collect(shrink.Tiniest()), builtIn) {
		failure, _ = r.Once(trial.Attempt{Room: in, Fresh: true, Wait: trial.Full})
		if failure.Failed() {
			break
		}
	}
	if failure.Area() > 15 && failure.Exceeded == "" {
		failure = shrink.New(r, trial.Trial.Failed).Room(failure)
	}
	return failure
}

// gathered returns the evidence of that failure.
func gathered(r *trial.Runner) Evidence {
	return Gather(r, firstFailure(r), Scope{Corpus: builtIn, Seed: 1}, nil)
}

func diagnosed(p fake.Program) Explanation { return Explain(gathered(p.Runner()), nil) }

func ids(findings []judge.Finding) string {
	var all []string
	for _, f := range findings {
		all = append(all, f.ID)
	}
	return strings.Join(all, " ")
}
