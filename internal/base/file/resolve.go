package file

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Resolve returns the whole path of a file, with no link in it. It follows links as far
// as they lead, even to a file that is yet to be made.
func Resolve(path string) string {
	r := resolver{linksLeft: 32}
	return r.resolve(absolute(path))
}

// absolute is not [filepath.Abs], which would misread a ".." after a link. Only Windows reads one that way.
func absolute(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	here, err := os.Getwd()
	if err != nil || runtime.GOOS == "windows" {
		abs, _ := filepath.Abs(path)
		return cmp.Or(abs, path)
	}
	return here + separator + path
}

const separator = string(filepath.Separator)

// A resolver counts the links that lead to no file, since they may go round in a circle.
type resolver struct{ linksLeft int }

func (r *resolver) resolve(path string) string {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	dir, name := filepath.Split(strings.TrimRight(path, separator))
	if dir == "" || name == "" {
		return filepath.Clean(path)
	}
	dir = r.resolve(dir)
	path = filepath.Join(dir, name)

	target, err := os.Readlink(path)
	if err != nil || r.linksLeft == 0 {
		return path
	}
	r.linksLeft--
	if !filepath.IsAbs(target) {
		target = dir + separator + target
	}
	return r.resolve(target)
}
