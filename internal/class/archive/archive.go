// Package archive reads a zip, and the zips in it, as a tree of files in memory.
// It writes nothing, so no name in a zip can lead anywhere.
package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A File is a file or a folder in a zip. A zip is a folder, unless it cannot be read.
type File struct {
	Name   string           // composed, and in UTF-8
	Path   string           // within the innermost zip, with slashes
	Folder *File            // that holds it
	Files  map[string]*File // by name; nil if it is no folder
	Data   []byte           // all of a source, and the start of any other file
	Err    error            // why it cannot be read
}

// IsZip reports whether a name is a zip's.
func IsZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// A Reader says what is wanted of a zip.
type Reader struct {
	Ignores   func(name string) bool // a file, or a folder with all that it holds
	IsSource  func(name string) bool
	MaxSource int // bytes
	Start     int // how many bytes to keep of a file that is no source
}

// Read returns the zip at a path as a folder.
func (r Reader) Read(path string, limit Size) (*File, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	root := &File{Name: filepath.Base(path)}
	_, err = r.fill(root, io.NewSectionReader(f, 0, info.Size()), limit, 1)
	return root, err
}

// fill makes a file the folder of what a zip holds. It returns how much it has taken on, even beside an error.
func (r Reader) fill(root *File, content *io.SectionReader, limit Size, depth int) (spent Size, err error) {
	z, err := zip.NewReader(content, content.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return Size{}, message.BrokenZip(message.Of(err))
	}
	// The directory states every size, and package zip holds each file to it, so most excess costs no unpacking.
	top, members, declared, err := r.list(z.File, limit)
	if err != nil {
		return Size{}, err
	}
	spent = declared
	for _, m := range members {
		m.Data, m.Err = m.read()
		if m.Err != nil || !IsZip(m.Name) {
			continue
		} else if depth == MaxDepth {
			return spent, excess{message.ZipTooDeep(MaxDepth)}
		}
		inner, err := r.fill(m.File, io.NewSectionReader(bytes.NewReader(m.Data), 0, int64(len(m.Data))), Submission, depth+1)
		m.Data, m.Err, spent = nil, err, spent.plus(inner)
		if _, tooMuch := errors.AsType[excess](err); tooMuch && limit != Class { // one reason is enough for one student
			return spent, err
		} else if err := spent.within(limit); err != nil {
			return spent, err
		}
	}
	root.Files = top.Files
	return spent, nil
}

// A member is a file that is yet to be unpacked.
type member struct {
	*File
	entry  *zip.File
	wanted int64 // bytes
}

func (m member) read() ([]byte, error) {
	content, err := m.entry.Open()
	if err != nil {
		return nil, message.BrokenZip(message.Of(err))
	}
	defer content.Close()
	data := make([]byte, m.wanted)
	_, err = io.ReadFull(content, data)
	if err == nil && uint64(m.wanted) == m.entry.UncompressedSize64 {
		_, err = io.Copy(io.Discard, content) // the checksum is tested at the end
	}
	if err != nil {
		return nil, message.BrokenZip(message.Of(err))
	}
	return data, nil
}
