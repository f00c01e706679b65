package toolchain

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A version is that of a toolchain. It is zero if it is not known.
type version struct{ major, minor int }

// versionPatterns are tried in turn, since a line such as "gcc (GCC) 11.4.0" may hold other numbers first.
var versionPatterns = []*regexp.Regexp{regexp.MustCompile(`(\d+)\.(\d+)\.\d+`), regexp.MustCompile(`(?: |^go)(\d+)(?:\.(\d+)|$|-)`)}

func versionIn(text string) (v version) {
	for _, pattern := range versionPatterns {
		if m := pattern.FindStringSubmatch(text); m != nil {
			v.major, _ = strconv.Atoi(m[1])
			v.minor, _ = strconv.Atoi(m[2])
			break
		}
	}
	return v
}

// number reads the tool's version. Java 1.8 is Java 8.
func (t Tool) number() version { return versionIn(strings.Replace(t.Version, "Java 1.", "Java ", 1)) }

func (v version) String() string {
	if v.minor == 0 {
		return strconv.Itoa(v.major)
	}
	return fmt.Sprint(v.major, ".", v.minor)
}

func (v version) isBefore(w version) bool { return cmp.Or(v.major-w.major, v.minor-w.minor) < 0 }

// locateRecent finds the language's toolchain, and refuses one that would fail a right program for its age.
func (l *Language) locateRecent(ctx context.Context) (Tool, error) {
	tool, err := l.locate(ctx)
	if v := tool.number(); err == nil && v != (version{}) && v.isBefore(l.least) {
		return Tool{}, message.TooOld(tool.Path, tool.Version)
	}
	return tool, err
}
