package edit

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
)

// This file holds the edits that leave a loop or a function.

// blocksWith returns the headers of the blocks that hold some statements, and of the branches around those.
func (p *program) blocksWith(inner statements) statements {
	var headers statements
	for _, s := range inner {
		for header := s.Parent; header != nil && header.Is("if|elif|else|for"); header = header.Parent {
			isChained := header.Is("else if") && !p.Indented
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
	return p.blocksWith(p.live.Where(func(s statement) bool {
		return !roles.IsReading(s) && (p.IsMove(s) && len(p.children(s)) == 0 || p.IsMark(s) && s.InLoop() || p.Recurses(s))
	}))
}

func leaveAfterMove(p *program) []change { return p.leave(p.moveBlocks()) }

// leaveAfterAnswer ends the walk where the answer is printed in the middle of it.
func leaveAfterAnswer(p *program) (found []change) {
	answers := p.answers().Where(func(s statement) bool { return s.Parent != nil && s.Parent.Is("if|elif|else") })
	return p.leave(p.blocksWith(answers))
}

// leave ends each of some blocks with a jump, or with another than it has.
func (p *program) leave(blocks statements) (found []change) {
	for _, block := range blocks {
		last := p.last(block)
		var jumps []string
		if last.InLoop() {
			jumps = append(jumps, "break", "continue")
		}
		if last.Function() != "" && !(p.Declares && p.returnsValue(last.Function())) {
			jumps = append(jumps, "return")
		}
		for _, jump := range jumps {
			switch {
			case last.Is("break|continue") && last.End == last.First+1:
				found = append(found, change{p.set(last.First, jump)})
			case !isJump(last) && !(jump == "continue" && block.Is("for")):
				found = append(found, p.after(last, jump))
			}
		}
	}
	return found
}
