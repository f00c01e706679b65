package source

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
