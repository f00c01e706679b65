package edit

import (
	"maps"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

type (
	statement  = *source.Statement
	statements = source.Statements
)

// A program is a source that is to be edited.
type program struct {
	*roles.Program
	src    *source.Compiled
	live   statements               // outside functions that nothing calls
	blocks map[statement]statements // by header
}

func read(src *source.Compiled) *program {
	p := &program{Program: roles.Read(src.File), src: src, blocks: map[statement]statements{}}
	for _, s := range p.All {
		p.blocks[s.Parent] = append(p.blocks[s.Parent], s)
	}
	p.live = p.All.Where(func(s statement) bool { return !p.IsDead(s) })
	maps.DeleteFunc(p.Headings, func(name string, _ bool) bool { return p.Places[name] || p.Grids[name] || p.Tables[name] })
	for _, i := range p.find("NAME = NAME +|-") { // what a heading is computed from is one too
		if p.Headings[p.word(i)] {
			p.Headings.Add(p.word(i + 2))
		}
	}
	for _, f := range p.formulas() {
		if f.wraps {
			p.Headings.Add(f.heading)
		}
	}
	return p
}

// find returns each token of a live statement at which a pattern starts.
func (p *program) find(pattern string) (found []int) {
	for _, s := range p.live {
		found = append(found, s.Find(pattern)...)
	}
	return found
}

// statementAt returns the one that holds a token.
func (p *program) statementAt(i int) statement {
	return p.All[max(0, slices.IndexFunc(p.All, func(s statement) bool { return i < s.End }))]
}

func (p *program) word(i int) string { return p.At(i).Text }

func (p *program) children(header statement) statements { return p.blocks[header] }

// next returns the statement that follows another in its block, or nil.
func (p *program) next(s statement) statement {
	block := p.children(s.Parent)
	if i := slices.Index(block, s); i+1 < len(block) {
		return block[i+1]
	}
	return nil
}

// uses returns the tokens of a statement at which a name is read, and neither declared nor given a value.
func (p *program) uses(s statement, name string) []int {
	if s.Defines() != "" || s.Is("global|nonlocal") {
		return nil
	}
	found := s.Find(name)
	if slices.Contains(s.Targets(), name) {
		found = found[1:]
	}
	return slices.DeleteFunc(found, func(i int) bool {
		inList := p.Match(i-1, ",") && p.At(i).Within == p.At(s.First).Within
		return p.Declares && (inList || p.Match(i-1, "NAME") && !p.Match(i-1, source.Keywords))
	})
}

// sees reports whether a name seems to be in scope in a statement: it has been
// mentioned in a block around that or, in Python, anywhere in its function or outside all.
func (p *program) sees(s statement, name string) bool {
	return slices.ContainsFunc(p.All, func(other statement) bool {
		switch {
		case !other.Has(name):
			return false
		case other.Defines() != "" || other.Is("for"):
			return s == other || s.IsWithin(other) || p.Indented && other.Is("for")
		case p.Indented:
			return other.Function() == "" || other.Function() == s.Function()
		}
		return (other.Parent == nil || s.IsWithin(other.Parent)) && (other.First <= s.First || other.Function() == "")
	})
}

// A span is the tokens from first to just before end.
type span struct{ first, end int }

// items returns what the commas divide between a bracket and its partner.
func (p *program) items(open int) (all []span) {
	first, closer := open+1, p.At(open).Partner
	for i := first; i <= closer; i++ {
		if i == closer && i > first || p.Match(i, ",") && p.At(i).Within == open {
			all, first = append(all, span{first, i}), i+1
		}
	}
	return all
}

// bytes returns where some tokens lie, with the quotes of a string at either end.
func (p *program) bytes(s span) (start, end int) {
	first, last := p.At(s.first), p.At(s.end-1)
	quotes := func(t source.Token) int {
		if t.Kind != source.String {
			return 0
		} else if before := p.Text[:t.Start]; p.Indented && strings.HasSuffix(before, strings.Repeat(before[len(before)-1:], 3)) {
			return 3
		}
		return 1
	}
	return first.Start - quotes(first), last.End + quotes(last)
}

// text returns some tokens as they are written.
func (p *program) text(s span) string {
	start, end := p.bytes(s)
	return p.Text[start:end]
}

// terse returns some tokens with no space between them.
func (p *program) terse(s span) string { return strings.Join(strings.Fields(p.text(s)), "") }

// mapped returns a list of what each of some things gives.
func mapped[T int | span | statement | formula, U change | source.Edit](all []T, give func(T) U) (found []U) {
	for _, one := range all {
		found = append(found, give(one))
	}
	return found
}
