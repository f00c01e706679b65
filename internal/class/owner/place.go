package owner

import (
	"path"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/class/archive"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// A place is a path that has been followed as far as one of its names.
type place struct {
	Path
	index int // among all the paths
	depth int // of that name
}

func (p place) name() string { return p.Names[p.depth] }

func (p place) isLast() bool { return p.depth == len(p.Names)-1 }

// isFolder reports whether the name is that of a folder, or of a zip that has been read.
func (p place) isFolder() bool { return !p.isLast() || p.Kind == EmptyFolder }

func (p place) stem() string {
	if p.isFolder() {
		return FolderStem(p.name())
	}
	return FileStem(p.name())
}

// FolderStem returns the name of a folder, or that of a zip without its extension.
func FolderStem(name string) string {
	if archive.IsZip(name) {
		return withoutExtension(name)
	}
	return name
}

// FileStem returns the name of a file without its extension, or without both if it is such as a.py.txt.
func FileStem(name string) string {
	stem := withoutExtension(name)
	if toolchain.ByExtension(stem) != nil {
		return withoutExtension(stem)
	}
	return stem
}

// withoutExtension leaves a name that is nothing else.
func withoutExtension(name string) string {
	if stem := strings.TrimSuffix(name, path.Ext(name)); stem != "" {
		return stem
	}
	return name
}

// owner returns a student whose own folder, zip or file is at this place.
func (p place) owner(student string, severalWereNamed bool) Owner {
	o := Owner{Student: student, Depth: p.depth}
	named, below := p, p
	named.depth, below.depth = p.Named-1, min(max(p.depth, p.Named), len(p.Names)-1)
	switch {
	case p.depth == named.depth && archive.IsZip(named.name()):
		o.Folder = named.stem()
	case below.isFolder() || archive.IsZip(below.name()):
		o.Folder = below.stem()
	case named.isLast() && named.depth > 0:
		o.Folder = FolderStem(p.Names[named.depth-1])
	case !named.isLast() && severalWereNamed:
		o.Folder = named.stem()
	}
	return o
}

// starts returns each path at the first name that may be a student's. That is below what all the named paths have in common.
// But folders that were named under different names count as lying side by side, wherever they are.
func starts(paths []Path) []place {
	named := namedPlaces(paths)
	sideBySide, common := len(named) > 1 && areDifferentFolders(named), commonNames(paths)
	places := make([]place, len(paths))
	for i, p := range paths {
		places[i] = place{Path: p, index: i, depth: min(common, len(p.Names)-1)}
		if sideBySide {
			places[i].depth = p.Named - 1
		}
	}
	return places
}

// severalWereNamed is false of "class/ index.html", since a file that is no submission changes nothing.
func severalWereNamed(paths []Path) bool { return len(namedPlaces(paths)) > 1 }

// namedPlaces returns each path that the user has named, if it leads to a submission or an empty folder.
func namedPlaces(paths []Path) (named []place) {
	seen := map[string]bool{}
	for _, p := range paths {
		if whole := p.named(); p.Kind != Other && !seen[whole] {
			seen[whole] = true
			named = append(named, place{Path: p, depth: p.Named - 1})
		}
	}
	return named
}

func (p Path) named() string { return strings.Join(p.Names[:p.Named], "/") }

// areDifferentFolders reports whether the places are all folders, of different names, and none within another.
func areDifferentFolders(named []place) bool {
	stems, wholes := map[string]bool{}, map[string]bool{}
	for _, p := range named {
		if stems[p.stem()] || !p.isFolder() && !archive.IsZip(p.name()) {
			return false
		}
		stems[p.stem()], wholes[p.named()] = true, true
	}
	return !slices.ContainsFunc(named, func(p place) bool {
		for p.Named > 1 {
			p.Named--
			if wholes[p.named()] {
				return true
			}
		}
		return false
	})
}

// commonNames returns how many names all the named paths start with.
func commonNames(paths []Path) int {
	if len(paths) == 0 {
		return 0
	}
	first, common := paths[0].Names, paths[0].Named
	for _, p := range paths {
		same := 0
		for same < min(common, p.Named) && p.Names[same] == first[same] {
			same++
		}
		common = same
	}
	return common
}
