// Package message is the catalogue of what cleanroom says to people: whole
// sentences, each in English and in Korean. A [Text] is a sentence with its
// arguments, and becomes a string only where it is printed.
//
// Which particle follows a Korean word depends on how the word is read aloud,
// so no Korean sentence puts one straight after an argument.
package message

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/roomtext"
)

// A Locale is a language for people.
type Locale int

// The locales.
const (
	English Locale = iota
	Korean
)

// String returns the locale's language tag.
func (l Locale) String() string { return [...]string{"en", "ko"}[l] }

// A Text is a sentence that has yet to be put in a language. The zero Text is
// empty. As an error it is in English.
type Text struct{ s *sentence }

type sentence struct {
	formats [2]string // by locale
	args    []any     // as package fmt takes them
}

// In returns the text in a language.
func (t Text) In(l Locale) string {
	if t.s == nil {
		return ""
	}
	args := make([]any, len(t.s.args))
	for i, arg := range t.s.args {
		switch arg := arg.(type) {
		case Text:
			args[i] = arg.In(l)
		case []Text:
			args[i] = strings.TrimSpace(strings.Join(All(arg, l), " "))
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(t.s.formats[l], args...)
}

func (t Text) Error() string { return t.In(English) }

// All returns each text in a language.
func All(texts []Text, l Locale) []string {
	all := make([]string, len(texts))
	for i, t := range texts {
		all[i] = t.In(l)
	}
	return all
}

// Of returns what an error says. One that is neither ours nor a common one of a file is the same in any language.
func Of(err error) Text {
	if t, ok := errors.AsType[Text](err); ok && t.Error() == err.Error() {
		return t
	}
	switch err := err.(type) {
	case *roomtext.Flaw:
		return ofFlaw(err)
	case *fs.PathError:
		return At(err.Path, Of(err.Err))
	case syscall.Errno:
		if err.Is(fs.ErrNotExist) {
			return NoSuchFile
		} else if err.Is(fs.ErrPermission) {
			return denied
		} else if err == syscall.EISDIR {
			return isAFolder
		}
	}
	return Verbatim(err.Error())
}

// Texts that add no words of their own.
var (
	Verbatim = one[string]("%s", "%s")
	Joined   = one[[]Text]("%s", "%s")
	Then     = two[Text, Text]("%s %s", "%s %s")
	Within   = two[Text, Text]("%s: %s", "%s: %s")
	At       = two[string, Text]("%s: %s", "%s: %s") // a file or a flag, and what is wrong with it
)

type argument interface {
	int | string | Text | []Text
}

func text(english, korean string, args ...any) Text {
	return Text{&sentence{[2]string{english, korean}, args}}
}

func plain(english, korean string) Text { return text(english, korean) }

func one[A argument](english, korean string) func(A) Text {
	return func(a A) Text { return text(english, korean, a) }
}

func two[A, B argument](english, korean string) func(A, B) Text {
	return func(a A, b B) Text { return text(english, korean, a, b) }
}

func three[A, B, C argument](english, korean string) func(A, B, C) Text {
	return func(a A, b B, c C) Text { return text(english, korean, a, b, c) }
}

// counted is a sentence about a number, for which English has a singular.
func counted(singular, plural, korean string) func(int) Text {
	forOne, forMany := one[int](singular, korean), one[int](plural, korean)
	return func(n int) Text {
		if n == 1 {
			return forOne(n)
		}
		return forMany(n)
	}
}

// oneOrMore is a sentence that has no number in it, but for which English has a singular.
func oneOrMore(forOne, forMany Text) func(int) Text {
	return func(n int) Text {
		if n == 1 {
			return forOne
		}
		return forMany
	}
}
