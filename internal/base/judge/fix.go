package judge

import "slices"

// A Fix is some named edits with which a failing solution has passed the whole check.
type Fix struct {
	Edits []Edit
	Rooms int // that the edited copy passed
	Patch
}

// An Edit is one of those.
type Edit struct {
	ID     string
	Rule   RuleID // that speaks most for it, if any does
	Places []Place
	// Harmless says that it would leave a right program right, as the removal of a debug print does.
	Harmless bool
}

// IDs returns each kind of edit in the fix once.
func (f *Fix) IDs() (ids []string) {
	for _, e := range f.Edits {
		ids = append(ids, e.ID)
	}
	return slices.Compact(ids)
}

// A Patch is a change to a file, in each of its forms.
type Patch struct {
	Bytes        string // a unified diff, in the file's own encoding
	Text         string // the same if that is UTF-8, and otherwise git's binary form
	Outside      bool   // the file is not under the working folder, so git has to be told that it may go there
	ConvertsEnds bool   // git is set to convert the ends of lines, so it has to be told not to
	Zipped       bool   // the file is in a zip, where git cannot change it

	Diff [][]DiffLine // for people: each run of changed lines, with those around it
}

// Lines returns those that a patch changes, or adds one before.
func (p Patch) Lines() (lines []int) {
	for _, hunk := range p.Diff {
		before := DiffLine{Change: Unchanged} // the last line of the source so far
		for _, line := range hunk {
			switch {
			case line.Change == Removed:
				lines = append(lines, line.Number)
			case line.Change == Added && before.Change == Unchanged:
				lines = append(lines, before.Number+1)
			}
			if line.Change != Added {
				before = line
			}
		}
	}
	return slices.Compact(lines)
}

// A DiffLine is a line of a source, before or after a change.
type DiffLine struct {
	Change Change
	Number int // before the change, or 0
	Text   string
}

// A Change is what happens to a line. Its value is the sign that a diff gives it.
type Change string

// The changes.
const (
	Unchanged Change = " "
	Removed   Change = "-"
	Added     Change = "+"
)
