package toolchain

import (
	"fmt"
	"io"
	"iter"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxSource = 4 * megabyte

// readSource returns a file's text as UTF-8 with no byte order mark. It may
// have been saved as that, as UTF-16 or as CP949.
func readSource(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxSource {
		return "", fmt.Errorf("the file has %d bytes, and a source may have %d", info.Size(), maxSource)
	}
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	raw, err := io.ReadAll(io.LimitReader(f, maxSource))
	if err != nil {
		return "", err
	}
	var unmarked transform.Transformer = transform.Nop
	if !utf8.Valid(raw) {
		unmarked = korean.EUCKR.NewDecoder()
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked), raw)
	return strings.ToValidUTF8(string(text), "\ufffd"), err
}

// A syntax matches comments and string literals. For a literal, one of its
// groups holds the text between the quotes.
const quoted = `"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'`

var (
	cSyntax      = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)|` + quoted + "|`([^`]*)`")
	pythonSyntax = regexp.MustCompile(`#.*|(?s:""".*?"""|'''.*?''')|` + quoted)
)

// A literal is a string in a source, as written.
type literal struct {
	text       string
	start, end int // of text, in the source
	line       int
}

func (l *Language) literals(source string) iter.Seq[literal] {
	return func(yield func(literal) bool) {
		line, counted := 1, 0
		for _, m := range l.syntax.FindAllStringSubmatchIndex(source, -1) {
			line, counted = line+strings.Count(source[counted:m[0]], "\n"), m[0]
			for i := 2; i < len(m); i += 2 {
				if m[i] < m[i+1] && !yield(literal{source[m[i]:m[i+1]], m[i], m[i+1], line}) {
					return
				}
			}
		}
	}
}

// code returns the source with spaces in place of its comments and literals.
func (l *Language) code(source string) string {
	return l.syntax.ReplaceAllStringFunc(source, func(s string) string { return strings.Repeat(" ", len(s)) })
}
