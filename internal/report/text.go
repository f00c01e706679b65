package report

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/fatih/color"

	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
)

// Text writes one result in full, or several as a table. It uses colour only
// if standard output is a terminal and NO_COLOR is not set.
func (rep Report) Text(w io.Writer) error {
	p := page{colour: true}
	if len(rep.Results) == 1 {
		p.result(rep, rep.Results[0])
	} else {
		p.table(rep)
	}
	_, err := p.WriteTo(w)
	return err
}

// A page is text for a screen.
type page struct {
	bytes.Buffer
	colour bool
}

func (p *page) paint(attribute color.Attribute, text string) string {
	if !p.colour {
		return text
	}
	return color.New(attribute).Sprint(text)
}

func (p *page) verdict(v hunt.Verdict, width int) string {
	colours := map[hunt.Verdict]color.Attribute{hunt.Accepted: color.FgGreen, hunt.NotChecked: color.FgYellow}
	return p.paint(cmp.Or(colours[v], color.FgRed), fmt.Sprintf("%-*s", width, v))
}

// block writes a blank line and then printable lines, indented and unwrapped.
func (p *page) block(lines ...string) {
	p.WriteString("\n")
	for _, line := range lines {
		p.WriteString(strings.TrimRight(indent+line, " ") + "\n")
	}
}

// wrap makes prose printable and breaks it into lines for a block.
func wrap(paragraphs ...string) (lines []string) {
	for _, text := range paragraphs {
		line := ""
		for word := range strings.SplitSeq(Printable(text), " ") {
			if line != "" && utf8.RuneCountInString(indent+line+word) > screenWidth {
				lines, line = append(lines, line), ""
			}
			line += word + " "
		}
		lines = append(lines, line)
	}
	return lines
}

func (p *page) result(rep Report, r check.Result) {
	fmt.Fprintln(p, strings.TrimSpace(Printable(r.Solution)+": "+p.verdict(r.Verdict, 0)+" "+headline(r)))
	if r.Reason != "" {
		p.block(printableLines(r.Reason)...)
	}
	if c := r.Counterexample; c != nil {
		if len(indent)+2*c.Room.Cols() <= screenWidth {
			p.block(printableLines(c.Room.String())...)
		}
		sentence, quoted := answers(c)
		lines := wrap(sentence)
		for _, line := range quoted {
			lines = append(lines, "| "+line)
		}
		p.block(lines...)
		p.scene(sceneFor(r))
		for _, f := range r.Diagnosis {
			p.block(append([]string{p.paint(color.Bold, "Diagnosis: "+f.ID)}, wrap(f.Message)...)...)
		}
		if remarks := r.Remarks(); remarks != nil {
			p.block(wrap(remarks...)...)
		}
		p.block("To see it again:", rep.Reproduce(r))
	}
	for _, warning := range r.Warnings {
		p.block(wrap("Warning: " + warning + ".")...)
	}
}

var walls = regexp.MustCompile(`#+`)

func (p *page) scene(s scene) {
	lines, key := s.draw()
	for i, line := range lines {
		line = walls.ReplaceAllString(line, p.paint(color.Faint, "${0}"))
		lines[i] = strings.ReplaceAll(line, "*", p.paint(color.FgRed, "*"))
	}
	p.block(append(lines, key)...)
	if len(s.walks) > 1 {
		p.block(wrap(s.story, notYourWalk)...)
	}
}

// table puts the file last, where a name of any width leaves the columns straight.
func (p *page) table(rep Report) {
	const verdictWidth = len(hunt.RuntimeError)
	diagnosisWidth, failed := len("DIAGNOSIS"), false
	for _, r := range rep.Results {
		diagnosisWidth, failed = max(diagnosisWidth, len(diagnosisIDs(r))), failed || r.Counterexample != nil
	}
	fmt.Fprintf(p, "%-*s  %-*s  FILE\n", verdictWidth, "VERDICT", diagnosisWidth, "DIAGNOSIS")
	for _, r := range rep.Results {
		fmt.Fprintf(p, "%s  %-*s  %s\n", p.verdict(r.Verdict, verdictWidth), diagnosisWidth, cmp.Or(diagnosisIDs(r), "-"), Printable(r.Solution))
		for _, note := range notes(r) {
			fmt.Fprintf(p, "%s%[1]s%s\n", indent, note)
		}
	}
	fmt.Fprintf(p, "\n%s\n", rep.totals())
	if failed {
		fmt.Fprintln(p, "Check one file alone, or add --html FILE, to see its room and its walk.")
	}
}

// notes returns a printable line for the reason and for each warning.
func notes(r check.Result) (lines []string) {
	if reason := printableLines(r.Reason); len(reason) > 0 {
		// Most compilers say what is wrong first. Interpreters say it last.
		gist := reason[0]
		for _, line := range reason {
			if strings.Contains(line, "Error: ") {
				gist = line
			}
		}
		lines = append(lines, strings.TrimSpace(gist))
	}
	for _, warning := range r.Warnings {
		lines = append(lines, "warning: "+Printable(warning))
	}
	return lines
}
