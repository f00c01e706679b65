package judge

import (
	"context"
	"strings"
)

// A Source is the text of a solution, with what its toolchain can tell of it.
type Source struct {
	Text string
	Code string // Text with spaces in place of its comments and string literals

	AbsolutePaths []Literal // that it may read
	Uninitialised []Doubt   // variables that the compiler warns of
	NoReturn      []Doubt   // functions that can end without a return
	Uncalled      []Doubt   // functions whose bare name stands as a statement
	Compared      []Doubt   // statements that are only a comparison

	// Logger is the function that a [Watched] build provides. It takes a number
	// and a subscript, writes them as a line of the log, and returns the subscript.
	Logger string
	// Declares says that a declaration of an array looks like a subscript.
	Declares bool
	// Sets says that the logger also takes the pairs that go into a set.
	Sets bool

	// Rebuild builds another text, or in another way. It gives
	// [errors.ErrUnsupported] for a way that the language lacks.
	Rebuild func(ctx context.Context, text string, how Build) (Solution, error)
}

// A Build is a way of building a source.
type Build int

// The builds.
const (
	AsJudged Build = iota
	Unoptimised
	Sanitized
	Watched
)

// MaxLog returns how many lines a [Watched] build logs in a room of this many cells.
func MaxLog(cells int) int { return 20_000 + 200*cells }

// A Literal is a string in a source, as written.
type Literal struct {
	Text       string
	Start, End int // of Text, in the source
}

// A Doubt is a place in a source that may be at fault.
type Doubt struct {
	Name string
	Line int
}

// LineAt returns the number of the line that holds a byte of the text.
func LineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }
