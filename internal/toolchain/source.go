package toolchain

import (
	"os"

	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/source"
)

const maxSource = 4 * megabyte

func readSource(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular(): // opening a pipe would block
		return nil, message.NotAPlainFile
	case info.Size() > maxSource:
		return nil, message.SourceTooLong(int(info.Size()), maxSource)
	}
	return os.ReadFile(path)
}

// forWindows changes the strings that mean something else there than on the judge.
func forWindows(f *source.File) string {
	var edits []source.Edit
	for i, t := range f.Tokens {
		if f.Match(i, `"/dev/stdin"`) {
			edits = append(edits, source.Edit{Start: t.Start, End: t.End, Text: stdinCopy})
		} else if f.Match(i-2, "system ( STRING") { // the judge had no pause or cls
			edits = append(edits, source.Edit{Start: t.Start, End: t.Start, Text: "rem "})
		}
	}
	return f.Edited(edits...)
}
