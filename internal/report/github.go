package report

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// GitHub Actions obeys a line of a log that starts with ::, and ##[ anywhere.
var leadingColons = regexp.MustCompile(`(?m)^([\s\pZ]*):(:)`)

// Inert spells out a character of whatever in a text could be a workflow command.
func Inert(text string) string {
	return strings.ReplaceAll(leadingColons.ReplaceAllString(text, `$1\x3a$2`), "##[", `##\x5b`)
}

var (
	commandData     = strings.NewReplacer("%", "%25", "\n", "%0A")
	commandProperty = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
)

// Annotations writes the workflow commands that mark each failing line. locate
// returns a file's path within the repository.
func (rep Report) Annotations(w io.Writer, locate func(path string) string) error {
	for _, r := range rep.Results {
		if r.Verdict == judge.Accepted {
			continue
		}
		properties := "title=" + commandProperty.Replace(gist(r, rep.Locale))
		if line := r.Line(); line > 0 {
			properties = fmt.Sprintf("line=%d,%s", line, properties)
		}
		if r.IsAFile() {
			properties = "file=" + commandProperty.Replace(Inert(Printable(locate(r.Solution)))) + "," + properties
		}
		text := strings.TrimSpace(rep.plainText(r, rep.Locale, brief))
		if _, err := fmt.Fprintf(w, "::error %s::%s\n", properties, commandData.Replace(Inert(text))); err != nil {
			return err
		}
	}
	return nil
}
