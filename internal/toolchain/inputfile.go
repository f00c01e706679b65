package toolchain

import (
	"cmp"
	"context"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

var (
	opensFiles = regexp.MustCompile(`(?i)open|file|fstream|path`)
	// A file that the program writes must not be the one that holds the room.
	writesNext   = regexp.MustCompile(`(?i)(ofstream\s*\w*|OutputStream|Writer|PrintStream|(write|append)File\w*|Create)\s*\(\s*(new File\(\s*)?.$`)
	writeMode    = regexp.MustCompile(`^.\s*,\s*(mode\s*=\s*)?["'][wa][bt+]*["']`)
	absolutePath = regexp.MustCompile(`^([A-Za-z]:[/\\]|~/|/[^/\s])`)
	joins        = regexp.MustCompile(`^.\s*[,+/]\s*.$`)
	device       = regexp.MustCompile(`^/(dev|proc)/`)
)

// paths returns the literals that might name a file that the source reads.
func (l *Language) paths(source string) (paths []literal) {
	if !opensFiles.MatchString(l.code(source)) {
		return nil
	}
	const near, most = 64, 200
	for s := range l.literals(source) {
		written := writesNext.MatchString(source[max(0, s.start-near):s.start]) || writeMode.MatchString(source[s.end:])
		if !written && !device.MatchString(s.text) && len(paths) < most {
			paths = append(paths, s)
		}
	}
	return paths
}

// relativeNames returns the names that a program might make of its literals,
// the longest first, so that no file stands where a folder is needed.
func relativeNames(source string, paths []literal) (names []string) {
	for i, s := range paths {
		texts := []string{s.text}
		if i > 0 && joins.MatchString(source[paths[i-1].end:s.start]) && path.Ext(s.text) != "" {
			texts = append(texts, paths[i-1].text+s.text, paths[i-1].text+"/"+s.text)
		}
		for _, text := range texts {
			names = append(names, text, path.Base(text), unescape(text, `\`), unescape(text, ""))
		}
	}
	// On Linux, C:/Users would be a relative path.
	names = slices.DeleteFunc(names, func(name string) bool { return absolutePath.MatchString(name) && name[0] != '/' })
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return slices.Compact(names)
}

// unescape reads backslashes. Before a letter that is no escape, Python keeps
// one and C drops it: stray is what to put there.
func unescape(text, stray string) string {
	var b strings.Builder
	for text != "" {
		c, _, rest, err := strconv.UnquoteChar(text, 0)
		if err != nil {
			b.WriteString(stray)
			text = text[1:]
			continue
		}
		b.WriteRune(c)
		text = rest
	}
	return b.String()
}

// provideInputFile lets a program that reads a relative file find the room
// there. The source only suggests names; what the program does decides.
func (p *Program) provideInputFile(ctx context.Context) error {
	linked := p.fresh.recipe
	if linked.links = relativeNames(p.build.Source, p.build.language.paths(p.build.Source)); len(linked.links) == 0 {
		return nil
	}
	probe := gen.FromBytes([]byte{1, 1}) // the open 4×4 room
	deadline := 200*time.Millisecond + 8*linked.cost
	without, err := p.fresh.once(ctx, probe, deadline)
	if err != nil || without.Answers(oracle.Count(probe)) {
		return err
	}
	with, err := linked.once(ctx, probe, deadline)
	if err != nil {
		return err
	}
	merelySlow := without.Failure == hunt.TimeLimit && with.Time > deadline/2
	if differ(with, without) && !merelySlow {
		p.Warnings = append(p.Warnings, "the judge would refuse this: it reads a file, and the judge gave only standard input")
	}
	if !p.build.builder.opts.Strict {
		p.fresh.links = linked.links
	}
	return nil
}

func differ(a, b hunt.Outcome) bool {
	return a.Failure != b.Failure || a.Failure != hunt.TimeLimit && (a.Output != b.Output || a.Detail != b.Detail)
}
