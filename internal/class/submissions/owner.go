package submissions

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/owner"
)

// findOwners sets the owner and the home of each item.
func findOwners(all []item, options Options) (choices []owner.Choice, err error) {
	paths := make([]owner.Path, len(all))
	for i, it := range all {
		paths[i] = owner.Path{Names: it.names, Named: it.named, Kind: it.ownerKind()}
	}
	if !options.Late && isClassWithoutSources(all) {
		paths[len(all)-1].Kind = owner.Other
	}

	var reading owner.Reading
	switch {
	case options.Student != nil:
		reading = owner.ReadBy(options.Student, paths, options.Late)
	case options.Late:
		reading = owner.ReadLate(paths)
	default:
		reading, choices = owner.Read(paths)
	}

	for i, o := range reading {
		it, path := &all[i], paths[i]
		if o.Student == "" && path.Kind == owner.Submission {
			return nil, message.At(it.path, message.NoStudentInPath)
		}
		if isStray := it.isNamed() && path.Kind == owner.Other; o.Student != "" && !isStray {
			it.owner, it.home = o, above(it.path, len(path.Names)-1-o.Depth)
		}
	}
	return choices, nil
}

// isClassWithoutSources reports whether the last item stands for the one folder that was named,
// and only says that none of the others is a solution. It is then no student.
func isClassWithoutSources(all []item) bool {
	if len(all) < 2 {
		return false
	}
	last := all[len(all)-1]
	return errors.Is(last.err, message.NoSources) && last.root == all[0].root
}

func (it item) ownerKind() owner.Kind {
	switch {
	case it.isFolder:
		return owner.EmptyFolder
	case errors.Is(it.err, message.UnknownExtension): // as class/* gives a README
		return owner.Other
	case it.kind <= code:
		return owner.Submission
	}
	return owner.Other
}

// above returns the folder that is some levels above a path.
func above(path string, levels int) string {
	return filepath.Join(path, strings.Repeat("../", levels))
}

// classFolders returns the folders that were searched and in which students lie.
func classFolders(all []item) (folders []string) {
	for _, it := range all {
		isBelowNamed := it.owner.Depth >= it.named
		if folder := filepath.Dir(it.home); it.kind == solution && isBelowNamed && !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}
