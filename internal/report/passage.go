package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A passage is some sentences, and the lines of the program or its output that they introduce.
type passage struct {
	Sentences []message.Text
	Quoted    []string // printable
	More      []string // a longer form of that, for a page
}

func says(texts ...message.Text) passage {
	return passage{Sentences: slices.DeleteFunc(slices.Clone(texts), func(t message.Text) bool {
		return t == message.Text{}
	})}
}

func (p passage) isEmpty() bool { return len(p.Sentences) == 0 }

func (p passage) in(l message.Locale) string { return strings.Join(message.All(p.Sentences, l), " ") }

// quotingLines adds lines of a source.
func (p passage) quotingLines(source string, numbers ...int) passage {
	const most = 8
	p.Quoted = append(p.Quoted, quoteLines(source, numbers[:min(len(numbers), most)]...)...)
	return p
}

// quoteLines returns those that a source has, each after its number.
func quoteLines(source string, numbers ...int) (quoted []string) {
	lines := strings.Split(source, "\n")
	for _, n := range numbers {
		if 0 < n && n <= len(lines) {
			text := fmt.Sprintf("%.160s", strings.Join(strings.Fields(lines[n-1]), " "))
			quoted = append(quoted, fmt.Sprintf("%4d | %s", n, Printable(text)))
		}
	}
	return quoted
}

// list joins the first and the last of some cells or lines.
func list[T judge.Cell | int](all []T, first, last int) string {
	var words []string
	for _, one := range all {
		words = append(words, fmt.Sprint(one))
	}
	return strings.Join(ends(words, first, last), ", ")
}

// ends leaves out the middle of a long list.
func ends(all []string, first, last int) []string {
	if len(all) <= first+last+1 {
		return all
	}
	return slices.Replace(all, first, len(all)-last, "…")
}
