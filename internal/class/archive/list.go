package archive

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// list makes a tree of a zip's directory, and returns the files in it that are to be unpacked.
func (r Reader) list(entries []*zip.File, limit Size) (top *File, members []member, size Size, err error) {
	top, size.Entries = &File{Files: map[string]*File{}}, len(entries)
	if err := size.within(limit); err != nil {
		return nil, nil, size, err
	}
	tree := tree{taken: map[string]int{}}
	for _, entry := range entries {
		name := nameOf(entry)
		parts := strings.FieldsFunc(path.Clean("/"+name), func(c rune) bool { return c == '/' })
		if len(parts) > maxFolders {
			return nil, nil, size, excess{message.ZipTooDeep(maxFolders)}
		} else if ignored := slices.IndexFunc(parts, r.Ignores); ignored >= 0 {
			tree.folder(top, parts[:ignored])
		} else if isFolder := strings.HasSuffix(name, "/") || entry.Mode().IsDir(); isFolder || len(parts) == 0 {
			tree.folder(top, parts)
		} else {
			m := member{File: tree.add(tree.folder(top, parts[:len(parts)-1]), parts[len(parts)-1]), entry: entry}
			m.wanted, m.Err = r.wanted(m)
			if m.Err == nil {
				members, size.Bytes = append(members, m), size.Bytes+m.wanted
			}
			if r.IsSource(m.Name) {
				size.Sources++
			}
		}
		size.Entries = max(size.Entries, tree.size) // a name may imply many folders
		if err := size.within(limit); err != nil {
			return nil, nil, size, err
		}
	}
	return top, members, size, nil
}

// otherMethods names the methods of compression that we meet and cannot read.
var otherMethods = map[uint16]string{9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "XZ", 98: "PPMd"}

// wanted returns how much of a file to unpack, or why none.
func (r Reader) wanted(m member) (int64, error) {
	const encrypted = 1 // a bit of the flags
	switch size := int64(min(m.entry.UncompressedSize64, math.MaxInt64)); {
	case m.entry.Flags&encrypted != 0:
		return 0, message.ZipHasPassword
	case m.entry.Method != zip.Store && m.entry.Method != zip.Deflate:
		return 0, message.ZipMethod(cmp.Or(otherMethods[m.entry.Method], fmt.Sprint("#", m.entry.Method)))
	case m.entry.Mode()&fs.ModeSymlink != 0:
		return 0, message.NotAPlainFile
	case IsZip(m.Name):
		return size, Size{Bytes: size}.within(Submission)
	case !r.IsSource(m.Name):
		return min(size, int64(r.Start)), nil
	case size > int64(r.MaxSource):
		return 0, message.SourceTooLong(int(size), r.MaxSource)
	default:
		return size, nil
	}
}

// A tree is files that are being put in their folders.
type tree struct {
	size  int
	taken map[string]int // how often each path has been asked for
}

// add puts a new file in a folder. A zip may hold a name twice, and then the later gets a number.
func (t *tree) add(folder *File, name string) *File {
	wanted, ext := path.Join(folder.Path, name), path.Ext(name)
	for stem := strings.TrimSuffix(name, ext); folder.Files[name] != nil; {
		t.taken[wanted]++
		name = fmt.Sprintf("%s (%d)%s", stem, 1+t.taken[wanted], ext)
	}
	t.size++
	folder.Files[name] = &File{Name: name, Path: path.Join(folder.Path, name), Folder: folder}
	return folder.Files[name]
}

// folder returns the one that some names lead to, and makes those that are missing.
func (t *tree) folder(from *File, names []string) *File {
	for _, name := range names {
		next := from.Files[name]
		if next == nil || next.Files == nil {
			next = t.add(from, name)
			next.Files = map[string]*File{}
		}
		from = next
	}
	return from
}
