package locate

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// ReadingAt reports whether a line reads the input, and which line of the input that is: the
// first, the second, or 3 for the rows. It gives 0 for that if it cannot tell.
func ReadingAt(f *source.File, line int) (inputLine int, reads bool) {
	p := read(f)
	here := p.All.Where(func(s *source.Statement) bool { return s.Line == line && roles.IsReading(s) && s.Has("(") })
	if len(here) == 0 {
		return 0, false
	}
	taken := func(i int) bool { return slices.Contains(here[0].Targets(), p.Input(i)) }
	before := p.All.Where(func(s *source.Statement) bool { return s.Line < line && roles.IsReading(s) && s.Has(roles.NumberWords) })
	switch {
	case taken(roles.InputN) || taken(roles.InputM) || len(before) == 0 && here[0].Function() == "":
		return 1, true
	case taken(roles.InputR) || taken(roles.InputC) || taken(roles.InputD):
		return 2, true
	case here[0].InLoop() || here[0].Has("for"):
		return 3, true
	}
	return 0, true
}
