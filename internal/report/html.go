package report

import (
	"cmp"
	"embed"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

//go:embed page
var pageFiles embed.FS

type (
	htmlPage struct {
		Locale   message.Locale
		Title    string
		Tallies  []htmlTallies
		Unnamed  []int // the failures with neither a broken rule nor a finding
		Scored   bool
		Sections []htmlSection
		Skipped  []judge.Skipped
	}
	htmlTallies struct {
		ID            string
		Title, Column message.Text
		Rows          []htmlTally
	}
	htmlTally struct {
		Name    message.Text
		Results []int
	}
	htmlSection struct {
		Name, Broken, Diagnosis, Score string
		Verdict                        judge.Verdict
		Headline                       message.Text
		Log                            string
		Failed                         []judge.FailedCase
		Passages                       []passage
		Usage                          passage
		Rules                          []htmlRule
		Seen                           passage
		Findings                       []htmlFinding
		Observations                   []message.Text
		Warnings                       []message.Text
		Reproduce                      string
		Players                        []htmlPlayer
		Fix                            *htmlFix
	}
	htmlFix struct {
		Sentences []message.Text
		Diff      []judge.DiffLine
		How       message.Text
		Apply     []string
	}
	htmlRule struct {
		ID     judge.RuleID
		Status judge.Status
		Story  []passage
	}
	htmlFinding struct {
		ID string
		passage
	}
	htmlPlayer struct {
		Heading message.Text
		Input   string
		Story   []passage
		Titles  []message.Text
		Wide    bool // its boards go one above the other
		Parts   bool
		Rules   []message.NumberedRule
		Source  []htmlLine
		Replay  string
	}
	htmlLine struct {
		Text    string
		Decides bool // a rule that is broken in this room
	}
)

// HTML writes the report as one page that needs no other file.
func (rep Report) HTML(w io.Writer) error {
	page := htmlPage{Locale: rep.Locale, Title: rep.totals(), Skipped: rep.Skipped}
	broken := htmlTallies{ID: "broken", Title: message.Page["rulesBroken"], Column: message.Page["rule"]}
	for _, t := range rep.tallies(brokenIDs) {
		broken.Rows = append(broken.Rows, htmlTally{ruleName(judge.RuleID(t.Name)), t.Results})
	}
	bugs := htmlTallies{ID: "bugs", Title: message.Page["bugs"], Column: message.Page["bug"]}
	for _, t := range rep.tallies(findingIDs) {
		bugs.Rows = append(bugs.Rows, htmlTally{message.Name(t.Name), t.Results})
	}
	page.Tallies = []htmlTallies{broken, bugs}
	for i, r := range rep.Results {
		page.Scored = page.Scored || r.Score != nil
		if r.Counterexample != nil && r.Findings == nil && r.BrokenRules() == nil {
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
		Name: shown(r.Solution), Broken: brokenNames(r, rep.Locale), Diagnosis: diagnosisNames(r, rep.Locale), Score: score(r),
		Verdict: r.Verdict, Headline: headline(r), Observations: r.Observations, Usage: usageStory(r.Usage),
	}
	if r.Score != nil {
		s.Passages = append(s.Passages, says(scoreText(r.Score)))
		if r.Verdict != judge.CompileError {
			s.Failed = r.Score.Failed
		}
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
	for _, rule := range judgedRules(r) {
		s.Rules = append(s.Rules, htmlRule{rule.ID, rule.Status, ruleStory(r, rule)})
	}
	for _, f := range findingsUnder(r, "") {
		s.Findings = append(s.Findings, htmlFinding{f.ID, says(f.Text).quotingLines(r.Source, f.Lines...)})
	}
	if r.Counterexample != nil {
		s.Seen, s.Players, s.Reproduce = whatWasSeen(r), rep.players(r), rep.Reproduce(r)
	}
	if r.Fix != nil {
		how, commands := rep.howToApply(r)
		s.Fix = &htmlFix{[]message.Text{message.PassesWithEdit(r.Fix.Rooms)}, diffLines(r.Fix.Diff), how, commands}
		for _, id := range r.Fix.IDs {
			s.Fix.Sentences = append(s.Fix.Sentences, reasonForEdit(id))
		}
	}
	return s
}

// players returns one for the room of each broken rule, and then one for the failing room.
func (rep Report) players(r judge.Result) (all []htmlPlayer) {
	c := r.Counterexample
	var inFailingRoom []int
	for _, rule := range r.BrokenRules() {
		if rule.Scene.Room == c.Room {
			inFailingRoom = append(inFailingRoom, rule.Lines...)
			continue
		}
		p := player(*rule.Scene, r.Source, message.FirstRules, rep.Locale, rule.Lines...)
		p.Heading, p.Story = message.RoomOfRule(ruleName(rule.ID)), []passage{says(rule.Text)}
		all = append(all, p)
	}
	p := player(c.Scene, r.Source, message.FirstRules, rep.Locale, inFailingRoom...)
	p.Heading, p.Story = message.FailingRoom, append(outcome(c.Scene, r.Source), failureStory(r)...)
	return append(all, p)
}

// HTML writes the trace as one page that needs no other file.
func (t Trace) HTML(w io.Writer) error {
	s := htmlSection{Name: t.summary(), Players: []htmlPlayer{player(t.Scene, t.Source, t.Wording, t.Locale)}}
	if t.Solution != "" {
		s.Name, s.Players[0].Story = shown(t.Solution), append(outcome(t.Scene, t.Source), story(t.Scene, t.Source)...)
	}
	return htmlPage{Locale: t.Locale, Title: s.Name, Sections: []htmlSection{s}}.write(w)
}

func player(s judge.Scene, source string, rules []message.NumberedRule, l message.Locale, deciding ...int) htmlPlayer {
	p := htmlPlayer{Input: s.Room.String(), Rules: rules, Replay: newReplay(s, l).packed()}
	p.Wide = s.Room.Cols() > max(12, 2*s.Room.Rows())
	for _, b := range boards(s) {
		p.Titles = append(p.Titles, b.title)
	}
	p.Parts = s.Walk != nil && s.Walk.Departure != ""
	if s.Walk != nil && !s.Walk.Modelled {
		for i, text := range printableLines(source) {
			p.Source = append(p.Source, htmlLine{text, slices.Contains(deciding, i+1)})
		}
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
		"style":   func() template.CSS { return template.CSS(style) },
		"script":  func() template.JS { return template.JS(script) },
		"words":   func() map[string]string { return words },
		"say":     func(text message.Text) string { return strings.Join(printableLines(text.In(p.Locale)), " ") },
		"verdict": verdictText,
		"rule":    ruleName,
		"status":  statusText,
		"name":    message.Name,
		"shown":   shown,
		"lines":   func(lines []string) string { return strings.Join(lines, "\n") },
	}).ParseFS(pageFiles, "page/page.html")
	if err := cmp.Or(styleErr, scriptErr, err); err != nil {
		return err
	}
	return t.Execute(w, p)
}
