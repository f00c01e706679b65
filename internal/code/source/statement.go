package source

import "slices"

// Keywords is a pattern for the words, of any language, that may stand before an expression.
const Keywords = "and|assert|case|do|else|for|if|in|is|let|mut|not|of|or|return|throw|typeof|var|while|yield"

// A Mention is a name on a line.
type Mention struct {
	Name string
	Line int
}

// StatementStart returns the first token of the statement, in a language with
// semicolons, or of the brackets that hold token i.
func (f *File) StatementStart(i int) int {
	for ; i > 0 && i-1 != f.At(i).Within && !f.Match(i-1, ";") && !f.endsDirective(i-1); i-- {
		if f.Match(i-1, "}") && !f.Match(i, ",") { // which would follow the value of an array
			break
		}
		if partner := f.At(i - 1).Partner; 0 <= partner && partner < i {
			i = partner + 1
		}
	}
	return i
}

// endsDirective reports whether token i is the last of a line for C's preprocessor.
func (f *File) endsDirective(i int) bool {
	return f.At(i+1).Line > f.At(i).Line && f.Match(f.lineStart(i), "#")
}

func (f *File) lineStart(i int) int {
	for f.At(i-1).Line == f.At(i).Line {
		i--
	}
	return i
}

// Uncalled returns the statements that are only the name of a function.
func (f *File) Uncalled() (all []Mention) {
	for _, i := range f.Find("NAME") {
		if name, end := f.Dotted(i); f.isIdleLine(i, end) && (slices.Contains(f.BuiltIn, name) || f.defines(name)) {
			all = append(all, Mention{name, f.At(i).Line})
		}
	}
	return all
}

// Comparisons returns the lines of the statements that only compare a variable with a value.
func (f *File) Comparisons() (lines []int) {
	for _, i := range f.Find("NAME") {
		_, end := f.Dotted(i)
		for f.Match(end, "[") && f.At(end).Partner > 0 {
			end = f.At(end).Partner + 1
		}
		value := end + 1
		if f.Match(value, "-") {
			value++
		}
		if f.Match(end, "==|===") && f.Match(value, "NAME|NUMBER|STRING") && f.isIdleLine(i, value+1) {
			lines = append(lines, f.At(i).Line)
		}
	}
	return lines
}

// isIdleLine reports whether the tokens from first to just before end are a
// statement on a line of its own, in a language that allows it to have no effect.
func (f *File) isIdleLine(first, end int) bool {
	within := f.At(first).Within
	inBlock := within < 0 || !f.Indented && f.Match(within, "{") && !f.Match(within-1, "=|(|,|return")
	afterValue := f.Match(first-1, ")|]|++|--|NUMBER|STRING|NAME") && !f.Match(first-1, Keywords)
	afterBreak := f.Match(first-1, "else|;|{|}") || f.Indented && f.Match(first-1, ":|return")
	starts := f.At(first-1).Line < f.At(first).Line && (first == 0 || afterValue || afterBreak || f.endsDirective(first-1))
	operatorFollows := !f.Indented && f.Match(end, "SYMBOL") && !f.Match(end, "}")
	ends := f.Match(end, ";") || f.At(end).Line != f.At(first).Line && !operatorFollows
	return f.Loose && inBlock && starts && ends
}

func (f *File) defines(name string) bool {
	return slices.ContainsFunc(f.functions(), func(fn function) bool { return fn.name == name })
}

// Recurses reports whether some function calls itself.
func (f *File) Recurses() bool {
	return slices.ContainsFunc(f.functions(), func(fn function) bool {
		return slices.ContainsFunc(f.Find(fn.name+" ("), func(call int) bool { return fn.first < call && call < fn.end })
	})
}

// A function is a definition, with the tokens of its body.
type function struct {
	name       string
	first, end int
}

func (f *File) functions() (all []function) {
	for _, i := range f.Find("NAME (|=") {
		var body int
		switch parameters := f.At(i + 1).Partner; {
		case f.Match(i-1, "def"):
			all = append(all, function{f.At(i).Text, i + 1, f.blockEnd(i - 1)})
			continue
		case f.Match(i+1, "= (") && f.Match(f.At(i+2).Partner, ") => {"):
			body = f.At(i+2).Partner + 2
		case parameters < 0, f.Indented, f.Match(i, Keywords), f.Match(i-1, Keywords), !f.Match(i-1, "NAME|*|>|]"):
			continue
		default: // a type or "throws" may come before the body
			for body = parameters + 1; f.Match(body, "NAME|:|->"); body++ {
			}
		}
		if f.Match(body, "{") {
			all = append(all, function{f.At(i).Text, body, f.At(body).Partner})
		}
	}
	return all
}

// blockEnd returns the first token after i that is indented no further than it.
func (f *File) blockEnd(i int) int {
	end := i + 1
	for end < len(f.Tokens) && (f.At(end).Within >= 0 || !f.startsLine(end) || f.column(end) > f.column(i)) {
		end++
	}
	return end
}
