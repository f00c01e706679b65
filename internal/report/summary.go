package report

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// markup matches what Markdown or HTML could take for its own.
// An underscore after a letter opens nothing, and a dot makes a link only after www.
var markup = regexp.MustCompile(`(^|[^\pL\pN])_+|[^\pL\pM\pN ,./()+'_-]|(?i)www\.`)

// escaped returns a text as a cell of a table in Markdown. Within code, GitHub finds no mention or emoji.
func escaped(text string) string {
	if text == "" {
		return ""
	}
	return "<code>" + markup.ReplaceAllStringFunc(shown(text), func(found string) (entities string) {
		for _, c := range found {
			entities += fmt.Sprintf("&#%d;", c)
		}
		return entities
	}) + "</code>"
}

// Summary writes the table of a class in Markdown, for the summary of a step of GitHub Actions.
func (rep Report) Summary(w io.Writer) error {
	const most = 900 << 10 // bytes, since GitHub drops a summary of over 1 MiB
	var b strings.Builder
	line := func(cells ...string) { fmt.Fprintf(&b, "| %s |\n", strings.Join(cells, " | ")) }
	fmt.Fprintf(&b, "\n### cleanroom: %s\n\n", rep.totals())
	heads := []message.Text{
		message.HeadFile, message.HeadVerdict, message.HeadScore, message.HeadBroken, message.HeadDiagnosis,
		message.HeadLine, message.HeadNotes,
	}
	line(message.All(heads, rep.Locale)...)
	line(slices.Repeat([]string{"---"}, len(heads))...)
	all := rep.all()
	for i, r := range all {
		if b.Len() > most {
			fmt.Fprintf(&b, "\n%s\n", message.MoreRows(len(all)-i).In(rep.Locale))
			break
		}
		line(escaped(r.Solution), verdictText(r.Verdict).In(rep.Locale), score(r), brokenNames(r, rep.Locale),
			diagnosisNames(r, rep.Locale), figure(r.Line()), escaped(strings.Join(notes(r, rep.Locale), "; ")))
	}
	_, err := io.WriteString(w, b.String()+"\n")
	return err
}
