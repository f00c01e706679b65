package judge

// A Fix is some named edits with which a failing solution has passed the whole check.
type Fix struct {
	IDs   []string
	Lines []int // of the source, that are changed or beside which one is added
	Rooms int   // that the edited copy passed
	Patch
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
