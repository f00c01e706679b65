// Package hint finds the faults that people make in a source. It runs nothing.
//
// There is one hint for each fault, as there is one analyser for each mistake in go/analysis. A hint
// gives two things. Its suspects are shown to the reader as they are, so it names only what is wrong in
// itself. Its fixes are shown only once they have passed the whole check, so it proposes them freely.
package hint

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// A hint knows a fault that a teacher would know by name. The reason for its edits is in package message.
type hint struct {
	id  string
	run func(*pass)
	// rules are those in which the fault can show, and so those that its fixes could mend.
	rules []judge.RuleID
	// harmless says that its first fix leaves a right program right, so it is tried whatever the rules say.
	harmless bool
}

// A pass is one hint's look at one run of a program. Its suspects may depend on how that went, and its fixes may not.
type pass struct {
	*run
	suspects []judge.Suspect
	fixes    []change
}

// A change is the text of a fix.
type change []source.Edit

// mostTokens is several times the length of a long solution. The work grows faster than that.
const mostTokens = 8000

// look returns what the hint finds.
func (h hint) look(r *run) *pass {
	found := &pass{run: r}
	if len(r.Tokens) <= mostTokens {
		h.run(found)
	}
	return found
}

// suspect notes a statement that is wrong in itself.
func (p *pass) suspect(s statement, why message.Text) {
	p.suspects = append(p.suspects, judge.Suspect{Place: judge.Place{Line: s.Line}, Why: why})
}

// suspectPlaceOf notes the first place of a change: a line, or the gap where it adds a statement.
func (p *pass) suspectPlaceOf(c change, why message.Text) {
	p.suspects = append(p.suspects, judge.Suspect{Place: p.placesOf(c)[0], Why: why})
}

// propose notes a fix, after those that are more usual. An empty one is passed over, but takes its turn.
func (p *pass) propose(edits ...source.Edit) { p.fixes = append(p.fixes, edits) }

// proposeEach notes several fixes.
func (p *pass) proposeEach(all []change) { p.fixes = append(p.fixes, all...) }

// proposeTogether notes one more fix, that makes all of those so far.
func (p *pass) proposeTogether() {
	var all change
	for _, c := range p.fixes {
		all = append(all, c...)
	}
	p.propose(all...)
}
