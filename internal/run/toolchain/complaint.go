package toolchain

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// readComplaint turns what a runtime wrote on standard error into fields of the
// outcome, and keeps only the ends of the text.
func (r recipe) readComplaint(o judge.Outcome, dir string) judge.Outcome {
	if o.Stderr == "" {
		return o
	}
	says := func(pattern *regexp.Regexp) bool { return pattern != nil && pattern.MatchString(o.Stderr) }
	for _, l := range r.languages {
		o.Overflow = o.Overflow || says(l.complaint.overflow)
		if o.Failure() == judge.RuntimeError && says(l.complaint.outOfMemory) {
			o.Exceeded = judge.Heap
		}
		if text, ok := r.files[l.file]; ok {
			o.Line = l.complaint.line(o.Stderr, 1+strings.Count(text, "\n"))
		}
	}
	if r.how.Sanitized {
		o.Undefined = submatch(undefinedBehaviour, o.Stderr)
	}

	const keep = 6 // lines at each end: some runtimes name the fault first, and some last
	lines := slices.Compact(shortLines(r.rename.Replace(withoutFolder(o.Stderr, dir))))
	if len(lines) > 2*keep {
		lines = slices.Replace(lines, keep, len(lines)-keep, "…")
	}
	o.Stderr = strings.Join(lines, "\n")
	return o
}

// MissingModule says why the program of a source has died, if that was for want of a module.
func (p *Program) MissingModule(o judge.Outcome) (why message.Text, ok bool) {
	if p.built.language.complaint.noModule == nil {
		return why, false
	}
	module := submatch(p.built.language.complaint.noModule, o.Stderr)
	if module == "" {
		return why, false
	}
	for name := range p.file.Beside {
		if name == module || name == module+filepath.Ext(name) {
			return message.ImportsBeside(module, name), true
		}
	}
	return message.ImportsMissing(module), true
}

// line returns the innermost of the source's lines in a stack trace, or 0.
// Kotlin numbers the code that it inlines beyond the last.
func (c complaint) line(stderr string, last int) int {
	frames := c.frame.FindAllStringSubmatch(stderr, -1)
	if c.innermostLast {
		slices.Reverse(frames)
	}
	for _, frame := range frames {
		if n, err := strconv.Atoi(frame[1]); err == nil && n <= last {
			return n
		}
	}
	return 0
}

// shortLines returns the lines that are not blank, each cut to a readable length.
func shortLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \t\r\n")
		if line != "" {
			lines = append(lines, fmt.Sprintf("%.240s", line))
		}
	}
	return lines
}
