package report

import (
	"cmp"
	"embed"
	"encoding/json"
	"html/template"
	"io"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/room"
)

//go:embed page
var pageFiles embed.FS

type (
	htmlPage struct {
		Title    string
		Bugs     []tally
		Sections []htmlSection
	}
	htmlSection struct {
		Name, Verdict, Headline, IDs string
		Answers, Quoted              string
		Diagnosis                    []hunt.Finding
		Remarks, Warnings            []string
		Reproduce                    string
		Player                       *htmlPlayer
	}
	htmlPlayer struct {
		Input, Story, Caveat string
		Titles               []string
		Rules                []rule
		Replay               string // a replay as JSON, which is parsed only once it is looked at
	}
)

// A replay is all that the page's script knows. It has no simulator.
type replay struct {
	Walls   []string   `json:"walls"`   // a row is a string of 0s and 1s
	Walks   [][][6]int `json:"walks"`   // a frame is row, column, heading, move, count and label
	Labels  []label    `json:"labels"`  // of frames
	Parting int        `json:"parting"` // a move
	Rule    string     `json:"rule"`    // the one that applies there
}

type label struct {
	Rule   string `json:"rule"`
	Action string `json:"action"`
}

// HTML writes the report as one page that needs no other file.
func (rep Report) HTML(w io.Writer) error {
	page := htmlPage{Title: rep.totals(), Bugs: rep.tallies(func(r check.Result) (ids []string) {
		for _, f := range r.Diagnosis {
			ids = append(ids, f.ID)
		}
		if ids == nil && r.Counterexample != nil {
			return []string{"no known fault"}
		}
		return ids
	})}
	for _, r := range rep.Results {
		s := htmlSection{
			Name: Printable(r.Solution), Verdict: string(r.Verdict), Headline: headline(r), IDs: diagnosisIDs(r),
			Diagnosis: r.Diagnosis, Remarks: r.Remarks(), Warnings: r.Warnings,
		}
		quoted := printableLines(r.Reason)
		if c := r.Counterexample; c != nil {
			s.Answers, quoted = answers(c)
			s.Reproduce, s.Player = rep.Reproduce(r), sceneFor(r).player()
		}
		s.Quoted = strings.Join(quoted, "\n")
		page.Sections = append(page.Sections, s)
	}
	if len(page.Sections) == 1 {
		page.Title = page.Sections[0].Name + ": " + page.Sections[0].Verdict
	}
	return page.write(w)
}

// Page writes the walk through a room as one page that needs no other file.
func Page(w io.Writer, r room.Room, wording Wording) error {
	title := summary(r)
	return htmlPage{Title: title, Sections: []htmlSection{{Name: title, Player: sceneOf(r, wording).player()}}}.write(w)
}

func (p htmlPage) write(w io.Writer) error {
	style, styleErr := pageFiles.ReadFile("page/style.css")
	script, scriptErr := pageFiles.ReadFile("page/player.js")
	t, err := template.New("page.html").Funcs(template.FuncMap{
		"style":  func() template.CSS { return template.CSS(style) },
		"script": func() template.JS { return template.JS(script) },
	}).ParseFS(pageFiles, "page/page.html")
	if err := cmp.Or(styleErr, scriptErr, err); err != nil {
		return err
	}
	return t.Execute(w, p)
}

func (s scene) player() *htmlPlayer {
	p := &htmlPlayer{Input: s.room.String(), Story: s.story, Caveat: notYourWalk, Rules: s.wording.rules}
	r := replay{Parting: s.parting, Rule: s.rule, Walls: strings.Fields(strings.ReplaceAll(p.Input, " ", ""))[2:]}
	labels := map[label]int{}
	for _, w := range s.walks {
		var frames [][6]int
		for _, f := range w.frames {
			l := label{f.Rule, string(f.Action)}
			if _, ok := labels[l]; !ok {
				labels[l], r.Labels = len(r.Labels), append(r.Labels, l)
			}
			frames = append(frames, [6]int{f.Pose.Row, f.Pose.Col, int(f.Pose.Heading), f.move, f.count, labels[l]})
		}
		p.Titles, r.Walks = append(p.Titles, w.title), append(r.Walks, frames)
	}
	text, _ := json.Marshal(r) // which cannot fail on numbers and strings
	p.Replay = string(text)
	return p
}
