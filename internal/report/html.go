package report

import (
	"cmp"
	"embed"
	"html/template"
	"io"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/message"
)

//go:embed page
var pageFiles embed.FS

type (
	htmlPage struct {
		Locale   message.Locale
		Title    string
		Bugs     []tally
		Unnamed  []int // the failures that no finding fits
		Scored   bool
		Sections []htmlSection
		Skipped  []judge.Skipped
	}
	htmlSection struct {
		Name, IDs, Score string
		Verdict          judge.Verdict
		Headline         message.Text
		Log              string
		Passages         []passage
		Findings         []htmlFinding
		Observations     []message.Text
		Warnings         []message.Text
		Reproduce        string
		Players          []htmlPlayer
	}
	htmlFinding struct {
		ID string
		passage
	}
	htmlPlayer struct {
		Heading message.Text // empty for the first
		Input   string
		Story   []passage
		Titles  []message.Text
		Parts   bool
		Rules   []message.NumberedRule
		Source  []string
		Replay  string
	}
)

// HTML writes the report as one page that needs no other file.
func (rep Report) HTML(w io.Writer) error {
	page := htmlPage{Locale: rep.Locale, Title: rep.totals(), Bugs: rep.tallies(findingIDs), Skipped: rep.Skipped}
	for i, r := range rep.Results {
		if page.Scored = page.Scored || r.Score != nil; r.Counterexample != nil && len(r.Findings) == 0 {
			page.Unnamed = append(page.Unnamed, i)
		}
		page.Sections = append(page.Sections, rep.section(r))
	}
	if len(rep.Results) == 1 && len(rep.Skipped) == 0 {
		page.Title = page.Sections[0].Name + ": " + verdictText(rep.Results[0].Verdict).In(rep.Locale)
	}
	return page.write(w)
}

func (rep Report) section(r judge.Result) htmlSection {
	s := htmlSection{
		Name: Printable(r.Solution), IDs: diagnosisIDs(r), Score: score(r), Verdict: r.Verdict, Headline: headline(r), Observations: r.Observations,
	}
	if r.Score != nil {
		s.Passages = append(s.Passages, says(message.Score(r.Score.Passed, r.Score.Of)))
	}
	if r.Compiler != nil {
		s.Log = strings.Join(printableLines(r.Compiler.Log), "\n")
	}
	if r.Reason != (message.Text{}) {
		s.Passages = append(s.Passages, says(r.Reason))
	}
	for _, warning := range r.Warnings {
		s.Warnings = append(s.Warnings, message.Warning(warning))
	}
	for _, f := range r.Findings {
		s.Findings = append(s.Findings, htmlFinding{f.ID, says(f.Text).quotingLines(r.Source, f.Lines...)})
	}
	if c := r.Counterexample; c != nil {
		s.Passages, s.Reproduce = append(s.Passages, outcome(c.Scene, r.Source)...), rep.Reproduce(r)
		s.Players = []htmlPlayer{player(c.Scene, r.Source, message.FirstRules, rep.Locale)}
		if l := c.Larger; l != nil {
			s.Players = append(s.Players, player(*l, r.Source, message.FirstRules, rep.Locale))
			s.Players[1].Heading = message.InLargerRoom(l.Room.Rows(), l.Room.Cols())
		}
	}
	return s
}

// HTML writes the trace as one page that needs no other file.
func (t Trace) HTML(w io.Writer) error {
	s := htmlSection{Name: t.summary(), Players: []htmlPlayer{player(t.Scene, t.Source, t.Wording, t.Locale)}}
	if t.Solution != "" {
		s.Name, s.Passages = Printable(t.Solution), outcome(t.Scene, t.Source)
	}
	return htmlPage{Locale: t.Locale, Title: s.Name, Sections: []htmlSection{s}}.write(w)
}

func player(s judge.Scene, source string, rules []message.NumberedRule, l message.Locale) htmlPlayer {
	p := htmlPlayer{Input: s.Room.String(), Story: story(s, source), Rules: rules, Replay: newReplay(s, l).packed()}
	for _, b := range boards(s) {
		p.Titles = append(p.Titles, b.title)
	}
	if p.Parts = s.Walk != nil && s.Walk.Departure != ""; s.Walk != nil && !s.Walk.Modelled {
		p.Source = printableLines(source)
	}
	return p
}

func (p htmlPage) write(w io.Writer) error {
	style, styleErr := pageFiles.ReadFile("page/style.css")
	script, scriptErr := pageFiles.ReadFile("page/player.js")
	words := map[string]string{}
	for name, text := range message.Page {
		words[name] = text.In(p.Locale)
	}
	t, err := template.New("page.html").Option("missingkey=error").Funcs(template.FuncMap{
		"style":     func() template.CSS { return template.CSS(style) },
		"script":    func() template.JS { return template.JS(script) },
		"words":     func() map[string]string { return words },
		"say":       func(text message.Text) string { return strings.Join(printableLines(text.In(p.Locale)), " ") },
		"verdict":   verdictText,
		"printable": Printable,
		"lines":     func(lines []string) string { return strings.Join(lines, "\n") },
	}).ParseFS(pageFiles, "page/page.html")
	if err := cmp.Or(styleErr, scriptErr, err); err != nil {
		return err
	}
	return t.Execute(w, p)
}
