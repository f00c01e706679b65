package report

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// These types are a promise to other programs: fields may be added, and no more.
type (
	jsonReport struct {
		Version int           `json:"version"`
		Seed    uint64        `json:"seed"`
		Results []jsonResult  `json:"results"`
		Skipped []jsonSkipped `json:"skipped,omitempty"`
	}
	jsonSkipped struct {
		Path   string `json:"path"`
		Reason string `json:"reason"`
	}
	jsonResult struct {
		Solution       string              `json:"solution"`
		Language       string              `json:"language"`
		Verdict        judge.Verdict       `json:"verdict"`
		Cases          int                 `json:"cases"`
		Score          *jsonScore          `json:"score,omitempty"`
		TimeMS         int                 `json:"time_ms,omitempty"`
		MemoryKB       int                 `json:"memory_kb,omitempty"`
		MeasuredRuns   int                 `json:"measured_runs,omitempty"`
		Reason         string              `json:"reason,omitempty"`
		Line           int                 `json:"line,omitempty"`
		Places         []jsonPlace         `json:"places,omitempty"`
		Counterexample *jsonCounterexample `json:"counterexample,omitempty"`
		Rules          []jsonRule          `json:"rules,omitempty"`
		Diagnosis      []jsonFinding       `json:"diagnosis"`
		Ties           [][]string          `json:"ties,omitempty"`
		Observations   []string            `json:"observations,omitempty"`
		Warnings       []string            `json:"warnings"`
		Fix            *jsonFix            `json:"fix,omitempty"`
	}
	jsonPlace struct {
		Line    int        `json:"line"`
		Missing judge.Side `json:"missing,omitempty"`
		Message string     `json:"message,omitempty"`
	}
	jsonFix struct {
		IDs   []string `json:"ids"`
		Lines []int    `json:"lines"`
		Patch string   `json:"patch"`
	}
	jsonScore struct {
		Passed    int      `json:"passed"`
		Of        int      `json:"of"`
		Failed    []string `json:"failed"`
		Undecided []string `json:"undecided,omitempty"`
	}
	jsonRule struct {
		ID      judge.RuleID `json:"id"`
		Status  judge.Status `json:"status"`
		Message string       `json:"message,omitempty"`
		Input   string       `json:"input,omitempty"`
		Lines   []int        `json:"lines,omitempty"`
	}
	jsonFinding struct {
		ID      string       `json:"id"`
		Message string       `json:"message"`
		Lines   []int        `json:"lines,omitempty"`
		Rule    judge.RuleID `json:"rule,omitempty"`
	}
	jsonCounterexample struct {
		Input     string      `json:"input"`
		Want      int         `json:"want"`
		Got       string      `json:"got"`
		Minimal   bool        `json:"minimal"`
		Detail    string      `json:"detail,omitempty"`
		Stderr    string      `json:"stderr,omitempty"`
		Reproduce string      `json:"reproduce"`
		Walk      *jsonWalk   `json:"walk,omitempty"`
		Larger    *jsonLarger `json:"larger,omitempty"`
	}
	jsonLarger struct {
		Input string    `json:"input"`
		Want  int       `json:"want"`
		Walk  *jsonWalk `json:"walk"`
	}
	jsonWalk struct {
		Cleaned   [][2]int        `json:"cleaned"`
		Departure judge.Departure `json:"departure,omitempty"`
		Lines     []int           `json:"lines,omitempty"`
		Loop      [][2]int        `json:"loop,omitempty"`
	}
)

