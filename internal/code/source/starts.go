package source

// This file finds where a statement or a line starts, without the outline.

// StatementStart returns the first token of the statement, in a language with
// semicolons, or of the brackets that hold token i.
func (f *File) StatementStart(i int) int {
	for ; i > 0 && i-1 != f.At(i).Within && !f.Is(i-1, ";") && !f.endsDirective(i-1); i-- {
		if f.Is(i-1, "}") && !f.Is(i, ",") { // which would follow the value of an array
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
	return f.At(i+1).Line > f.At(i).Line && f.Is(f.lineStart(i), "#")
}

func (f *File) lineStart(i int) int {
	for f.At(i-1).Line == f.At(i).Line {
		i--
	}
	return i
}
