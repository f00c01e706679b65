package report

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

// A replay is all that the page's script knows. It has no simulator.
type replay struct {
	// A frame is the change of row and of column since the last, and then a label.
	// So much of a walk repeats that it packs into a few kilobytes.
	Walks   [][][3]int `json:"walks"`
	Labels  []label    `json:"labels"`
	Parting []int      `json:"parting,omitempty"` // the frame of each walk at which the two part, if they do
}

// A label is what a frame shows, apart from the place.
type label struct {
	Cleans bool `json:"cleans"`

	Moves   bool   `json:"moves,omitempty"` // these are for the rules
	Heading int    `json:"heading"`
	Facing  string `json:"facing,omitempty"`
	Rule    string `json:"rule,omitempty"`
	Action  string `json:"action,omitempty"`

	Line   int          `json:"line,omitempty"` // this and the rest are for a program
	Writes bool         `json:"writes,omitempty"`
	Ending judge.Ending `json:"ending,omitempty"` // of its last frame
}

func newReplay(s judge.Scene, l message.Locale) replay {
	var r replay
	var at judge.Cell
	labels := map[label]int{}
	add := func(cell judge.Cell, shown label) {
		if _, ok := labels[shown]; !ok {
			labels[shown], r.Labels = len(r.Labels), append(r.Labels, shown)
		}
		walk := &r.Walks[len(r.Walks)-1]
		*walk, at = append(*walk, [3]int{cell.Row - at.Row, cell.Col - at.Col, labels[shown]}), cell
	}

	r.Walks = [][][3]int{{}}
	var frames []frame
	steps := s.Rules
	if s.Walk == nil {
		steps = slices.Insert(slices.Clone(steps), 0, oracle.Step{Action: "start", Pose: s.Room.Start()})
	}
	for i, step := range steps {
		shown := label{
			Cleans: step.Action == oracle.Clean, Moves: step.Action == oracle.Forward || step.Action == oracle.Reverse,
			Heading: int(step.Pose.Heading), Facing: message.Facing[step.Pose.Heading].In(l),
			Rule: step.Rule, Action: message.Actions[string(step.Action)].In(l),
		}
		// Beside a program, whose moves are seen only as it cleans, moving and cleaning are one frame.
		if s.Walk != nil && step.Action == oracle.Forward {
			shown.Cleans = true
		} else if s.Walk != nil && step.Action == oracle.Clean && i > 0 {
			continue
		}
		add(judge.CellOf(step.Pose), shown)
		frames = append(frames, frame{judge.CellOf(step.Pose), shown.Moves, shown.Cleans})
	}

	if s.Walk != nil {
		r.Walks, r.Parting, at = append(r.Walks, [][3]int{}), parting(s, frames), judge.Cell{}
		for _, t := range s.Walk.Touches {
			add(t.Cell, label{Cleans: t.Cleans, Writes: t.Writes, Line: t.Line})
		}
		last := label{Ending: s.Ending()}
		if last.Ending == judge.Dies {
			last.Line = s.Outcome.Line
		}
		add(at, last)
	}
	return r
}

// packed returns the replay as JSON, compressed, in base 64.
func (r replay) packed() string {
	var b strings.Builder
	text := base64.NewEncoder(base64.RawURLEncoding, &b)
	zip, _ := gzip.NewWriterLevel(text, gzip.BestCompression)
	// None of these can fail on numbers and strings, in memory.
	_, _, _ = json.NewEncoder(zip).Encode(r), zip.Close(), text.Close()
	return b.String()
}
