package report

import (
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

func ruleName(id judge.RuleID) message.Text { return message.Rules[string(id)] }

func brokenIDs(r judge.Result) (ids []string) {
	for _, rule := range r.BrokenRules() {
		ids = append(ids, string(rule.ID))
	}
	return ids
}

// brokenNames lists the rules that a result breaks.
func brokenNames(r judge.Result, l message.Locale) string {
	var names []string
	for _, rule := range r.BrokenRules() {
		names = append(names, ruleName(rule.ID).In(l))
	}
	return strings.Join(names, " ")
}

// ruleTotals reads "Rules broken: turn 5, reverse 2", or is empty.
func (rep Report) ruleTotals() string {
	var parts []string
	for _, t := range rep.tallies(brokenIDs) {
		parts = append(parts, message.BrokenBy(ruleName(judge.RuleID(t.Name)), len(t.Results)).In(rep.Locale))
	}
	if parts == nil {
		return ""
	}
	return message.RulesBroken(strings.Join(parts, ", ")).In(rep.Locale)
}