// JSON writes the report as one object.
func (rep Report) JSON(w io.Writer) error {
	out := jsonReport{Version: 1, Seed: rep.Seed}
	for _, r := range rep.Results {
		result := jsonResult{
			Solution: r.Solution, Language: r.Language, Verdict: r.Verdict, Cases: r.Cases,
			TimeMS: milliseconds(r.Usage), MemoryKB: kilobytes(r.Usage), MeasuredRuns: r.Usage.Runs,
			Reason: r.Reason.In(message.English), Line: r.Line(), Diagnosis: []jsonFinding{}, Ties: r.Ties,
			Observations: message.All(r.Observations, message.English), Warnings: message.All(r.Warnings, message.English),
		}
		if r.Score != nil {
			result.Score = &jsonScore{r.Score.Passed, r.Score.Of, orEmpty(failedNames(r)), r.Score.Undecided}
		}
		if r.Compiler != nil {
			result.Reason = strings.Trim(r.Compiler.Log+"\n"+result.Reason, "\n")
		}
		for _, rule := range r.Rules {
			result.Rules = append(result.Rules, ruleJSON(r, rule))
		}
		for _, f := range r.Findings {
			result.Diagnosis = append(result.Diagnosis, jsonFinding{f.ID, f.Text.In(message.English), f.Lines, f.Rule})
		}
		if c := r.Counterexample; c != nil {
			result.Counterexample = counterexampleJSON(c, rep.Reproduce(r))
		}
		if r.Fix != nil {
			result.Fix = &jsonFix{r.Fix.IDs(), r.Fix.Lines(), r.Fix.Text}
		}
		for _, s := range r.ToEdit() {
			result.Places = append(result.Places, jsonPlace{s.Line, s.Side, s.Why.In(message.English)})
		}
		out.Results = append(out.Results, result)
	}
	for _, s := range rep.Skipped {
		out.Skipped = append(out.Skipped, jsonSkipped{s.Path, s.Reason.In(message.English)})
	}
	return writeJSON(w, out)
}

func ruleJSON(r judge.Result, rule judge.Rule) jsonRule {
	out := jsonRule{ID: rule.ID, Status: rule.Status, Message: rule.Text.In(message.English), Lines: r.LinesFor(rule)}
	if r.CountsOnly && rule.Status != judge.Unseen {
		out.Message = message.Joined([]message.Text{rule.Text, message.CountsOnly}).In(message.English)
	}
	if rule.Scene != nil {
		out.Input = rule.Scene.Room.String()
	}
	return out
}

func counterexampleJSON(c *judge.Counterexample, reproduce string) *jsonCounterexample {
	o := c.Outcome
	out := &jsonCounterexample{
		Input: c.Room.String(), Want: c.Want, Got: o.Output, Minimal: c.Minimal, Stderr: o.Stderr,
		Reproduce: reproduce, Walk: walkJSON(c.Walk),
	}
	if !o.Ended() {
		out.Detail = strings.TrimSpace(ending(o).In(message.English) + "\n" + o.Stderr)
	}
	if l := c.Larger; l != nil {
		out.Larger = &jsonLarger{l.Room.String(), l.Want, walkJSON(l.Walk)}
	}
	return out
}

func walkJSON(w *judge.Walk) *jsonWalk {
	if w == nil || w.Modelled {
		return nil
	}
	pairs := func(cells []judge.Cell) [][2]int {
		all := [][2]int{}
		for _, c := range cells {
			all = append(all, [2]int{c.Row, c.Col})
		}
		return all
	}
	return &jsonWalk{pairs(w.Cleaned()), w.Departure, w.Lines, pairs(w.Loop())}
}

func orEmpty(list []string) []string { return append([]string{}, list...) }

var (
	// leftRaw matches what JSON allows in a string, and a terminal or a CI log acts on.
	leftRaw = regexp.MustCompile(`[\x7f-\x{9f}]|##\[`)
	// numberList matches an array of numbers, or of pairs of them, as the encoder spreads it over lines.
	numberList = regexp.MustCompile(`\[\n[-\d\s,\[\]]*\]`)
)

func writeJSON[T jsonReport | jsonAudit | *jsonWalk](w io.Writer, value T) error {
	var b strings.Builder
	enc := json.NewEncoder(&b)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	if err := enc.Encode(value); err != nil {
		return err
	}
	text := numberList.ReplaceAllStringFunc(b.String(), func(list string) string {
		return strings.ReplaceAll(strings.Join(strings.Fields(list), ""), ",", ", ")
	})
	_, err := io.WriteString(w, leftRaw.ReplaceAllStringFunc(text, func(raw string) string {
		first := []rune(raw)[0]
		return fmt.Sprintf(`\u%04x`, first) + raw[len(string(first)):]
	}))
	return err
}
