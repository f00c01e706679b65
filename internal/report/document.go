package report

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A document is all that a report says to people of one result. The text and the page
// each lay it out in their own way, and neither adds a claim. Its fields are for the page's template.
type document struct {
	Name     string
	Verdict  judge.Verdict
	Headline message.Text

	Score, Usage passage
	Failed       []judge.FailedCase
	Log          []string // of the compiler
	Reason       message.Text

	Rules        []ruleStory
	Seen         passage
	Causes       []cause // that stand under no rule
	Failure      *failure
	Observations passage
	Warnings     []passage
	Reproduce    string
	Edit         *edit
}

// A ruleStory is what is known of a rule.
type ruleStory struct {
	judge.Rule
	Story []passage
}

// A cause is a bug with a name.
type cause struct {
	ID string
	passage
}

// A failure is the room on which the verdict rests.
type failure struct {
	judge.Scene
	Outcome, Walk []passage
}

// An edit is a patch that has passed.
type edit struct {
	Sentences []message.Text
	Diff      []judge.DiffLine
	How       message.Text
	Apply     []string
}

func (rep Report) document(r judge.Result) document {
	d := document{
		Name: shown(r.Solution), Verdict: r.Verdict, Headline: headline(r),
		Usage: usageStory(r.Usage), Reason: r.Reason, Observations: says(r.Observations...),
	}
	if r.Score != nil {
		d.Score = says(scoreText(r.Score))
	}
	if r.Score != nil && r.Verdict != judge.CompileError {
		d.Failed = r.Score.Failed
	}
	if r.Compiler != nil {
		d.Log = printableLines(r.Compiler.Log)
	}
	for _, warning := range r.Warnings {
		d.Warnings = append(d.Warnings, says(message.Warning(warning)))
	}
	for _, rule := range judgedRules(r) {
		d.Rules = append(d.Rules, ruleStory{rule, storyOf(r, rule)})
	}
	for _, f := range findingsUnder(r, "") {
		d.Causes = append(d.Causes, cause{f.ID, says(f.Text).quotingLines(r.Source, f.Lines...)})
	}
	if c := r.Counterexample; c != nil {
		d.Seen, d.Reproduce = whatWasSeen(r), rep.Reproduce(r)
		d.Failure = &failure{c.Scene, outcome(c.Scene, r.Source), failureStory(r)}
	}
	if r.Fix != nil {
		d.Edit = rep.editOf(r)
	}
	return d
}

func (rep Report) editOf(r judge.Result) *edit {
	e := &edit{Sentences: []message.Text{message.PassesWithEdit(r.Fix.Rooms)}, Diff: diffLines(r.Fix.Diff), How: message.EditByHand}
	for _, id := range r.Fix.IDs {
		e.Sentences = append(e.Sentences, message.At(id, message.Edits[id]))
	}
	if !r.Fix.Zipped {
		e.How, e.Apply = message.ApplyEdit, rep.Apply(r)
	}
	return e
}
