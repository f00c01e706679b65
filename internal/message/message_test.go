package message

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	verb   = regexp.MustCompile(`%%|%([-+.\d]*)(?:\[(\d)\])?([a-zA-Z])`)
	blank  = regexp.MustCompile(`{\w+}`)
	hangul = regexp.MustCompile(`\p{Hangul}`)
	word   = regexp.MustCompile(`[a-zA-Z]{2}`)
	// These are the particles that change with the sound before them. "인" and "입니다" do not.
	particle = regexp.MustCompile(`(%[-+.\d\[\]]*[a-z]|})\)?(은|는|이|가|을|를|와|과|으로|로)`)
)

// uses returns how a format shows each of its arguments, by number.
func uses(format string) map[int]string {
	all, next := map[int]string{}, 1
	for _, m := range verb.FindAllStringSubmatch(format, -1) {
		if m[2] != "" {
			next, _ = strconv.Atoi(m[2])
		}
		if m[0] != "%%" {
			all[next] = m[1] + m[3]
			next++
		}
	}
	return all
}

func TestEveryMessageIsInBothLanguagesWithTheSameArguments(t *testing.T) {
	for _, text := range catalogue {
		english, korean := text.s.formats[English], text.s.formats[Korean]
		blanks := func(format string) []string { return slices.Sorted(slices.Values(blank.FindAllString(format, -1))) }
		switch {
		case english == "" || hangul.MatchString(english):
			t.Errorf("no English for %q", korean)
		case word.MatchString(english) && !hangul.MatchString(korean), korean == "":
			t.Errorf("no Korean for %q", english)
		case !maps.Equal(uses(english), uses(korean)) || len(uses(english)) != len(text.s.args) || !slices.Equal(blanks(english), blanks(korean)):
			t.Errorf("the arguments differ:\n%s\n%s", english, korean)
		case strings.Contains(text.In(English)+text.In(Korean), "%!"):
			t.Errorf("an argument does not fit:\n%s\n%s", text.In(English), text.In(Korean))
		case particle.MatchString(korean):
			t.Errorf("a particle follows an argument: %s", korean)
		}
	}
}

func TestAnErrorOfOursCanBeTranslatedAndAnyOtherIsKeptWhole(t *testing.T) {
	for err, want := range map[error]string{
		At("a.c", Interrupted):                 "a.c: 중단되었습니다",
		errors.New("100% full"):                "100% full",
		fmt.Errorf("reading: %w", Interrupted): "reading: interrupted",
	} {
		if got := Of(err).In(Korean); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
