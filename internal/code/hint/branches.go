package hint

import (
	"strconv"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the hint of a turn that has a branch for each heading.

// A turnBranch gives one heading a constant for the next.
type turnBranch struct {
	from, to int
	gives    source.Match
}

var (
	testsForOne = pattern("name:NAME ==|=== value:0|1|2|3")
	givenOne    = pattern("name:NAME = value:0|1|2|3")
)

// asTurnBranch reads a branch that does nothing else.
func (p *program) asTurnBranch(s statement) (_ turnBranch, ok bool) {
	tests := s.Find(testsForOne)
	if !isBranch(s) || len(tests) != 1 || len(p.children(s)) != 1 {
		return turnBranch{}, false
	}
	gives, ok := p.last(s).Match(givenOne.Where("name", tests[0].Get("name")))
	if !ok {
		return turnBranch{}, false
	}
	from, _ := strconv.Atoi(tests[0].Get("value"))
	to, _ := strconv.Atoi(gives.Get("value"))
	return turnBranch{from, to, gives}, true
}

// turnChains returns each run of four such branches.
func (p *program) turnChains() (all [][]turnBranch) {
	var chain []turnBranch
	for _, s := range p.Live.Where(isBranch) {
		branch, ok := p.asTurnBranch(s)
		if !ok {
			chain = nil
			continue
		}
		chain = append(chain, branch)
		if len(chain) == 4 {
			all, chain = append(all, chain), nil
		}
	}
	return all
}

// turnBranchesLeft makes every branch of a chain turn left. One is suspected only if others of its chain do.
func turnBranchesLeft(p *pass) {
	for _, chain := range p.turnChains() {
		var odd []turnBranch
		var c change
		for _, b := range chain {
			if due := (b.from + left) % 4; b.to != due {
				odd, c = append(odd, b), append(c, p.set(b.gives.At("value"), strconv.Itoa(due)))
			}
		}
		for _, b := range odd {
			if len(odd) <= len(chain)/2 && p.choosesWrongly() {
				p.suspect(p.statementAt(b.gives.First), message.NotToTheLeft(b.from, (b.from+left)%4))
			}
		}
		p.propose(c...)
	}
}
