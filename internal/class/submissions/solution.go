// Package submissions finds the solutions at some paths, on the disk or in zips, and says whose each is.
package submissions

import (
	"errors"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// A Solution is a source file, a command, or a path that could not be followed.
type Solution struct {
	Name     string
	Owner    judge.Owner
	Language *toolchain.Language // of a source file
	Command  []string
	Err      error // why it cannot be checked

	file entry
}

// File returns the solution at one path. The language may be nil, to go by the extension.
func File(path string, chosen *toolchain.Language) Solution { return named(open(path), chosen) }

// Command returns the solution that args start.
func Command(args []string) Solution {
	name := strings.Join(args, " ")
	return Solution{Name: name, Command: args, Owner: judge.Owner{Student: name}}
}

// IsMissing reports whether its path leads to nothing.
func (s Solution) IsMissing() bool { return errors.Is(s.Err, message.NoSuchFile) }

// Read returns the whole of its source file.
func (s Solution) Read() (toolchain.File, error) { return s.file.source() }

// PathInZip returns its path within the innermost zip that holds it, if any does.
func (s Solution) PathInZip() (path string, zipped bool) {
	if s.file.zipped == nil {
		return "", false
	}
	return s.file.zipped.Path, true
}
