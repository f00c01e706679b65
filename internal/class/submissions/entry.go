package submissions

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/archive"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// An entry is a file or a folder, on the disk or in a zip. A zip that has been read is a folder.
type entry struct {
	path     string // which may lead through zips, as kim.zip/Main.java does
	isFolder bool
	zipped   *archive.File // nil if it is on the disk
	err      error         // why it cannot be read
}

func inZip(path string, f *archive.File) entry { return entry{path, f.Files != nil, f, f.Err} }

// isIgnored reports whether a name is that of something which holds nobody's solution.
func isIgnored(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"node_modules", "site-packages", "__MACOSX", "__pycache__"}, name)
}

// startBytes is enough of a file to tell whether it is code.
const startBytes = 16 << 10

// readZip reads the zip at a path. A file in it counts as a source too if it has
// the further name or, where a language is chosen, no extension.
func readZip(path string, limit archive.Size, chosen *toolchain.Language, alsoSource string) entry {
	isSource := func(name string) bool {
		return name == alsoSource || toolchain.ByExtension(name) != nil || chosen != nil && filepath.Ext(name) == ""
	}
	f, err := archive.Reader{Ignores: isIgnored, IsSource: isSource, MaxSource: toolchain.MaxSource, Start: startBytes}.Read(path, limit)
	if err != nil {
		return entry{path: path, err: withoutPath(err)}
	}
	return inZip(path, f)
}

// open returns what a user has named.
func open(path string, chosen *toolchain.Language) entry {
	var inside []string
	for outer := path; ; outer = filepath.Dir(outer) {
		info, err := os.Stat(outer)
		switch isZip := err == nil && info.Mode().IsRegular() && archive.IsZip(outer); {
		case isZip && inside == nil:
			return readZip(path, archive.Class, chosen, "")
		case isZip:
			return readZip(outer, archive.Class, chosen, inside[len(inside)-1]).below(path, inside)
		case err == nil && inside == nil:
			return entry{path: path, isFolder: info.IsDir()}
		case err == nil || outer == filepath.Dir(outer):
			_, err = os.Stat(path)
			return entry{path: path, err: withoutPath(err)}
		}
		outer = filepath.Clean(outer)
		inside = slices.Insert(inside, 0, norm.NFC.String(filepath.Base(outer)))
	}
}

// below returns what some names lead to from a zip.
func (e entry) below(path string, names []string) entry {
	for _, name := range names {
		if e.err != nil || e.zipped.Files[name] == nil {
			return entry{path: path, err: cmp.Or[error](e.err, message.NoSuchFile)}
		}
		e = inZip(path, e.zipped.Files[name])
	}
	return e
}

// list returns what a folder holds, in order of name, but for what is ignored.
func (e entry) list() (all []entry, err error) {
	if e.zipped != nil {
		for _, name := range slices.Sorted(maps.Keys(e.zipped.Files)) {
			all = append(all, inZip(filepath.Join(e.path, name), e.zipped.Files[name]))
		}
		return all, nil
	}
	entries, err := os.ReadDir(e.path)
	for _, file := range entries {
		if !isIgnored(file.Name()) {
			all = append(all, entry{path: filepath.Join(e.path, file.Name()), isFolder: file.IsDir()})
		}
	}
	return all, withoutPath(err)
}

// start returns the first bytes of a file, or none if it cannot be read.
func (e entry) start() []byte {
	if e.zipped != nil {
		return e.zipped.Data
	}
	data, _ := corpus.Read(os.DirFS(filepath.Dir(e.path)), filepath.Base(e.path))
	return data[:min(len(data), startBytes)]
}

// source returns the whole of a file.
func (e entry) source() (toolchain.File, error) {
	if e.zipped == nil {
		return toolchain.ReadFile(e.path)
	}
	return toolchain.File{Path: e.path, Raw: e.zipped.Data, Beside: func(yield func(string, []byte) bool) {
		for _, name := range slices.Sorted(maps.Keys(e.zipped.Folder.Files)) {
			f := e.zipped.Folder.Files[name]
			if f != e.zipped && strings.EqualFold(filepath.Ext(name), filepath.Ext(e.path)) && !yield(name, f.Data) {
				return
			}
		}
	}}, nil
}

// plainFileIn refuses a pipe, which would block, and a link out of the folder,
// by which a compile error could quote any file of the user's.
func plainFileIn(root, path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return withoutPath(err)
	}
	target := file.Resolve(path)
	if rel, err := filepath.Rel(file.Resolve(root), target); err != nil || !filepath.IsLocal(rel) {
		return message.LinkOutside(target)
	} else if !info.Mode().IsRegular() {
		return message.NotAPlainFile
	}
	return nil
}

// withoutPath drops from an error what the result already says.
func withoutPath(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return message.NoSuchFile
	} else if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
