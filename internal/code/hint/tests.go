package hint

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the hints of how cells are tested.

// otherTests lists what a test of a cell may have been meant as, where 0 is dirt, 1 a wall and 2 clean.
var otherTests = map[string][]string{
	"=0": {"!1"}, "!1": {"=0"}, "!0": {"=1"}, "=1": {"!0", "=0"}, "=2": {"!1", "=1"}, "!2": {"=0"},
}

var compared = pattern(`operator:==|!=|===|!== value:0|1|2|"0"|"1"|"2"`)

// cellTest changes what one test takes a cell for, or what all of four like branches do. It also
// mends a test of the cell behind that was copied from that for dirt, or that shares its function.
func cellTest(p *pass) {
	const branches = 4
	alike := map[string][]change{}
	for _, c := range p.cells() {
		if p.Is(c.First-1, "!", "not") && !p.Is(c.End, "==", "!=") {
			p.propose(source.Edit{Start: p.At(c.First - 1).Start, End: p.At(c.First).Start})
		}
		m, ok := p.Match(c.End, compared)
		if !ok {
			continue
		}
		operator := m.Get("operator")
		test := operator[:1] + m.Get("value")
		for _, other := range otherTests[test] {
			one := change{p.set(m.At("operator"), other[:1]+operator[1:]), p.set(m.At("value"), other[1:])}
			p.propose(one...)
			key := c.grid() + test + other
			alike[key] = append(alike[key], one)
			if len(alike[key]) == branches {
				p.propose(slices.Concat(alike[key]...)...)
				delete(alike, key)
			}
		}
	}
	dropTestOfMark(p)
	wallForHelper(p)
	suspectTestAhead(p)
}

var isNoWall = pattern("!=|!== 1")

// suspectTestAhead is for a step ahead that only a wall prevents, in a program
// that subtracts its step in order to back up.
func suspectTestAhead(p *pass) {
	steps := p.steps()
	backsUpOtherwise := slices.ContainsFunc(steps, func(s step) bool { return !s.row.adds && !s.col.adds })
	if !backsUpOtherwise || !p.choosesWrongly() || len(p.Grids) > 1 || p.hasOtherMarks() {
		return
	}
	for _, s := range steps {
		test := s.statements[0]
		if !isBranch(test) {
			test = p.next(s.statements[len(s.statements)-1])
		}
		if test == nil || !isBranch(test) || !s.row.adds || !s.col.adds {
			continue
		}
		cells := p.cellsIn(test)
		if len(cells) == 1 && p.Fits(cells[0].End, isNoWall) && p.children(test).Any(p.IsMove) {
			p.suspect(test, message.AheadOntoClean)
		}
	}
}

// dropTestOfMark takes the last part from a condition that tests one cell in
// two grids, outside the loop over the sides.
func dropTestOfMark(p *pass) {
	for _, s := range p.Live.Where(isBranch) {
		cells, joints := p.cellsIn(s), s.Each("and", "or", "&&", "||")
		_, end, ok := s.Condition()
		if !ok || len(cells) != 2 || cells[0].grid() == cells[1].grid() || joints == nil || p.isInLoopOverSides(s) {
			continue
		}
		last := joints[len(joints)-1]
		isBetweenThem := cells[0].End <= last && last < cells[1].First
		if isBetweenThem && p.At(last).Within == p.At(cells[1].First).Within {
			p.propose(source.Edit{Start: p.At(last - 1).End, End: p.endOfCondition(end)})
		}
	}
}

func (p *program) isInLoopOverSides(s statement) bool {
	loop := s.Loop()
	return loop != nil && loop.Is("for") && loop.Targets() != nil
}

// endOfCondition takes any spaces from the end of one.
func (p *program) endOfCondition(end int) int { return len(strings.TrimRight(p.Text[:end], " ")) }

// A question is a call, in a condition, of a function of the program's that says something of a cell.
type question struct {
	source.Span
	row, col string
	in       statement
	body     statements // of the function
}

