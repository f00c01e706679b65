package judge

import (
	"context"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// A Source is the text of a solution, with what its toolchain can tell of it.
type Source struct {
	*source.File

	AbsolutePaths []source.Token   // strings that name a file which it may read
	WrittenPaths  []source.Token   // strings that name a file which it may write
	Uninitialised []source.Mention // variables that the compiler warns of, where they are declared
	NoReturn      []source.Mention // the lines at which it warns that a function can end without a return

	// Logger is the function that a [Watched] build provides. It takes a number
	// and a subscript, writes them as a line of the log, and returns the subscript.
	Logger string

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
	Sanitized // with a pattern in each variable that is given no value
	Zeroed    // as Sanitized, with zero for the pattern
	Watched
	Drafted // quickly, for a first look at an edit
)

// Sanitizes reports whether the build stops at undefined behaviour.
func (b Build) Sanitizes() bool { return b == Sanitized || b == Zeroed }
