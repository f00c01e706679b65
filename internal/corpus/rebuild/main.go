// Rebuild writes testdata/corpus. Run it from the root of the repository:
//
//	go run ./internal/corpus/rebuild          # keep the records that are there
//	go run ./internal/corpus/rebuild -search  # find them again: about ten minutes
//
// The answers come from examples/right.py, never from the oracle that they vouch for.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
)

const (
	dir         = "testdata/corpus"
	recordSeed  = 1
	recordTries = 40_000_000
)

func main() {
	log.SetFlags(0)
	search := flag.Bool("search", false, "search for the record walks again")
	flag.Parse()
	if err := rebuild(*search); err != nil {
		log.Fatal(err)
	}
}

func rebuild(search bool) error {
	old, err := corpus.Load(os.DirFS(dir))
	if err != nil {
		return err
	}
	// Records, and cases that were added to the folder under other names, are kept.
	var records []corpus.Case
	var stale []string
	for _, c := range old {
		if _, name, numbered := strings.Cut(c.Name, "-"); numbered && strings.IndexByte(c.Name, '-') == 2 {
			stale = append(stale, c.Name)
			if strings.HasPrefix(name, "record-") && !search {
				records = append(records, corpus.Case{Name: name, Room: c.Room})
			}
		}
	}
	if search {
		for _, e := range gen.Extremes(recordSeed, recordTries) {
			log.Printf("%s: %d", e.Goal, e.Score)
			records = append(records, corpus.Case{Name: "record-" + e.Goal, Room: e.Room})
		}
	}

	files := map[string][]byte{}
	for i, c := range design(records) {
		solve := exec.Command("python3", "examples/right.py")
		solve.Stdin, solve.Stderr = strings.NewReader(c.Room.String()), os.Stderr
		answer, err := solve.Output()
		if err != nil {
			return fmt.Errorf("%s: %w", c.Name, err)
		}
		name := fmt.Sprintf("%02d-%s", i, c.Name)
		files[name+".in"], files[name+".out"] = []byte(c.Room.String()), bytes.ReplaceAll(answer, []byte("\r"), nil)
	}
	for _, name := range stale {
		for _, ext := range []string{".in", ".out"} {
			if err := os.Remove(filepath.Join(dir, name+ext)); err != nil {
				return err
			}
		}
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o666); err != nil {
			return err
		}
	}
	return nil
}
