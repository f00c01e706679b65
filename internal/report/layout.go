package report

import (
	"fmt"
	"strings"

	"github.com/fatih/color"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file lays a document out as text.

// A detail says how much of a result is written.
type detail bool

const (
	full  detail = true
	brief detail = false // for one of many: no picture of the failing room, and nothing of the rules that are not broken
)

// screenHeight is how many lines a report of one fault may have before its patch.
const screenHeight = 30

// A layout says which rooms are shown.
type layout struct {
	detail
	room     bool // the failing one, as input
	walks    bool // a picture of that
	sketches bool // one of the room of each rule that has its own
}

// IsPrintable reports whether a room is small enough to be printed, alone or in a command.
func IsPrintable(r room.Room) bool {
	const mostCells = 150
	return r.Rows()*r.Cols() <= mostCells && len(indent)+2*r.Cols() <= screenWidth
}

// behaviour writes all that comes before the lines of the source. To keep
// one fault on one screen it leaves out the pictures, and then the room.
func (s *screen) behaviour(doc document, d detail) {
	l := layout{detail: d, sketches: true}
	if doc.Failure != nil && IsPrintable(doc.Failure.Room) {
		l.room, l.walks = true, d == full
	}
	isTooLong := func() bool { return len(doc.Findings) <= 1 && s.height(doc, l) > screenHeight }
	if isTooLong() {
		l.walks, l.sketches = false, false
	}
	if isTooLong() {
		l.room = false
	}
	s.laidOut(doc, l)
}

// height returns how many lines a document has before its patch, whether or not one is yet to be found.
// A score is not counted.
func (s *screen) height(doc document, l layout) int {
	doc.Score = passage{}
	lengthOf := func(write func(*screen)) int {
		trial := screen{locale: s.locale}
		write(&trial)
		return strings.Count(trial.String(), "\n")
	}
	longest := line{Note: says(message.MissingAfter(1))}
	ofAPatch := lineList{Heading: message.ToEdit(1), Causes: doc.Lines.Causes, Lines: []line{longest}}
	const blankLine = 1
	withPatch := lengthOf(func(s *screen) { s.sourceLines(ofAPatch) }) + blankLine
	withSuspects := lengthOf(func(s *screen) { s.sourceLines(doc.Lines) })
	return lengthOf(func(s *screen) { s.laidOut(doc, l) }) + max(withSuspects, withPatch)
}

func (s *screen) laidOut(doc document, l layout) {
	headline := doc.Headline
	if doc.Failure != nil && !l.room {
		headline = doc.Failure.Unprinted
	}
	fmt.Fprintln(s, strings.TrimSpace(doc.Name+": "+s.verdict(doc.Verdict, 0)+" "+headline.In(s.locale)))
	if !doc.Score.isEmpty() {
		s.score(doc, l.detail)
	}
	if doc.Log != nil {
		s.block(doc.Log...)
	}
	if reason := doc.Reason.In(s.locale); reason != "" {
		first, rest, _ := strings.Cut(reason, "\n")
		s.block(append(wrap(first, len(indent)), printableLines(rest)...)...)
	}
	if doc.Failure != nil {
		s.failure(doc, l)
	}
	s.tell(doc.Warnings...)
}

func (s *screen) failure(doc document, l layout) {
	f := doc.Failure
	if l.room {
		s.block(printableLines(f.Room.String())...)
	}
	s.tell(f.Outcome...)

	isUndrawn := l.walks && walksDiffer(f.Scene)
	for _, found := range doc.Findings {
		var k sketch
		if l.sketches && found.needsItsRoom() && !found.SharesRoom {
			k = sketchOf(*found.Own, s.locale)
		} else if found.Own == nil && isUndrawn {
			k, isUndrawn = sketchOf(f.Scene, s.locale), false
		}
		s.finding(found, k)
	}

	var last []string
	if l.detail == full {
		last = s.wrapped(len(indent), doc.Others...)
	}
	if l.room || f.IsInCommand {
		last = append(last, message.SeeAgain.In(s.locale), f.Reproduce)
	} else if f.Fetch != "" {
		last = append(last, message.FetchRoom.In(s.locale), f.Fetch)
	}
	if last != nil {
		s.block(last...)
	}
}

// finding writes its heading, what the robot did beside any sketch, and its causes.
func (s *screen) finding(f finding, k sketch) {
	var lines []string
	if f.Rule != "" {
		lines = append(lines, s.paint(color.FgRed, f.Heading().In(s.locale)))
	}
	margin := 0
	if k.rows != nil {
		margin = width(k.rows[0])
	}
	story := s.wrapped(len(indent)+margin, f.Did...)
	for i := range max(len(k.rows), len(story)) {
		row := strings.Repeat(" ", margin)
		if i < len(k.rows) {
			row = s.painted(k.rows[i])
		}
		if i < len(story) {
			row += story[i]
		}
		lines = append(lines, row)
	}
	if k.rows != nil {
		lines = append(lines, k.key.In(s.locale))
	}
	s.block(append(lines, s.wrapped(len(indent), f.Causes...)...)...)
}

func (s *screen) sourceLines(list lineList) {
	const noteIndent = "       " // as far as the text of a quoted line
	lines := s.wrapped(len(indent), says(list.Heading))
	for _, l := range list.Lines {
		lines = append(lines, s.paint(color.Bold, l.Quoted))
		for _, note := range s.wrapped(len(indent+noteIndent), l.Note) {
			lines = append(lines, noteIndent+note)
		}
	}
	lines = append(lines, s.wrapped(len(indent), list.Causes...)...)
	if lines != nil {
		s.block(lines...)
	}
}

var diffColours = map[judge.Change]color.Attribute{
	judge.Removed: color.FgRed, judge.Added: color.FgGreen, judge.Unchanged: color.Reset,
}

func (s *screen) edit(e *edit) {
	var reasons []passage
	for _, sentence := range e.Sentences {
		reasons = append(reasons, says(sentence))
	}
	s.tell(reasons...)
	s.WriteString("\n")
	for _, line := range e.Diff {
		s.lines(indent, s.paint(diffColours[line.Change], line.Text))
	}
	s.block(append(wrap(e.How.In(s.locale), len(indent)), e.Apply...)...)
}
