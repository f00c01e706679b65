package report

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A lineList is the part of a document that speaks of the source.
type lineList struct {
	Heading message.Text
	Lines   []line
	Marked  []int     // on a page
	Causes  []passage // the diagnoses that are of a line
}

// A line is one of the source, with what is said of it.
type line struct {
	Quoted string
	Note   passage
}

func linesOf(r judge.Result) (list lineList) {
	places := r.ToEdit()
	list.Heading, list.Marked = message.ToEdit(len(places)), judge.LinesOfSuspects(places)
	if r.Fix != nil {
		places = places[:1] // since its diff has them all
	} else {
		places = withCrash(places, r.Counterexample.Outcome.Line)
		list.Heading = message.ToLookAt(len(places))
	}
	for _, place := range places {
		if quoted := quoteLines(r.Source, place.Line); quoted != nil {
			list.Lines = append(list.Lines, line{quoted[0], noteOn(r, place)})
		}
	}
	if list.Lines == nil {
		list.Heading = message.Text{}
	}
	for _, f := range r.Findings {
		if isOfALine(f) {
			list.Causes = append(list.Causes, diagnosis(f))
		}
	}
	return list
}

// withCrash adds the line of one, which a reader will want to know even if its cause is elsewhere.
func withCrash(places []judge.Suspect, line int) []judge.Suspect {
	if line == 0 || slices.Contains(judge.LinesOfSuspects(places), line) {
		return places
	}
	return append(slices.Clone(places), judge.Suspect{Place: judge.Place{Line: line}})
}

// noteOn says which rule a line is for, if there are several, and what is known of it.
func noteOn(r judge.Result, s judge.Suspect) passage {
	var all []message.Text
	isBroken := func(rule judge.Rule) bool { return rule.ID == s.Rule }
	if broken := r.BrokenRules(); r.Fix == nil && len(broken) > 1 && slices.ContainsFunc(broken, isBroken) {
		all = append(all, message.ForRule(ruleName(s.Rule)))
	}
	all = append(all, s.Why, gap(s.Place, r.Fix != nil))
	if o := r.Counterexample.Outcome; r.Fix == nil && o.Line == s.Line && s.Side == judge.OnTheLine {
		all = append(all, message.ErrorHere)
	}
	return says(all...)
}

// gap says where a statement is missing, if one is. Only an edit that has passed makes that sure.
func gap(p judge.Place, isSure bool) message.Text {
	switch {
	case p.Side == judge.After && isSure:
		return message.MissingAfter(p.Line)
	case p.Side == judge.After:
		return message.MayLackAfter(p.Line)
	case p.Side == judge.Before && isSure:
		return message.MissingBefore(p.Line)
	case p.Side == judge.Before:
		return message.MayLackBefore(p.Line)
	}
	return message.Text{}
}
