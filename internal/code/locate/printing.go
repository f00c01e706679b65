package locate

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the parts that count and print.

func printsAnswer(r *run) statements {
	answer := r.Answer()
	return r.Prints().Where(func(s *source.Statement) bool { return answer != nil && slices.Equal(r.Printed(s), answer) })
}

// debugPrints selects the other prints or, if there are none, those of the answer.
func debugPrints(r *run) statements {
	answers := printsAnswer(r)
	if others := r.Prints().Where(func(s *source.Statement) bool { return !slices.Contains(answers, s) }); len(others) > 0 {
		return others
	}
	return answers
}

func setsCount(r *run) statements {
	counters := r.Counters()
	return r.All.Where(func(s *source.Statement) bool {
		return counters.HoldAny(s.Targets()) && !roles.IsReading(s) && !s.Is("for")
	})
}

// counts selects a recursive call whose result is dropped, where the count is returned, and what adds to the count.
func counts(r *run) statements {
	counters := r.Counters()
	dropped := r.All.Where(func(s *source.Statement) bool { return counters[s.Function()] && s.Is(s.Function()+" (") })
	return append(dropped, setsCount(r).Where(roles.IsIncrement)...)
}

func guardsCount(r *run) (found statements) {
	for _, s := range setsCount(r).Where(roles.IsIncrement) {
		if s.Parent != nil && s.Parent.Is("if|elif") {
			found = append(found, s.Parent)
		}
	}
	return found
}
