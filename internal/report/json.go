package report

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
)

// These types are a promise to other programs: fields may be added, and no more.
type (
	jsonReport struct {
		Version int          `json:"version"`
		Seed    uint64       `json:"seed"`
		Results []jsonResult `json:"results"`
	}
	jsonResult struct {
		Solution       string              `json:"solution"`
		Language       string              `json:"language"`
		Verdict        hunt.Verdict        `json:"verdict"`
		Cases          int                 `json:"cases"`
		Reason         string              `json:"reason,omitempty"`
		Counterexample *jsonCounterexample `json:"counterexample,omitempty"`
		Diagnosis      []hunt.Finding      `json:"diagnosis"`
		Ties           [][]string          `json:"ties,omitempty"`
		Observations   []string            `json:"observations,omitempty"`
		Warnings       []string            `json:"warnings"`
	}
	jsonCounterexample struct {
		Input     string `json:"input"`
		Want      int    `json:"want"`
		Got       string `json:"got"`
		Minimal   bool   `json:"minimal"`
		Detail    string `json:"detail,omitempty"`
		Reproduce string `json:"reproduce"`
	}
)

// leftRaw matches the controls that JSON allows in a string and a terminal acts on.
var leftRaw = regexp.MustCompile(`[\x7f-\x{9f}]`)

// JSON writes the report as one object.
func (rep Report) JSON(w io.Writer) error {
	out := jsonReport{Version: 1, Seed: rep.Seed}
	for _, r := range rep.Results {
		result := jsonResult{
			Solution: r.Solution, Language: r.Language, Verdict: r.Verdict, Cases: r.Cases, Reason: r.Reason,
			Diagnosis: append([]hunt.Finding{}, r.Diagnosis...), Ties: r.Ties, Warnings: append([]string{}, r.Warnings...),
		}
		if r.Unmatched {
			result.Observations = r.Remarks()
		}
		if c := r.Counterexample; c != nil {
			result.Counterexample = &jsonCounterexample{c.Room.String(), c.Want, c.Outcome.Output, c.Minimal, c.Outcome.Detail, rep.Reproduce(r)}
		}
		out.Results = append(out.Results, result)
	}
	var text strings.Builder
	enc := json.NewEncoder(&text)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	if err := enc.Encode(out); err != nil {
		return err
	}
	_, err := io.WriteString(w, leftRaw.ReplaceAllStringFunc(text.String(), func(c string) string {
		return fmt.Sprintf(`\u%04x`, []rune(c)[0])
	}))
	return err
}
