package source

import (
	"context"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// A Compiled is a source that its toolchain has accepted, with what the toolchain can tell of it.
type Compiled struct {
	*File

	AbsolutePaths []Token   // strings that name a file which it may read
	WrittenPaths  []Token   // strings that name a file which it may write
	Uninitialised []Mention // variables that the compiler warns of, where they are declared
	NoReturn      []Mention // the lines at which it warns that a function can end without a return

	// Logger is the function that a build with [Build.Logs] provides. It takes a number
	// and a subscript, writes them as a line of the log, and returns the subscript.
	Logger string

	// Rebuild builds another text, or in another way. It gives
	// [errors.ErrUnsupported] for a way that the language lacks.
	Rebuild func(ctx context.Context, text string, how Build) (judge.Solution, error)
}

// A Build describes a way of building a source. The zero Build is the judge's.
type Build struct {
	// Only C and C++ have these three.
	Unoptimised bool // a function that ends without a return then does no harm
	Sanitized   bool // the program stops at undefined behaviour
	ZeroFilled  bool // a variable with no value starts at zero, where Sanitized alone gives it a pattern

	Logs  bool // the source may call [Compiled.Logger]
	Draft bool // it is for a first look at an edit, so it is built quickly and is not kept
}

// IsTheJudges reports whether nothing sets the build apart from the judge's.
func (b Build) IsTheJudges() bool { return b == Build{} }
