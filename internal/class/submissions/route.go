package submissions

import (
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
)

// A route is the way to something that was found. Only its start is looked up on the disk, since a class may have 200,000 files.
type route struct {
	root  string   // the path that the user has named
	names []string // of the whole path, as people expect to see them. The first is that of the drive, or a slash
	named int      // how many of them are the root's
	real  string   // the same for any two ways to one file
}

// routeTo returns that of a path which the user has named.
func routeTo(root string) route {
	whole, _ := filepath.Abs(root)
	drive := filepath.VolumeName(whole)
	names := []string{drive + "/"}
	for name := range strings.FieldsFuncSeq(whole[len(drive):], func(c rune) bool { return c == filepath.Separator }) {
		names = append(names, readable(name))
	}
	return route{root: root, names: names, named: len(names), real: file.Resolve(root)}
}

// into goes on to something in a folder. It follows no link, since one to another's file is a submission of its own.
func (r route) into(name string) route {
	r.names, r.real = append(slices.Clip(r.names), readable(name)), filepath.Join(r.real, name)
	return r
}

func readable(name string) string { return norm.NFC.String(decode.Name(name)) }
