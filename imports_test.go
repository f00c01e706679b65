package cleanroom_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/cleanroom-oracle/cleanroom/"

// docs/architecture.md gives the reasons for these rules. They are about what a package links, and not its tests.
func TestWhoMayImportWhom(t *testing.T) {
	core := []string{"./room", "./oracle", "./fast", "./gen/..."}
	public := append([]string{".", "./property"}, core...)
	for _, rule := range []struct {
		packages   []string
		neverReach []string
	}{
		{public, parts("code", "run", "class", "report")},
		{core, parts("base/message")},
		{[]string{"./internal/search/..."}, parts("explain", "code")},
		{[]string{"./internal/explain/..."}, parts("code", "run")},
		{[]string{"./cmd/cleanroom"}, []string{"testing", "pgregory.net/rapid", "github.com/google/go-cmp"}},
	} {
		for importer, reached := range dependencies(t, rule.packages) {
			for _, path := range reached {
				if slices.ContainsFunc(rule.neverReach, func(folder string) bool { return isIn(path, folder) }) {
					t.Errorf("%s reaches %s", importer, path)
				}
			}
		}
	}
}

// parts returns the import paths of some folders under internal.
func parts(names ...string) (paths []string) {
	for _, name := range names {
		paths = append(paths, module+"internal/"+name)
	}
	return paths
}

func isIn(path, folder string) bool { return strings.HasPrefix(path+"/", folder+"/") }

// dependencies returns all that each of some packages imports, directly or not.
func dependencies(t *testing.T, patterns []string) map[string][]string {
	t.Helper()
	list := exec.Command("go", append([]string{"list", "-f", `{{.ImportPath}} {{join .Deps " "}}`}, patterns...)...)
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil || len(out) == 0 {
		t.Fatalf("listing %v: got no package, and the error %v", patterns, err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		all[paths[0]] = paths[1:]
	}
	return all
}
