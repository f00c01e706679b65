package file_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
)

func TestResolveFollowsLinksAsFarAsTheyLead(t *testing.T) {
	top := must.Get(filepath.EvalSymlinks(t.TempDir()))
	t.Chdir(top)
	err := errors.Join(
		os.MkdirAll("a/b", 0o700),
		os.Symlink("a/b", "down"),
		os.Symlink("down/new", "ahead"),
		os.Symlink(top+"/a/new", "whole"),
		os.Symlink("circle", "circle"),
		os.Symlink("spiral/x", "spiral"),
	)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		".":            "",
		"down":         "a/b",
		top + "/down/": "a/b",
		"down/..":      "a",
		"down/../new":  "a/new",
		"down/x/y":     "a/b/x/y",
		"ahead":        "a/b/new",
		"whole":        "a/new",
		"circle":       "circle",
		"spiral":       "spiral" + strings.Repeat("/x", 32),
	} {
		if got, want := file.Resolve(path), filepath.Join(top, want); got != want {
			t.Errorf("Resolve(%q) = %q, want %q", path, got, want)
		}
	}
}
