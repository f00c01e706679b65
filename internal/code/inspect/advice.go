package inspect

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/hint"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
)

var (
	rowRepeated  = source.MustCompile("] * NAME|NUMBER ] *")
	callRepeated = source.MustCompile(") ] *")
	writes       = source.MustCompile(". write (")
	crlf         = source.MustCompile(`"\r\n"`)
)

// advice lists what can be said beside a finding if the source has a certain thing in it.
var advice = []struct {
	id   string
	fits func(*source.File) bool
	text message.Text
}{
	{"flood-fill", (*source.File).Recurses, message.ReturnAfterCall},
	{"aliased-rows", func(f *source.File) bool { return f.Holds(rowRepeated) || f.Holds(callRepeated) }, message.CopyEachRow},
	{diagnose.NotReturned, (*source.File).Recurses, message.ReturnTheCall},
	{diagnose.PrintsCharacter, func(f *source.File) bool { return f.Syntax == source.Java && f.Holds(writes) }, message.WriteDigits},
	{diagnose.DiesReading, func(f *source.File) bool { return f.Holds(crlf) }, message.LinesEndInLF},
	{diagnose.RecursionDepth, func(f *source.File) bool { return f.Syntax == source.Python }, message.RaiseTheLimit},
}

// advised returns a finding with any advice that fits the source, and the lines of any prints.
func advised(f judge.Finding, src *source.Compiled) judge.Finding {
	if f.ID == diagnose.ExtraOutput {
		f.Lines = hint.DebugPrints(src)
	}
	for _, a := range advice {
		if a.id == f.ID && a.fits(src.File) {
			f.Text = message.Then(f.Text, a.text)
		}
	}
	return f
}
