package main

import (
	"bytes"
	"io"
	"os"

	"github.com/spf13/pflag"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// readPasted returns a class of the one solution on standard input, which one of some paths names.
func (f *checkFlags) readPasted(
	flags *pflag.FlagSet, paths []string, l *toolchain.Language,
) (submissions.Class, error) {
	var none submissions.Class
	if len(paths) > 1 {
		return none, message.PastedAlone
	}
	if l == nil {
		return none, message.PastedNeedsLanguage
	}
	const inAFile = "a source in a file, and not on standard input"
	err := enforce(flags, []rule{
		{"input", f.input != "-", "a room in a file, since standard input has the source"},
		{"patch", false, inAFile},
		{"late", !f.late, inAFile},
		{"student", false, inAFile},
	})
	if err != nil {
		return none, err
	}
	raw, err := f.readSource()
	if err != nil {
		return none, faultIn(judge.StandardInput, err)
	}
	return submissions.Class{Solutions: []submissions.Solution{submissions.Pasted(raw, l)}}, nil
}

func (c *console) readSource() ([]byte, error) {
	c.prompt(message.PasteASource)
	raw, err := io.ReadAll(io.LimitReader(os.Stdin, toolchain.MaxSource+1))
	switch {
	case err != nil:
		return nil, err
	case len(raw) > toolchain.MaxSource:
		return nil, message.PastedTooLong(toolchain.MaxSource)
	case len(bytes.TrimSpace(raw)) == 0:
		return nil, message.NothingPasted
	}
	return raw, nil
}
