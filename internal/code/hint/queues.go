package hint

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

// This file holds the hint of a queue that runs dry.

var (
	takesFromQueue = pattern("queue:NAME . popleft|pop|poll|shift|front|remove|removeFirst|get (")
	putsInQueue    = pattern("queue:NAME . append|appendleft|push|push_back|offer|add|addLast|put|emplace (")
)

// A queue is a loop that takes the robot from one, with a statement that puts it there.
type queue struct{ loop, push statement }

// queueAround returns the one that holds a statement, or nil.
func (p *program) queueAround(s statement) *queue {
	for loop := s.Loop(); loop != nil; loop = loop.Loop() {
		for _, takes := range p.children(loop) {
			for _, m := range takes.Find(takesFromQueue) {
				pushes := p.restOf(loop, loop).Where(func(inner statement) bool {
					return inner.Starts(putsInQueue.Where("queue", m.Get("queue")))
				})
				if pushes != nil && loop.Is("while") && loop.Has(m.Get("queue")) {
					return &queue{loop, pushes[0]}
				}
			}
		}
	}
	return nil
}

// pushing returns the text of a push with another place for the one that it has
// stepped to, or nothing if it has no step.
func (p *program) pushing(push statement, place func(step) (row, col string)) string {
	var edits []source.Edit
	for _, s := range p.steps() {
		row, col, hasResults := s.results()
		newRow, newCol := place(s)
		switch at := s.statements[0]; {
		case at == push:
			edits = change{
				replace(p.Span(s.row.sign-1, s.row.entry.End), newRow),
				replace(p.Span(s.col.sign-1, s.col.entry.End), newCol),
			}
		case hasResults && at.First < push.First && push.Has(row) && push.Has(col):
			edits = slices.Concat(p.setAll(push.Each(row), newRow), p.setAll(push.Each(col), newCol))
		}
	}
	if edits == nil {
		return ""
	}
	start, end := push.Bytes()
	edited := p.Edited(edits...)
	return edited[start : end+len(edited)-len(p.Text)]
}

// feedQueue puts the robot back into its queue: where it has only turned, or where it should back up.
func feedQueue(p *pass) {
	for _, push := range p.Live.Where(func(s statement) bool { return s.Starts(putsInQueue) && s.IsUnder("if") }) {
		test, q := push.Parent, p.queueAround(push)
		if q == nil || test.Loop() != q.loop {
			continue
		}
		stays := p.pushing(push, func(s step) (row, col string) { return s.row.from, s.col.from })
		hasAnElse := p.withElses(test) != p.whole(test)
		if stays == "" || hasAnElse || p.isFedAfter(test, q) {
			continue
		}
		c := p.after(test, "else "+stays)
		if p.Syntax == source.Python {
			c = p.after(test, "else:\n"+p.Indent(push.First)+stays)
		}
		if p.shows(rules.Ignores, rules.Overlooks) && p.turnsBefore(test) && !test.Has("!=", "!==") {
			p.suspectPlaceOf(c, message.NothingQueued)
		}
		p.propose(c...)
	}
	for _, s := range p.idleSteps() {
		q := p.queueAround(s.test)
		if q == nil || len(p.children(s.test)) == 0 {
			continue
		}
		moves := p.pushing(q.push, func(step) (row, col string) { return s.newRow, s.newCol })
		if moves != "" {
			p.proposeEach(p.placesToTake(s, moves))
		}
	}
}

// isFedAfter reports whether a push may follow a statement in the same round of a queue's loop.
func (p *program) isFedAfter(s statement, q *queue) bool {
	for ; s != q.loop; s = s.Parent {
		after := p.withElses(s).End
		queuesLater := func(later statement) bool { return later.First >= after && later.Starts(putsInQueue) }
		if p.restOf(s.Parent, s).Any(queuesLater) {
			return true
		}
	}
	return false
}

// turnsBefore reports whether the robot is turned earlier in a statement's block, and not just to find the way back.
func (p *program) turnsBefore(s statement) bool {
	earlier := p.children(s.Parent).Where(func(other statement) bool { return other.First < s.First })
	turns := func(other statement) bool { return p.Headings.HoldAny(other.Targets()) && !other.Holds(takesFromQueue) }
	return earlier.Any(turns) && !earlier.Any(func(other statement) bool { return other.Holds(byTwo) })
}
