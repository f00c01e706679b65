package hunt

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file tells one failure of a function from another, so that shrinking does not slide from the
// bug that was found to an easier one. A program's are not told apart: its user wants the smallest room of all.

// failingLike returns the test of whether a trial fails as the first did: with the same verdict,
// by a panic at the same line, or with the same error. again is a second run in the first's room.
func failingLike(first, again trial.Trial) func(trial.Trial) bool {
	isSameError := errorsLike(innermost(first.Err), innermost(again.Err))
	return func(t trial.Trial) bool {
		return t.Verdict() == first.Verdict() && t.PanicSite == first.PanicSite && isSameError(innermost(t.Err))
	}
}

// errorsLike returns the test of whether an error is the same failure as the first, which
// the same room has since given again. A sentinel is known by that, and most errors by their type.
// Those from errors.New and fmt.Errorf all have one type, so only their words can tell them apart.
func errorsLike(first, again error) func(error) bool {
	kind := reflect.TypeOf(first)
	isSentinel := first != nil && kind.Kind() == reflect.Pointer && first == again
	return func(err error) bool {
		switch {
		case reflect.TypeOf(err) != kind:
			return false
		case isSentinel:
			return err == first
		case kind == plainError:
			return shareWords(first.Error(), err.Error())
		}
		return true
	}
}

var plainError = reflect.TypeOf(errors.New(""))

// innermost returns the error that another wraps in the end, or the first of several.
func innermost(err error) error {
	inner := errors.Unwrap(err)
	if joined, ok := err.(interface{ Unwrap() []error }); ok && len(joined.Unwrap()) > 0 {
		inner = joined.Unwrap()[0]
	}
	if inner == nil {
		return err
	}
	return innermost(inner)
}

// shareWords reports whether at least half of the words of the shorter text are in the other too.
func shareWords(a, b string) bool {
	ofA, ofB := steadyWords(a), steadyWords(b)
	shared := 0
	for _, word := range ofA {
		if slices.Contains(ofB, word) {
			shared++
		}
	}
	return 2*shared >= min(len(ofA), len(ofB))
}

// steadyWords returns each word of a text once, without the numbers and headings that vary with the room.
func steadyWords(text string) []string {
	words := strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) })
	for heading := range room.Heading(4) {
		words = slices.DeleteFunc(words, func(word string) bool { return word == heading.String() })
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// OtherFailure returns a trial that has failed in another way than the one reported: that which
// left a function stuck or, if there is none, the smallest of those in a smaller room.
func (h *Hunt) OtherFailure() (other trial.Trial, found bool) {
	area := h.failure.Area()
	for _, t := range h.runner.Evidence() {
		switch {
		case t.Passed() || h.failsAlike(t):
		case t.Exceeded != "":
			return t, true
		case t.Area() < area:
			other, found, area = t, true, t.Area()
		}
	}
	return other, found
}
