package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
)

func TestANamedFaultAccountsForOtherSlipsUnlessItsOwnRuleIsKept(t *testing.T) {
	for named, want := range map[judge.RuleID]string{judge.Turn: "?X++++", judge.Stop: "XX++++"} {
		e := with("direction-order").evidence(true)
		e.Faults = []rules.Fault{{CanBreak: []judge.RuleID{named}, Witness: e.Failure}}
		found, _ := rules.Check(e)
		if got, stands := statuses(e), e.Faults[0].Under(found) != ""; got != want || stands != (named == judge.Turn) {
			t.Errorf("with a fault of %s, got %s, and that it stands is %t; want %s", named, got, stands, want)
		}
	}
}

func TestEachFaultCanBreakJustTheRulesThatItSays(t *testing.T) {
	testenv.Slow(t)
	seen := map[string][]judge.RuleID{}
	for _, s := range fault.Singles() {
		f := s.Faults[0]
		if seen[f.ID] == nil {
			seen[f.ID] = []judge.RuleID{f.Rule}
		}
		for _, watched := range []bool{true, false} {
			got := statuses(robot(s.Robot).evidence(watched))
			first, breaksItsOwn := strings.IndexByte(got, 'X'), got[slices.Index(judge.RuleIDs, f.Rule)] == 'X'
			if first >= 0 && !breaksItsOwn && !slices.Contains(seen[f.ID], judge.RuleIDs[first]) {
				seen[f.ID] = append(seen[f.ID], judge.RuleIDs[first])
			}
		}
	}
	for _, f := range fault.All {
		if !slices.Equal(seen[f.ID], f.CanBreak()) {
			t.Errorf("%s is seen to break %v, and says %v", f.ID, seen[f.ID], f.CanBreak())
		}
	}
}
