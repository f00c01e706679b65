package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
)

// The exit statuses beside 0. The greater wins.
const (
	failed  = 1 // a solution, a file that validate read, or a folder that audit did
	trouble = 2 // bad usage, unreadable input, or something not checked
)

// A console is what the commands share: the language that they speak, the status
// that the process will end with, and the way to take solutions to their results.
type console struct {
	locale message.Locale
	status int
	check  func(context.Context, check.Request) ([]judge.Result, error)
}

// fail sets the exit status, unless it is already greater.
func (c *console) fail(status int) { c.status = max(c.status, status) }

// complain reports an error, if there is one, and lets the command go on.
func (c *console) complain(err error) {
	if err != nil {
		c.warn(err)
		c.fail(trouble)
	}
}

// warn writes to standard error, where a file's name must do no harm either.
func (c *console) warn(err error) {
	prefix := "cleanroom: "
	for line := range strings.SplitSeq(strings.TrimSpace(c.translate(err)), "\n") {
		fmt.Fprintln(os.Stderr, report.Inert(strings.TrimRight(prefix+report.Printable(strings.TrimLeft(line, "\t")), " ")))
		prefix = "  "
	}
}

func (c *console) translate(err error) string {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return message.Of(err).In(c.locale)
	}
	var lines []string
	for _, part := range joined.Unwrap() {
		lines = append(lines, c.translate(part))
	}
	return strings.Join(lines, "\n")
}

// setLocale takes the value of --locale.
func (c *console) setLocale(tag string) error {
	for _, l := range []message.Locale{message.English, message.Korean} {
		if tag == l.String() {
			c.locale = l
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
