// Package submissions finds the solutions at some paths, on the disk or in zips, and says whose each is.
package submissions

import (
	"errors"
	"path/filepath"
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

	pasted *toolchain.File // in the place of a file
	file   entry
	sees   func(name string) bool // a file beside it; nil if it sees all
}

// File returns the solution at one path. The language may be nil, to go by the extension.
func File(path string, chosen *toolchain.Language) Solution {
	return named(open(path, chosen), chosen).solution()
}

func (it item) solution() Solution {
	return Solution{Name: it.path, Owner: it.judgeOwner(), Language: it.language, Err: it.err, file: it.entry}
}

// solutions returns those among some items. If they are private, each sees only the files of its own student.
func solutions(all []item, private bool) (list []Solution) {
	studentOf := map[string]string{} // by path
	for _, it := range all {
		studentOf[filepath.Clean(it.path)] = it.owner.Student
	}
	for _, it := range all {
		if it.kind != solution {
			continue
		}
		s := it.solution()
		if private {
			s.sees = func(name string) bool {
				return studentOf[filepath.Join(filepath.Dir(it.path), name)] == it.owner.Student
			}
		}
		list = append(list, s)
	}
	return list
}

// Command returns the solution that args start.
func Command(args []string) Solution {
	name := strings.Join(args, " ")
	return Solution{Name: name, Command: args, Owner: judge.Owner{Student: name}}
}

// Pasted returns the solution whose source has come from standard input.
func Pasted(raw []byte, language *toolchain.Language) Solution {
	const name = judge.StandardInput
	alone := func(func(string, []byte) bool) {}
	file := toolchain.File{Path: "solution" + language.Extensions[0], Raw: raw, Beside: alone}
	return Solution{Name: name, Owner: judge.Owner{Student: name}, Language: language, pasted: &file}
}

// IsPasted reports whether it is such a one.
func (s Solution) IsPasted() bool { return s.pasted != nil }

// IsMissing reports whether its path leads to nothing.
func (s Solution) IsMissing() bool { return errors.Is(s.Err, message.NoSuchFile) }

// Read returns the whole of its source file.
func (s Solution) Read() (toolchain.File, error) {
	if s.IsPasted() {
		return *s.pasted, nil
	}
	file, err := s.file.source()
	if err != nil || s.sees == nil {
		return file, err
	}
	all := file.Beside
	file.Beside = func(yield func(string, []byte) bool) {
		for name, raw := range all {
			if s.sees(name) && !yield(name, raw) {
				return
			}
		}
	}
	return file, nil
}

// PathInZip returns its path within the innermost zip that holds it, if any does.
func (s Solution) PathInZip() (path string, zipped bool) {
	if s.file.zipped == nil {
		return "", false
	}
	return s.file.zipped.Path, true
}
