package main

import (
	"cmp"
	"errors"
	"os"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/message"
)

// locale is the language of text for people. It is the value of --locale.
var locale = localeFlag{systemLocale()}

type localeFlag struct{ message.Locale }

func (localeFlag) Type() string { return "en|ko" }

func (f *localeFlag) Set(tag string) error {
	for _, l := range []message.Locale{message.English, message.Korean} {
		if tag == l.String() {
			f.Locale = l
			return nil
		}
	}
	return errors.New("want en or ko")
}

func systemLocale() message.Locale {
	tag := strings.ToLower(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), displayLanguage()))
	if language := strings.FieldsFunc(tag, func(c rune) bool { return c < 'a' || c > 'z' }); len(language) > 0 && language[0] == "ko" {
		return message.Korean
	}
	return message.English
}
