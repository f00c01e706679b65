package report

import (
	"cmp"
	"embed"
	"fmt"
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
		ID                       string
		Broken, Diagnosis, Marks string   // for the table of files
		Links                    []string // the ID of the player of each finding
		Players                  []htmlPlayer
		Command                  passage // that shows the failure again
	}
	htmlPlayer struct {
		ID                    string
		Heading, InputHeading message.Text
		Input                 string
		Story                 []passage
		Titles                []message.Text
		Wide                  bool // its boards go one above the other
		Parts                 bool
		Rules                 []message.NumberedRule
		Source                []htmlLine
		First                 int // the likeliest of its marked lines, or 0
		Replay                string
	}
	htmlLine struct {
		Text   string
		Marked bool // as one to edit or to look at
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
		page.Sections = append(page.Sections, rep.section(r, sectionID(i)))
	}
	if len(rep.Results) == 1 && len(rep.Skipped) == 0 {
		page.Title = page.Sections[0].Name + ": " + verdictText(rep.Results[0].Verdict).In(rep.Locale)
	}
	return page.write(w)
}

func (rep Report) section(r judge.Result, id string) htmlSection {
	s := htmlSection{document: rep.document(r), ID: id, Marks: score(r)}
	s.Broken, s.Diagnosis = brokenNames(r, rep.Locale), diagnosisNames(r, rep.Locale)
	f := s.Failure
	if f == nil {
		return s
	}
	s.addPlayers(r.Source, rep.Locale)
	s.Command = passage{Sentences: []message.Text{message.SeeAgain}, Quoted: []string{f.Reproduce}}
	if !IsPrintable(f.Room) && f.Fetch != "" {
		s.Command = passage{Sentences: []message.Text{message.FetchRoom}, Quoted: []string{f.Fetch}}
	}
	return s
}

// addPlayers adds one for the failing room, and then one for each finding that has a room of its own.
func (s *htmlSection) addPlayers(source string, l message.Locale) {
	first := player(s.Failure.Scene, source, message.FirstRules, l, s.Lines.Marked...)
	first.ID, first.Heading, first.InputHeading = s.ID+"-room", message.FailingRoom, message.InputThatFails
	if w := s.Failure.Walk; w != nil && w.Modelled {
		first.Story = []passage{says(message.WalkIsModel)}
	}
	s.Players = []htmlPlayer{first}
	for _, f := range s.Findings {
		if f.Own == nil {
			s.Links = append(s.Links, first.ID)
			continue
		}
		if f.SharesRoom {
			s.Links = append(s.Links, s.Links[len(s.Links)-1])
			continue
		}
		p := player(*f.Own, source, message.FirstRules, l, f.Lines...)
		p.ID, p.Story = s.ID+"-"+string(f.Rule), outcome(*f.Own)
		p.Heading, p.InputHeading = message.RoomOfRule(ruleName(f.Rule)), message.InputOfRule(ruleName(f.Rule))
		s.Players, s.Links = append(s.Players, p), append(s.Links, p.ID)
	}
}

// HTML writes the trace as one page that needs no other file.
func (t Trace) HTML(w io.Writer) error {
	s := htmlSection{document: document{Name: t.summary()}, ID: sectionID(0)}
	p := player(t.Scene, t.Source, t.Wording, t.Locale)
	p.ID, p.InputHeading = s.ID+"-room", message.Input
	if t.Solution != "" {
		s.Name, p.Story = shown(t.Solution), append(t.outcome(), story(t.Scene, t.Source)...)
	}
	s.Players = []htmlPlayer{p}
	return htmlPage{Locale: t.Locale, Title: s.Name, Sections: []htmlSection{s}}.write(w)
}

func sectionID(i int) string { return fmt.Sprint("file-", i) }

func player(s judge.Scene, source string, rules []message.NumberedRule, l message.Locale, marked ...int) htmlPlayer {
	r := newReplay(s, l)
	p := htmlPlayer{
		Input: s.Room.String(), Rules: rules, Replay: r.packed(), Parts: r.Parting != nil,
		First: cmp.Or(marked...),
	}
	p.Wide = s.Room.Cols() > max(12, 2*s.Room.Rows())
	for _, b := range boards(s) {
		p.Titles = append(p.Titles, b.title)
	}
	if s.Walk != nil && !s.Walk.Modelled {
		for i, text := range printableLines(source) {
			p.Source = append(p.Source, htmlLine{text, slices.Contains(marked, i+1)})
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
		"shown":   shown,
		"lines":   func(lines []string) string { return strings.Join(lines, "\n") },
	}).ParseFS(pageFiles, "page/page.html")
	if err := cmp.Or(styleErr, scriptErr, err); err != nil {
		return err
	}
	return t.Execute(w, p)
}
