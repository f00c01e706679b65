package late

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/cleanroom-oracle/cleanroom/internal/class/owner"
)

// asName undoes what we or a spreadsheet may have done to a name, and is no change to it.
func asName(cell string) string {
	return norm.NFC.String(strings.TrimSpace(strings.TrimPrefix(cell, "'")))
}

// ownName returns kim for s2/kim.
func ownName(name string) string { return name[strings.LastIndex(name, "/")+1:] }

// A path is the names in that of a solution, as any system has written it.
type path []string

func pathOf(cell string) path {
	return strings.FieldsFunc(asName(cell), func(c rune) bool { return c == '/' || c == '\\' })
}

// file returns the last name.
func (p path) file() string {
	if len(p) == 0 {
		return ""
	}
	return p[len(p)-1]
}

// stems returns the name that a student would have from each of its own.
func (p path) stems() (stems []string) {
	for i, name := range p {
		if i < len(p)-1 {
			stems = append(stems, owner.FolderStem(name))
		} else {
			stems = append(stems, owner.FileStem(name))
		}
	}
	return stems
}

// find returns where a student's name stands in the path, or -1. One that --student has found may be a part of a name there.
func (p path) find(name string) int {
	if at := slices.Index(p.stems(), name); at >= 0 {
		return at
	}
	return slices.IndexFunc(p, func(own string) bool { return hasRun(words(own), words(name)) })
}

var word = regexp.MustCompile(`\pL+|\pN+`)

// words returns those of a name, without what people and spreadsheets change: the letter case, accents, punctuation and leading zeros.
func words(name string) (all []string) {
	bare := strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Mn, c) {
			return -1
		}
		return c
	}, norm.NFKD.String(name))
	for _, w := range word.FindAllString(cases.Fold().String(bare), -1) {
		all = append(all, strings.TrimLeft(w[:len(w)-1], "0")+w[len(w)-1:])
	}
	return all
}

// hasRun reports whether some words stand together among others.
func hasRun(all, run []string) bool {
	return run != nil && strings.Contains(" "+strings.Join(all, " ")+" ", " "+strings.Join(run, " ")+" ")
}

// isRetyped reports whether the words of two names differ only as those of Kim Min and kimmin do.
func isRetyped(a, b []string) bool { return a != nil && strings.Join(a, "") == strings.Join(b, "") }

// isNear reports whether a late name may be that of the student in a cell.
func isNear(name, cell string) bool {
	late, listed := words(name), words(cell)
	return isRetyped(late, listed) || hasRun(late, listed) || hasRun(listed, late) || isDamaged(name, cell)
}

var (
	lostLetters  = regexp.MustCompile(`[?\x{fffd}]+`)
	otherLetters = regexp.MustCompile(`[^[:ascii:]]+`)
)

// isDamaged reports whether a cell may be what a code page has left of a name, as Jos? is of José.
func isDamaged(name, cell string) bool {
	return lostLetters.MatchString(cell) && lostLetters.ReplaceAllString(cell, "?") == otherLetters.ReplaceAllString(name, "?")
}
