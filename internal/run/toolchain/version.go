package toolchain

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A version is that of a toolchain. It is zero if it is not known.
type version struct{ major, minor int }

var (
	// A vendor's own numbers stand in brackets, as in "gcc (crosstool-NG 1.26.0) 12.2.0", or before the word "version".
	vendorsPart = regexp.MustCompile(`\([^()]*\)|^[^(]* version`)
	versionWord = regexp.MustCompile(`(?:^|\s)(?:go|v)?(\d+)(?:\.(\d+))?`)
)

func versionIn(text string) (v version) {
	for vendorsPart.MatchString(text) {
		text = vendorsPart.ReplaceAllString(text, " ")
	}
	if m := versionWord.FindStringSubmatch(text); m != nil {
		v.major, _ = strconv.Atoi(m[1])
		v.minor, _ = strconv.Atoi(m[2])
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
