package hint

import (
	"maps"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

type (
	statement  = *source.Statement
	statements = source.Statements
)

// pattern is short for what every file here does.
var pattern = source.MustCompile

// A program is a source in which faults are sought.
type program struct {
	*roles.Program
	src      *source.Compiled
	blocks   map[statement]statements // by header
	counters roles.Names              // of the loops
}

var computedFrom = pattern("name:NAME = from:NAME +|-")

func read(src *source.Compiled) *program {
	p := &program{Program: roles.Read(src.File), src: src, blocks: map[statement]statements{}, counters: roles.Names{}}
	for _, s := range p.All {
		p.blocks[s.Parent] = append(p.blocks[s.Parent], s)
		if s.Is("for") {
			p.counters.Add(s.Targets()...)
		}
	}
	maps.DeleteFunc(p.Headings, func(name string, _ bool) bool {
		return p.Places[name] || p.Grids[name] || p.Tables[name]
	})
	for _, m := range p.find(computedFrom) { // what a heading is computed from is one too
		if p.Headings[m.Get("name")] {
			p.Headings.Add(m.Get("from"))
		}
	}
	for _, f := range p.formulas() {
		if f.wraps {
			p.Headings.Add(f.heading)
		}
	}
	return p
}

// find returns each match of a pattern that starts in a live statement.
func (p *program) find(pattern source.Pattern) (found []source.Match) {
	for _, s := range p.Live {
		found = append(found, s.Find(pattern)...)
	}
	return found
}

// statementAt returns the one that holds a token.
func (p *program) statementAt(i int) statement {
	return p.All[max(0, slices.IndexFunc(p.All, func(s statement) bool { return i < s.End }))]
}

func (p *program) children(header statement) statements { return p.blocks[header] }

// headerOf returns that of one of the program's functions, or nil.
func (p *program) headerOf(function string) statement {
	for _, s := range p.All {
		if function != "" && s.Defines() == function {
			return s
		}
	}
	return nil
}

// last returns the last statement of a block.
func (p *program) last(header statement) statement {
	inner := p.children(header)
	return inner[len(inner)-1]
}

// next returns the statement that follows another in its block, or nil.
func (p *program) next(s statement) statement {
	block := p.children(s.Parent)
	if i := slices.Index(block, s); i+1 < len(block) {
		return block[i+1]
	}
	return nil
}

// previous returns the one that comes before it there, or nil.
func (p *program) previous(s statement) statement {
	block := p.children(s.Parent)
	if i := slices.Index(block, s); i > 0 {
		return block[i-1]
	}
	return nil
}

// restOf returns the statements of a block from one of them on, however deep.
func (p *program) restOf(header, from statement) statements {
	return p.All.Where(func(s statement) bool { return s.First >= from.First && s.IsWithin(header) })
}

var exitCalls = []source.Pattern{pattern("exit|quit ("), pattern("NAME . exit (")}

func isJump(s statement) bool {
	return s.Is("break", "continue", "return") || slices.ContainsFunc(exitCalls, s.Starts)
}

// isJust reports whether a statement is one of some words, and nothing more.
func isJust(s statement, words ...string) bool { return s != nil && s.Len() == 1 && s.Is(words...) }

func isBranch(s statement) bool { return s.Is("if", "elif") }

func isInABranch(s statement) bool { return s.IsUnder("if", "elif", "else", "case") }

// touchesGrid reports whether a statement has the name of a grid.
func (p *program) touchesGrid(s statement) bool { return p.Grids.HoldAny(s.Names()) }

// uses returns the tokens of a statement at which a name is read, and neither declared nor given a value.
func (p *program) uses(s statement, name string) []int {
	if s.Defines() != "" || s.Is("global", "nonlocal") {
		return nil
	}
	found := s.Each(name)
	if s.Sets(name) {
		found = found[1:]
	}
	return slices.DeleteFunc(found, func(i int) bool {
		inList := p.Is(i-1, ",") && p.At(i).Within == p.At(s.First).Within
		return p.DeclaresLikeC() && inList || p.FollowsType(i)
	})
}

// sees reports whether a name seems to be in scope in a statement: it has been
// mentioned in a block around that or, in Python, anywhere in its function or outside all.
func (p *program) sees(s statement, name string) bool {
	return p.All.Any(func(other statement) bool {
		switch {
		case !other.Has(name):
			return false
		case other.Defines() != "" || other.Is("for"):
			return s == other || s.IsWithin(other) || p.Syntax == source.Python && other.Is("for")
		case p.Syntax == source.Python:
			return other.Function() == "" || other.Function() == s.Function()
		}
		return (other.Parent == nil || s.IsWithin(other.Parent)) && (other.First <= s.First || other.Function() == "")
	})
}

func sorted(names roles.Names) []string { return slices.Sorted(maps.Keys(names)) }
