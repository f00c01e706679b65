package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
)

// This file holds the hints of leaving a loop or a function.

var elseIf = pattern("else if")

// blocksWith returns the headers of the blocks that hold some statements, and of the branches around those.
func (p *program) blocksWith(inner statements) statements {
	var headers statements
	for _, s := range inner {
		for header := s.Parent; header != nil && header.Is("if", "elif", "else", "for"); header = header.Parent {
			isChained := header.Starts(elseIf) && !p.IsIndented()
			if !isChained && (header == s.Parent || !header.Is("for")) && !slices.Contains(headers, header) {
				headers = append(headers, header)
			}
			if header.Is("for") {
				break
			}
		}
	}
	return headers
}

// moveBlocks returns the headers of the blocks in which the robot moves.
func (p *program) moveBlocks() statements {
	return p.blocksWith(p.Live.Where(func(s statement) bool {
		moves := p.IsMove(s) && len(p.children(s)) == 0
		return !roles.IsReading(s) && (moves || p.IsMark(s) && s.InLoop() || p.Recurses(s))
	}))
}

func leaveAfterMove(p *pass) {
	if moves := p.Live.Where(p.carriesOn); moves != nil {
		p.suspect(moves[len(moves)-1])
	}
	leave(p, p.moveBlocks())
}

// carriesOn reports whether a statement is a move onto dirt in a loop over the sides, which nothing then leaves.
func (p *program) carriesOn(s statement) bool {
	loop := s.Loop()
	leaves := func(next statement) bool {
		return next.Has("break", "return", "exit") || next.Is("continue") && next.Len() > 1
	}
	return loop != nil && loop.Is("for") && p.TakesDirt(s) && !p.restOf(loop, s).Any(leaves)
}

// leaveAfterAnswer ends the walk where the answer is printed in the middle of it.
func leaveAfterAnswer(p *pass) {
	leave(p, p.blocksWith(p.answers().Where(func(s statement) bool { return s.IsUnder("if", "elif", "else") })))
}

// leave ends each of some blocks with a jump, or with another than it has.
func leave(p *pass, blocks statements) {
	for _, block := range blocks {
		last := p.last(block)
		for _, jump := range p.jumpsFrom(last) {
			switch {
			case isJust(last, "break", "continue"):
				p.propose(p.set(last.First, jump))
			case !isJump(last) && !(jump == "continue" && block.Is("for")):
				p.propose(p.after(last, jump)...)
			}
		}
	}
}

// jumpsFrom returns those that could stand beside a statement.
func (p *program) jumpsFrom(s statement) (jumps []string) {
	if s.InLoop() {
		jumps = append(jumps, "break", "continue")
	}
	if s.Function() != "" && !(p.DeclaresLikeC() && p.returnsValue(s.Function())) {
		jumps = append(jumps, "return")
	}
	return jumps
}