func (p *program) questionsIn(s statement) (all []question) {
	for _, m := range s.Find(call) {
		header, arguments := p.headerOf(m.Get("function")), m.Part("arguments").Items()
		if !isBranch(s) || header == nil || len(arguments) < 2 {
			continue
		}
		if body := p.restOf(header, header); !body.Any(p.IsMark) && !body.Any(p.Recurses) {
			all = append(all, question{m.Span, arguments[0].Text(), arguments[1].Text(), s, body})
		}
	}
	return all
}

// wallForHelper tests for a wall where a function that is also used to find dirt is called.
func wallForHelper(p *pass) {
	var all []question
	for _, s := range p.Live {
		all = append(all, p.questionsIn(s)...)
	}
	for _, q := range all {
		isShared := slices.ContainsFunc(all, func(other question) bool {
			return other.Word() == q.Word() && other.in != q.in
		})
		if !isShared || !q.body.Any(p.touchesGrid) {
			continue
		}
		if p.shows(rules.Halts) && p.lastQuestion() == q.in {
			p.suspect(q.in, message.SameTestAsDirt(q.Word()))
		}
		called, test := q.Span, " != 1"
		if p.Is(q.First-1, "!", "not") {
			called.First, test = q.First-1, " == 1"
		}
		for _, grid := range sorted(p.Grids) {
			if p.sees(q.in, grid) {
				p.propose(replace(called, grid+"["+q.row+"]["+q.col+"]"+test))
			}
		}
	}
}

// wallBehind adds the test for a wall to one that stops the robot only at the edge
// of the room, or lets it go on anywhere within.
func wallBehind(p *pass) {
	for _, s := range p.Live.Where(isBranch) {
		row, col := p.bounded(s)
		_, end, ok := s.Condition()
		if row == "" || col == "" || !ok || p.touchesGrid(s) {
			continue
		}
		if p.backsUpWrongly() && len(p.questionsIn(s)) <= 1 && !p.isFollowedByALook(s) && !p.isInLoopOverSides(s) {
			p.suspect(s, message.OnlyTheEdge)
		}
		joint, test := p.logical("and"), " != 1"
		if p.children(s).Any(p.stops) {
			joint, test = p.logical("or"), " == 1"
		} else if s.Has("or", "||") || p.isFollowedByALook(s) && p.isInLoopOverSides(s) {
			continue
		}
		for _, grid := range sorted(p.Grids) {
			if p.sees(s, grid) {
				p.propose(insert(p.endOfCondition(end), joint+grid+"["+row+"]["+col+"]"+test))
			}
		}
	}
}

// stops reports whether a statement could end the walk.
func (p *program) stops(s statement) bool { return isJump(s) && !s.Is("continue") && !p.Recurses(s) }

// bounded returns the row and the column that a branch sets against the size of the
// room, itself or by a function that does no more.
func (p *program) bounded(s statement) (row, col string) {
	for _, q := range p.questionsIn(s) {
		if !q.body.Any(p.touchesGrid) && q.body.Any(func(inner statement) bool { return p.Mentions(inner, roles.InputN) }) {
			return q.row, q.col
		}
	}
	return p.boundedIn(s, roles.InputN), p.boundedIn(s, roles.InputM)
}

// boundedIn returns the name or the half of a step that a statement first sets against a size, or nothing.
func (p *program) boundedIn(s statement, size roles.Input) string {
	uses := s.Each(p.Input(size))
	if uses == nil {
		return ""
	}
	for _, half := range p.halvesOfSteps() {
		if half.from != "" && half.entry.End == uses[0]-1 && p.Is(half.entry.End, "<", ">=") {
			return p.Span(half.sign-1, half.entry.End).Text()
		}
	}
	return p.boundedBy(uses[0])
}

var returnsYesOrNo = pattern("return True|False|true|false|0|1")

// isFollowedByALook reports whether the rest of a statement's block uses a cell,
// or leaves that to a function or to its caller.
func (p *program) isFollowedByALook(s statement) bool {
	return p.restOf(s.Parent, s).Any(func(next statement) bool {
		return p.touchesGrid(next) || next.Starts(returnsYesOrNo) || next != s && p.questionsIn(next) != nil
	})
}
