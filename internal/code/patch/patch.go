package patch

import (
	"crypto"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// New returns the patch that takes the file at a path from one content to another, for git to apply in the working folder.
func New(path string, before, after []byte) (judge.Patch, error) {
	if _, err := os.Stat(path); err != nil {
		return judge.Patch{}, err
	}
	repo := askGit()
	fromHere := relative(file.Resolve("."), file.Resolve(path)) // since git follows no link
	name := repo.wayFromTop + fromHere
	p := named(name, header(name), repo.hash, before, after)
	p.Outside, p.ConvertsEnds = !filepath.IsLocal(fromHere), repo.convertsEnds
	return p, nil
}

// Loose returns the patch of a source that is not on the disk, for the folder in which it is saved under a name.
// It has no header, since we cannot know the way there from the top of a repository.
func Loose(name string, before, after []byte) judge.Patch {
	return named(name, "", crypto.SHA1, before, after)
}

// InZip is [Loose] for a file in a zip.
func InZip(name string, before, after []byte) judge.Patch {
	p := Loose(name, before, after)
	p.Zipped = true
	return p
}

// header makes git read a name from the top of the repository. Without it, git guesses how much
// of the name to strip in a folder below the top, and may then change a namesake of the file.
func header(name string) string {
	return fmt.Sprintf("diff --git %s %s\n", quoted("a/"+name), quoted("b/"+name))
}

func named(name, header string, hash crypto.Hash, before, after []byte) judge.Patch {
	p := judge.Patch{Diff: diff(decode.Source(before), decode.Source(after))}
	p.Bytes = header + udiff.Unified(label("a/"+name), label("b/"+name), string(before), string(after))
	p.Text = p.Bytes
	if !utf8.ValidString(p.Text) {
		p.Text = binaryPatch(name, hash, before, after)
	}
	return p
}

// relative returns the way from a folder to a file or, if that is on another drive, its whole path.
func relative(from, path string) string {
	if rel, err := filepath.Rel(from, path); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}

// quoted returns a name in quotes, as git writes them, if it holds more than printable letters and spaces.
func quoted(name string) string {
	isOdd := func(c rune) bool { return c == '"' || c == '\\' || c == utf8.RuneError || !unicode.IsPrint(c) }
	if !strings.ContainsFunc(name, isOdd) {
		return name
	}
	var b strings.Builder
	for _, c := range []byte(name) {
		if c >= utf8.RuneSelf || isOdd(rune(c)) {
			fmt.Fprintf(&b, `\%03o`, c)
		} else {
			b.WriteByte(c)
		}
	}
	return `"` + b.String() + `"`
}

// label ends a name that has a space with a tab, so that no part of it is taken for a date.
func label(name string) string {
	if strings.Contains(name, " ") {
		return quoted(name) + "\t"
	}
	return quoted(name)
}

// diff returns the changed lines for people to read, each with one line around it.
func diff(before, after string) (hunks [][]judge.DiffLine) {
	plain := func(text string) string { return strings.TrimSuffix(lineEnd.ReplaceAllString(text, "\n"), "\n") + "\n" }
	before, after = plain(before), plain(after)
	unified, _ := udiff.ToUnifiedDiff("", "", before, udiff.Lines(before, after), 1) // the edits are of that text
	for _, h := range unified.Hunks {
		var lines []judge.DiffLine
		number := h.FromLine
		for _, l := range h.Lines {
			line := judge.DiffLine{Change: judge.Added, Text: strings.TrimSuffix(l.Content, "\n")}
			switch l.Kind {
			case udiff.Equal:
				line.Change, line.Number, number = judge.Unchanged, number, number+1
			case udiff.Delete:
				line.Change, line.Number, number = judge.Removed, number, number+1
			}
			lines = append(lines, line)
		}
		hunks = append(hunks, lines)
	}
	return hunks
}
