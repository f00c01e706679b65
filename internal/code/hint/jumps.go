package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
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
		cleans := p.IsMark(s) && s.InLoop()
		return (moves || cleans || p.Recurses(s)) && !roles.IsReading(s)
	}))
}

func leaveAfterMove(p *pass) {
	for _, jump := range p.Live.Where(p.leavesTooSoon) {
		p.suspect(jump, message.LeavesAtOnce)
		p.propose(p.intoBlockBefore(jump)...)
	}
	if moves := p.Live.Where(p.carriesOn); moves != nil {
		p.suspectPlaceOf(p.after(p.last(moves[len(moves)-1].Parent), "break"), message.CarriesOn)
	}
	leave(p, p.moveBlocks())
}

// leavesTooSoon reports whether a statement is a jump that ends every round of a loop
// over the sides, just after the branch that moves.
func (p *program) leavesTooSoon(s statement) bool {
	if !isJust(s, "break", "return") || !s.IsUnder("for") || !p.isInLoopOverSides(s) {
		return false
	}
	moves := p.previous(s)
	if moves == nil || !isBranch(moves) || len(p.children(moves)) == 0 {
		return false
	}
	hasItsOwnJump := isJump(p.last(moves))
	mayGoRound := p.restOf(s.Parent, s.Parent).Any(func(inner statement) bool {
		return inner.Is("continue") && inner.Parent != moves
	})
	return !hasItsOwnJump && !mayGoRound
}

// carriesOn reports whether a statement is a move onto dirt in a loop over the sides, which nothing then leaves.
func (p *program) carriesOn(s statement) bool {
	isGuardedMove := isInABranch(s) || s.IsUnder("for") && p.Recurses(s)
	if !p.isInLoopOverSides(s) || !isGuardedMove || !p.TakesDirt(s) || p.inLoopOf(s).Any(roles.IsReading) {
		return false
	}
	if onlyCollects := roles.HandsOn(s) && !p.Recurses(s) && !p.children(s.Parent).Any(p.IsMark); onlyCollects {
		return false
	}
	loop := s.Loop()
	isInOneRound := p.inLoopOf(s).Any(func(test statement) bool {
		return s.IsWithin(test) && test.Holds(testsAName.Where("name", loop.Targets()...))
	})
	mayEndAll := p.Recurses(s) && p.Has("exit", "quit")
	leaves := func(next statement) bool {
		return next.Has("break", "return", "exit", "goto") || next.Is("continue") && next.Len() > 1
	}
	// A flag that is set beside the move may end the loop, or keep its later rounds idle.
	isGuarded := p.children(s.Parent).Any(func(beside statement) bool {
		name := beside.Word()
		setsAFlag := beside.Starts(givenAValue) && !p.Places[name] && !p.Headings[name]
		testsIt := func(test statement) bool { return isBranch(test) && test.Has(name) }
		return setsAFlag && (loop.Has(name) || p.inLoopOf(s).Any(testsIt))
	})
	return !p.restOf(loop, s).Any(leaves) && !isGuarded && !isInOneRound && !mayEndAll
}

// inLoopOf returns the statements of the innermost loop around another.
func (p *program) inLoopOf(s statement) statements { return p.restOf(s.Loop(), s.Loop()) }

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
