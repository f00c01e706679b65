package check

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/toolchain"
)

// find returns the solutions at a path, or one that says why there are none.
// A chosen language holds for any file that is named, and within a folder for
// the files with its extensions.
func find(path string, chosen *toolchain.Language) []solution {
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		if found := walk(path, path, chosen); len(found) > 0 {
			return found
		}
		err = errors.New("this folder holds no source file of a known language")
	}
	s := solution{name: path, language: chosen, err: withoutPath(err)}
	if chosen == nil {
		s.language = toolchain.ByExtension(path)
	}
	if s.err == nil && s.language == nil {
		s.err = errors.New("the extension names no known language: use --lang, or give a command after --")
	}
	return []solution{s}
}

// clutter is the folders, beside hidden ones, that hold nobody's solution.
var clutter = []string{"node_modules", "site-packages", "__MACOSX"}

// walk is not [filepath.WalkDir], which would not enter a root that is a link.
func walk(root, dir string, chosen *toolchain.Language) (found []solution) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		found = append(found, solution{name: dir, err: withoutPath(err)})
	}
	for _, entry := range entries {
		path, language := filepath.Join(dir, entry.Name()), toolchain.ByExtension(entry.Name())
		if chosen != nil && chosen.Claims(path) {
			language = chosen
		}
		switch {
		case strings.HasPrefix(entry.Name(), ".") || slices.Contains(clutter, entry.Name()):
		case entry.IsDir():
			found = append(found, walk(root, path, chosen)...)
		case language != nil:
			found = append(found, solution{name: path, language: language, err: plainFileIn(root, path)})
		}
	}
	return found
}

// plainFileIn refuses a pipe, which would block, and a link out of the folder,
// by which a compile error could quote any file of the user's.
func plainFileIn(root, path string) error {
	realRoot, rootErr := realPath(root)
	target, err := realPath(path)
	if err != nil || rootErr != nil {
		return withoutPath(errors.Join(err, rootErr))
	}
	if rel, err := filepath.Rel(realRoot, target); err != nil || !filepath.IsLocal(rel) {
		return fmt.Errorf("this is a link to %s, outside the folder: name it on its own to check it", target)
	}
	if info, err := os.Stat(target); err != nil || !info.Mode().IsRegular() {
		return errors.New("this is not a plain file")
	}
	return nil
}

func realPath(path string) (string, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(abs)
}

// withoutPath drops from an error what the result already says.
func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
