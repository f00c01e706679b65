package locate

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

// This file holds the parts that count and print.

const printingWords = "print|println|printf|Print|Println|Printf|Fprint|Fprintln|pprint|cout|puts|putchar|log|write"

func (p *program) prints() statements {
	return p.all.where(func(s *source.Statement) bool {
		return s.Has(printingWords+" (|<|!") && !s.Has("stderr|err|Stderr") && !s.Is("import|from|#|using") && s.Defines() == "" && !p.isDead(s)
	})
}

// printed returns the names in a print, apart from its own words, if it prints one value and no text.
func (p *program) printed(s *source.Statement) []string {
	hasText := slices.ContainsFunc(s.Find("STRING"), func(i int) bool { return !p.Match(i, `"%d"|"%d\n"|"\n"|""|"{}"`) })
	severalValues := slices.ContainsFunc(s.Find(","), func(i int) bool {
		callee := p.At(i).Within - 1
		return !p.Match(i-1, "STRING") && (p.Match(callee, printingWords) || !p.Match(callee, "NAME ("))
	})
	if hasText || severalValues || s.Has("[") {
		return nil
	}
	var found []string
	for _, i := range s.Find("NAME") {
		if !p.Match(i, printingWords+"|endl") && !p.Match(i+1, ".|::") {
			found = append(found, p.At(i).Text)
		}
	}
	return found
}

// answer returns the names in the print that seems to give the answer: the
// last that prints something which is counted up, or else the last plain one.
func (p *program) answer() (found []string) {
	counted := names{}
	for _, s := range p.all.where(isIncrement) {
		counted.add(s.Targets()...)
	}
	for _, s := range p.prints() {
		if printed := p.printed(s); printed != nil && (counted.holdAny(printed) || !counted.holdAny(found)) {
			found = printed
		}
	}
	return found
}

func isIncrement(s *source.Statement) bool {
	return !s.Is("for") && (s.Has("+= 1") || s.Has("++") || s.Has("= NAME + 1"))
}

func printsAnswer(r *run) statements {
	answer := r.answer()
	return r.prints().where(func(s *source.Statement) bool { return answer != nil && slices.Equal(r.printed(s), answer) })
}

// debugPrints selects the other prints or, if there are none, those of the answer.
func debugPrints(r *run) statements {
	answers := printsAnswer(r)
	if others := r.prints().where(func(s *source.Statement) bool { return !slices.Contains(answers, s) }); len(others) > 0 {
		return others
	}
	return answers
}

// counters returns the names that may hold the count: the one that is printed, and those that are returned for it.
func (p *program) counters() names {
	found := names{}
	found.add(p.answer()...)
	for _, s := range p.all { // the arguments of the program's own function are not what is printed
		if name := s.Defines(); found[name] {
			found = names{name: true}
		}
	}
	for _, s := range p.all {
		if s.Is("return NAME") && s.End == s.First+2 && found[s.Function()] {
			found.add(p.At(s.First + 1).Text)
		}
	}
	return found
}

func setsCount(r *run) statements {
	counters := r.counters()
	return r.all.where(func(s *source.Statement) bool { return counters.holdAny(s.Targets()) && !isReading(s) && !s.Is("for") })
}

// counts selects a recursive call whose result is dropped, where the count is returned, and what adds to the count.
func counts(r *run) statements {
	counters := r.counters()
	dropped := recurses(r).where(func(s *source.Statement) bool { return counters[s.Function()] && s.Is(s.Function()+" (") })
	return append(dropped, setsCount(r).where(isIncrement)...)
}

func guardsCount(r *run) (found statements) {
	for _, s := range setsCount(r).where(isIncrement) {
		if s.Parent != nil && s.Parent.Is("if|elif") {
			found = append(found, s.Parent)
		}
	}
	return found
}
