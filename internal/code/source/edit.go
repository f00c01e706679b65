package source

import (
	"cmp"
	"slices"
	"strings"
)

// An Edit puts a text in the place of some bytes of a file.
type Edit struct {
	Start, End int
	Text       string
}

// Edited returns the file's text after some edits.
func (f *File) Edited(edits ...Edit) string { return Edited(f.Text, edits...) }

// Edited returns a text after some edits, which must not overlap.
func Edited(text string, edits ...Edit) string {
	byPlace := func(a, b Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) }
	var b strings.Builder
	done := 0
	for _, e := range slices.SortedStableFunc(slices.Values(edits), byPlace) {
		b.WriteString(text[done:e.Start] + e.Text)
		done = e.End
	}
	return b.String() + text[done:]
}
