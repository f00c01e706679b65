package main

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
)

// The parts of a report in text.
var (
	brokenRule = regexp.MustCompile(`(?m)^  Rule broken: (\w+)`)
	diagnosis  = regexp.MustCompile(`(?m)^  Diagnosis: ([\w-]+)`)
	firstLine  = regexp.MustCompile(`(?m)^  The (?:first )?lines? to .*:\n +(\d+) \|`)
	kindOfEdit = regexp.MustCompile(`(?m)^  ([a-z]+(?:-[a-z]+)+): `)
)

func all(part *regexp.Regexp, report string) string {
	var found []string
	for _, m := range part.FindAllStringSubmatch(report, -1) {
		found = append(found, m[1])
	}
	return strings.Join(found, " ")
}

// Each of these programs stands for a way in which a report could say too much, or the wrong thing first.
func TestReports(t *testing.T) {
	testenv.Slow(t)
	type gist struct{ rules, diagnoses, line, edits string }
	for name, c := range map[string]struct {
		gist
		says string
	}{
		"break_not_indented.py": {gist{"turn", "one-turn-only", "21", "leave-after-move"}, "+ | break 22 |"},
		"count_kept_falsely.py": {gist{"reverse count", "extra-turn-before-reverse counts-clean-again", "11", "keep-heading count-once"}, "- 19 | f"},
		"diagnosis_under_wrong_rule.cpp": {
			gist{"reverse count", "never-reverses extra-output undefined-behaviour", "21", "store-step missing-return debug-prints"},
			"missing after line 21",
		},
		"edge_test_positive.py":    {gist{"stop", "reverses-through-walls", "20", "wall-behind"}, "and g[r][c] != 1:"},
		"flag_never_set.py":        {gist{"turn", "never-moves", "10", "turn-direction count-once flag-reset"}, "+ | moved = True"},
		"heading_mirrored.py":      {gist{"start", "", "7", "given-heading"}, "Rules kept: turn, reverse, stop, count, size."},
		"long_recursion_report.py": {gist{"size", "recursion-depth", "2", "recursion-limit"}, "too large to show here"},
		"macro_size.cpp":           {gist{"size", "undefined-behaviour", "3", "array-size"}, "#define SIDE (50)"},
		"no_return_hidden.cpp": {
			gist{"start", "undefined-behaviour", "9", "start-mark start-count missing-return"}, "+ | return true;",
		},
		"pause_blames_reverse.py": {gist{"count", "extra-output waits-for-input", "10", "debug-prints"}, "- 11 | input()"},
		"queue_runs_dry.py":       {gist{"turn", "", "18", "feed-queue"}, "+ | else: + | todo.append((p, q))"},
		"reverse_not_stored.py":   {gist{"reverse", "reverses-on-the-spot", "21", "store-step"}, "missing after line 21"},
		"rows_by_width.py":        {gist{"size", "n-m-mixed-up", "4", "n-for-m"}, "Rules kept: start, turn, reverse, stop"},
		"shared_helper_back.py":   {gist{"reverse", "never-reverses", "22", "cell-test"}, "if g[a][b] == 1:"},
		"size_last_row.c":         {gist{"size", "", "14", ""}, "Rules kept: start, turn, reverse, stop, count."},
		"start_unmarked_uncounted.py": {
			gist{"start", "start-not-cleaned", "8", "start-mark start-count"}, "Rules kept: turn, reverse, stop, count, size.",
		},
		"three_faults_no_rule.py": {gist{"start turn", "", "9", "step-sign start-mark leave-after-move"}, "- 20 | break"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cmd := exec.Command("cleanroom", "check", "--time-limit=1s", name)
			cmd.Dir = "testdata/reports"
			output, _ := cmd.Output()
			report := string(output)
			if strings.Contains(report, "is not on the PATH") {
				testenv.Need(t, &exec.Error{Name: report, Err: exec.ErrNotFound})
			}
			got := gist{all(brokenRule, report), all(diagnosis, report), all(firstLine, report), all(kindOfEdit, report)}
			if got != c.gist || !strings.Contains(strings.Join(strings.Fields(report), " "), c.says) {
				t.Errorf("got %q, want %q and %q in:\n%s", got, c.gist, c.says, report)
			}
			beforePatch, _, _ := strings.Cut(report, "  With this edit")
			if lines := strings.Count(beforePatch, "\n"); !strings.Contains(c.rules, " ") && lines > 30 {
				t.Errorf("got %d lines before the patch, want at most 30:\n%s", lines, report)
			}
		})
	}
}
