package inspect

import (
	"context"
	"errors"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

var (
	builtIn  = corpus.Rooms(corpus.BuiltIn())
	corridor = gen.FromBytes([]byte{0, 2, 0, 1, 0}) // 3×5, from the middle facing north
)

// python returns a source whose other builds behave as given.
func python(text string, builds map[source.Build]fake.Program) *source.Compiled {
	syntax := source.Python
	return &source.Compiled{File: syntax.Read(text), Rebuild: func(_ context.Context, _ string, how source.Build) (judge.Solution, error) {
		if builds[how] == nil {
			return nil, errors.ErrUnsupported
		}
		return builds[how].Solution(), nil
	}}
}

// inspected explains the failure of a program in the least room, in as many others as the scope allows.
func inspected(p fake.Program, src *source.Compiled, scope diagnose.Scope) (judge.Result, Evidence) {
	r := p.Runner()
	failure, _ := r.Once(trial.Attempt{Fresh: true})
	e := Gather(context.Background(), r, failure, scope, src)
	result := judge.Result{Counterexample: &judge.Counterexample{}}
	Explain(e).AddTo(&result)
	return result, e
}

func ids(findings []judge.Finding) string {
	var all []string
	for _, f := range findings {
		all = append(all, f.ID)
	}
	return strings.Join(all, " ")
}
