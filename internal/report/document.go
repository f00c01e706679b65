package report

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A document is all that a report says to people of one result. The text and the page
// each lay it out in their own way, and neither adds a claim. Its fields are for the page's template.
//
// It tells what the program does, and then where in the source to look. Only that
// second part depends on the search for an edit, so a terminal can show the first meanwhile.
type document struct {
	Name     string
	Verdict  judge.Verdict
	Headline message.Text

	Score, Usage passage
	Failed       []judge.FailedCase
	Log          []string // of the compiler
	Reason       message.Text

	Failure  *failure
	Findings []finding
	Others   []passage // the rules that are not broken, and what else was seen
	Warnings []passage

	Lines lineList
	Edit  *edit
}

// A failure is the room on which the verdict rests.
type failure struct {
	judge.Scene
	Outcome []passage

	Reproduce   string       // a command that shows it again
	IsInCommand bool         // that spells the room out, and is short enough to print
	Unprinted   message.Text // the headline, if the room is left out
	Fetch       string       // and the command that then gets it, if any can
}

// A finding is a broken rule: its room, what the robot did there, and its causes and lines.
// One with no rule holds what is known all the same.
type finding struct {
	Rule       judge.RuleID
	Own        *judge.Scene // its room, unless the failing one will do
	SharesRoom bool         // its own room is that of the finding before it
	Did        []passage
	Causes     []passage
	Lines      []int
}

// An edit is a patch that has passed.
type edit struct {
	Sentences []message.Text
	Diff      []judge.DiffLine
	How       message.Text
	Apply     []string
}

// Heading names its rule, and says if that is told in another room than the failing one.
func (f finding) Heading() message.Text {
	switch name := ruleName(f.Rule); {
	case !f.needsItsRoom():
		return message.RuleBroken(name)
	case f.SharesRoom:
		return message.RuleBrokenThere(name)
	default:
		return message.RuleBrokenElsewhere(name, f.Own.Room.Rows(), f.Own.Room.Cols())
	}
}

// needsItsRoom is false of size, whose sentences give all that matters of that.
func (f finding) needsItsRoom() bool { return f.Own != nil && f.Rule != judge.Size }

func (rep Report) document(r judge.Result) document {
	d := document{
		Name: shown(r.Solution), Verdict: r.Verdict, Headline: headline(r), Usage: usageStory(r.Usage),
		Reason: r.Reason,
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
	if r.Counterexample != nil {
		d.Failure, d.Findings, d.Others, d.Lines = rep.failureOf(r), findingsOf(r), othersOf(r), linesOf(r)
	}
	if r.Fix != nil {
		d.Edit = rep.editOf(r)
	}
	return d
}

func (rep Report) failureOf(r judge.Result) *failure {
	c := r.Counterexample
	f := &failure{Scene: c.Scene, Outcome: outcome(c.Scene), Reproduce: rep.Reproduce(r), Fetch: rep.Fetch(r)}
	f.IsInCommand, f.Unprinted = IsPrintable(c.Room) && r.Solution != judge.StandardInput, withoutRoom(c)
	return f
}

func findingsOf(r judge.Result) (all []finding) {
	for _, rule := range r.BrokenRules() {
		f := finding{
			Rule: rule.ID, Did: []passage{says(rule.InFailure)}, Causes: causesOf(r, rule.ID),
			Lines: r.LinesFor(rule),
		}
		if !rule.ShowsInFailure {
			f.Own, f.Did = rule.Scene, []passage{says(rule.Text)}
			f.SharesRoom = len(all) > 0 && all[len(all)-1].Own != nil && all[len(all)-1].Own.Room == f.Own.Room
		}
		all = append(all, f)
	}
	rest := finding{Causes: causesOf(r, "")}
	if c := r.Counterexample; all == nil && c.Walk != nil && !c.Walk.Modelled {
		rest.Did = story(c.Scene, r.Source)
	}
	if rest.Did != nil || rest.Causes != nil {
		all = append(all, rest)
	}
	return all
}

// causesOf returns the diagnoses under a rule, or under none.
// One that is of a line, and of no rule, is told with the lines.
func causesOf(r judge.Result, id judge.RuleID) (all []passage) {
	for _, f := range r.Findings {
		if f.Rule == id && !isOfALine(f) {
			all = append(all, diagnosis(f))
		}
	}
	return all
}

func isOfALine(f judge.Finding) bool { return f.Rule == "" && len(f.Lines) > 0 }

func diagnosis(f judge.Finding) passage { return says(message.Cause(message.Name(f.ID)), f.Text) }

func othersOf(r judge.Result) (all []passage) {
	c, isJudged := r.Counterexample, r.BrokenRules() != nil
	if isJudged {
		all = append(all, rulesThatAre(r, judge.Kept, message.RulesKept), rulesThatAre(r, judge.Unseen, message.RulesUnseen))
	}
	isUnseen := c.Walk == nil || c.Walk.Modelled
	switch hasNoOtherSay := r.Findings == nil && r.Source != ""; {
	case isJudged && r.CountsOnly && r.Source != "":
		all = append(all, says(message.JudgedByCounts, c.Unseen))
	case isJudged && r.CountsOnly:
		all = append(all, says(message.CountsOnly))
	case !isJudged && isUnseen && hasNoOtherSay:
		all = append(all, says(message.WalkUnseen, c.Unseen))
	}
	all = append(all, says(r.Observations...))
	return slices.DeleteFunc(all, passage.isEmpty)
}

// rulesThatAre lists those of one status in a sentence, if there are any.
func rulesThatAre(r judge.Result, status judge.Status, sentence func(message.Text) message.Text) passage {
	var names message.Text
	for _, rule := range r.Rules {
		if rule.Status == status && names == (message.Text{}) {
			names = ruleName(rule.ID)
		} else if rule.Status == status {
			names = message.Comma(names, ruleName(rule.ID))
		}
	}
	if names == (message.Text{}) {
		return passage{}
	}
	return says(sentence(names))
}

func (rep Report) editOf(r judge.Result) *edit {
	e := &edit{Sentences: []message.Text{message.PassesWithEdit(r.Fix.Rooms)}, Diff: diffLines(r.Fix.Diff)}
	for _, id := range r.Fix.IDs() {
		e.Sentences = append(e.Sentences, message.Within(message.Name(id), message.Edits[id]))
	}
	switch {
	case r.Solution == judge.StandardInput:
		e.How = message.EditYourCopy
	case r.Fix.Zipped:
		e.How = message.EditByHand
	default:
		e.How, e.Apply = message.ApplyEdit, rep.Apply(r)
	}
	return e
}
