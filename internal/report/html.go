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
		document
		Broken, Diagnosis, Marks string // for the table of files
		Players                  []htmlPlayer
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
	s := htmlSection{document: rep.document(r), Broken: brokenNames(r, rep.Locale), Diagnosis: diagnosisNames(r, rep.Locale), Marks: score(r)}
	if s.Failure != nil {
		s.Players = players(s.document, r.Source, rep.Locale)
	}
	return s
}

// players returns one for the room of each broken rule, and then one for the failing room.
func players(doc document, source string, l message.Locale) (all []htmlPlayer) {
	var inFailingRoom []int
	for _, rule := range doc.Rules {
		if rule.Status != judge.Broken {
			continue
		}
		if rule.Scene.Room == doc.Failure.Room {
			inFailingRoom = append(inFailingRoom, rule.Lines...)
			continue
		}
		p := player(*rule.Scene, source, message.FirstRules, l, rule.Lines...)
		p.Heading, p.Story = message.RoomOfRule(ruleName(rule.ID)), []passage{says(rule.Text)}
		all = append(all, p)
	}
	p := player(doc.Failure.Scene, source, message.FirstRules, l, inFailingRoom...)
	p.Heading, p.Story = message.FailingRoom, slices.Concat(doc.Failure.Outcome, doc.Failure.Walk)
	return append(all, p)
}

// HTML writes the trace as one page that needs no other file.
func (t Trace) HTML(w io.Writer) error {
	s := htmlSection{document: document{Name: t.summary()}, Players: []htmlPlayer{player(t.Scene, t.Source, t.Wording, t.Locale)}}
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
