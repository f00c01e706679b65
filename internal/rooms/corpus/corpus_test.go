package corpus_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestLoadNamesEachBrokenPairAndKeepsTheRest(t *testing.T) {
	files, one := fstest.MapFS{}, room.Room{}.String()
	for name, content := range map[string]string{
		"plain.in": one, "plain.out": "1\n",
		"windows.in": one, "windows.out": "\xff\xfe1\x00\r\x00\n\x00",
		"data/secret/icpc.in": one, "data/secret/icpc.ans": "1\n", "data/a.out": "", ".git/x.in": "",
		"README.md": "", "._plain.in": "",
		"alone.in": one, "orphan.out": "1",
		"lie.in": one, "lie.out": "2\n",
		"torn.in": "3 3\n1 1 0\n1 1 1\n", "torn.out": "1\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	cases, err := corpus.Load(files)
	if len(cases) != 3 || cases[0].Name != "data/secret/icpc" || cases[1].Name != "plain" || cases[2].Name != "windows" || err == nil {
		t.Fatalf("got %v and %v", cases, err)
	}
	lines := strings.Split(err.Error(), "\n")
	for i, want := range []string{"alone.in: there is no alone.out", `lie.out: it holds "2", but the oracle's answer is 1`, "orphan.out:", "torn.in: line"} {
		if len(lines) != 4 || !strings.HasPrefix(lines[i], want) {
			t.Errorf("want %q in:\n%v", want, err)
		}
	}
}

func TestSaveNeitherDuplicatesNorOverwrites(t *testing.T) {
	dir := t.TempDir()
	save := func(wantFiles int) string {
		t.Helper()
		paths, err := corpus.Save(dir, room.Room{}, room.Room{})
		if files, _ := os.ReadDir(dir); err != nil || len(files) != wantFiles {
			t.Fatalf("got %v and %v, want %d files", err, files, wantFiles)
		}
		return paths[0]
	}
	first := save(2)
	save(2)
	if err := os.WriteFile(first, []byte("edited"), 0o600); err != nil {
		t.Fatal(err)
	}
	save(4)
	if kept, _ := os.ReadFile(first); string(kept) != "edited" {
		t.Errorf("the edited case now holds %q", kept)
	}
}

func TestWriteLeavesNoHalfOfAPair(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.in"), []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := corpus.Write(dir, corpus.Case{Name: "a"})
	if files, _ := os.ReadDir(dir); !errors.Is(err, fs.ErrExist) || len(files) != 1 {
		t.Errorf("got %v and %v", err, files)
	}
}

func TestSaveFindsARoomUnderAnyName(t *testing.T) {
	dir, other := t.TempDir(), gen.FromBytes([]byte{1, 1})
	err := corpus.Write(dir, corpus.Case{Name: "mine"})
	paths, saveErr := corpus.Save(dir, room.Room{}, other)
	if err := errors.Join(err, saveErr); err != nil || filepath.Base(paths[0]) != "mine.in" || !strings.HasPrefix(filepath.Base(paths[1]), "4x4-") {
		t.Errorf("got %v and %v", paths, err)
	}
}
