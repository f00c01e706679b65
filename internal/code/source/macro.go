package source

import "slices"

// This file reads the loops that a macro of C's writes, such as REP(i, n), as loops.

var (
	definesLoop     = MustCompile("# define name:NAME for|while")
	definesLoopWith = MustCompile("# define name:NAME parameters:(...) for|while header:(...)")
	givenAStart     = MustCompile("name:NAME =")
)

// readLoopMacros gives each use of such a macro the text "for", and notes which of its arguments is the counter.
func (f *File) readLoopMacros() {
	f.macroCounters = map[int]int{}
	for _, m := range slices.Concat(f.Find(definesLoop), f.Find(definesLoopWith)) {
		if f.Is(f.endOfDirective(m.First)-1, "}", ";") { // it writes the body too
			continue
		}
		counter := f.counterOf(m)
		for _, use := range f.Span(m.End, len(f.Tokens)).Each(m.Get("name")) {
			f.Tokens[use].Text = "for"
			if arguments := f.Inside(use + 1).Items(); 0 <= counter && counter < len(arguments) {
				f.macroCounters[use] = arguments[counter].First
			}
		}
	}
}

// counterOf returns the index of the parameter to which a macro's loop gives a first value, or -1.
func (f *File) counterOf(definition Match) int {
	m, hasParameters := f.Match(definition.First, definesLoopWith)
	if !hasParameters {
		return -1
	}
	return slices.IndexFunc(m.Part("parameters").Items(), func(parameter Span) bool {
		return m.Part("header").Holds(givenAStart.Where("name", parameter.Word()))
	})
}

// endOfDirective returns the first token after the line of another.
func (f *File) endOfDirective(i int) int {
	for line := f.At(i).Line; f.At(i).Line == line; {
		i++
	}
	return i
}
