package toolchain

import (
	"iter"
	"os"
	"path/filepath"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// MaxSource is the most bytes that a source may have.
const MaxSource = 4 * megabyte

// A File is a source, wherever it is kept.
type File struct {
	Path string
	Raw  []byte
	// Beside yields the name and content of each other file in its folder that has its extension.
	Beside iter.Seq2[string, []byte]
}

// ReadFile returns the source at a path.
func ReadFile(path string) (File, error) {
	raw, err := readSource(path)
	return File{path, raw, func(yield func(string, []byte) bool) {
		entries, _ := os.ReadDir(filepath.Dir(path)) // here and below, what cannot be read is not there
		for _, entry := range entries {
			if name := entry.Name(); entry.Type().IsRegular() && extension(name) == extension(path) && name != filepath.Base(path) {
				if raw, _ := readSource(filepath.Join(filepath.Dir(path), name)); !yield(name, raw) {
					return
				}
			}
		}
	}}, err
}

func readSource(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular(): // opening a pipe would block
		return nil, message.NotAPlainFile
	case info.Size() > MaxSource:
		return nil, message.SourceTooLong(int(info.Size()), MaxSource)
	}
	return os.ReadFile(path)
}

var callsShell = source.MustCompile("system (")

// forWindows changes the strings that mean something else there than on the judge.
func forWindows(f *source.File) string {
	var edits []source.Edit
	for i, t := range f.Tokens {
		if t.Kind == source.String && t.Text == "/dev/stdin" {
			edits = append(edits, source.Edit{Start: t.Start, End: t.End, Text: stdinCopy})
		} else if t.Kind == source.String && f.Follows(i, callsShell) { // the judge had no pause or cls
			edits = append(edits, source.Edit{Start: t.Start, End: t.Start, Text: "rem "})
		}
	}
	return f.Edited(edits...)
}
