package cleanroom_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

// Load fails on any .out that is not the oracle's answer.
func replay(t *testing.T, dir string) {
	cases, err := corpus.Load(os.DirFS(dir))
	if err != nil || len(cases) == 0 {
		t.Fatalf("%d sound cases in %s: %v", len(cases), dir, err)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			if err := errors.Join(fastEqualsOracle(c.Room), allInvariants(c.Room)); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestCorpus(t *testing.T) { replay(t, "testdata/corpus") }

func TestFurtherCorpus(t *testing.T) {
	dir := os.Getenv("CLEANROOM_CORPUS")
	if dir == "" {
		t.Skip("CLEANROOM_CORPUS names no further folder of cases")
	}
	replay(t, dir)
}

func TestTheCorpusIsSmallAndHoldsOnlyPairs(t *testing.T) {
	cases := 0
	for range cleanroom.Corpus() {
		cases++
	}
	if files, err := os.ReadDir("testdata/corpus"); err != nil || cases > 140 || len(files) != 2*cases {
		t.Errorf("%d files for %d cases, want two each for at most 140: %v", len(files), cases, err)
	}
}

// Only what comes before the last cell is cleaned can change an answer.
func TestTheRecordsStandBeforeTheLastCellIsCleaned(t *testing.T) {
	records := map[string]int{"most-moves": 4950, "most-reverses": 3124, "most-turns": 16180, "longest-reverse": 46}
	for name, r := range cleanroom.Corpus() {
		_, goal, _ := strings.Cut(name, "record-")
		done, run, longest := map[oracle.Action]int{}, 0, 0
		var reached map[string]int
		oracle.Trace(r, func(s oracle.Step) {
			done[s.Action]++
			switch s.Action {
			case oracle.Reverse:
				run++
			case oracle.Clean:
				run, longest = 0, max(longest, run)
				reached = map[string]int{
					"most-moves": done[oracle.Forward] + done[oracle.Reverse], "most-reverses": done[oracle.Reverse],
					"most-turns": done[oracle.Turn], "longest-reverse": longest,
				}
			}
		})
		if reached[goal] < records[goal] {
			t.Errorf("%s reaches %d, want %d", name, reached[goal], records[goal])
		}
		delete(records, goal)
	}
	if len(records) > 0 {
		t.Errorf("no case for %v", records)
	}
}
