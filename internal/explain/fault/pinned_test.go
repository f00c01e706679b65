package fault

import (
	"flag"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var update = flag.Bool("update", false, "rewrite the golden file")

// Names are given by these predictions, so none may change by accident.
func TestEveryPredictionIsPinned(t *testing.T) {
	var got strings.Builder
	for _, text := range []string{
		"4 5 1 1 2 11111 10001 10001 11111",
		"6 5 4 1 1 11111 10001 10101 10001 10011 11111",
		"8 9 3 5 1 111111111 111101001 100000011 100010001 100000001 110010101 101010001 111111111",
	} {
		r := must.Get(room.Parse(strings.NewReader(text)))
		fmt.Fprintf(&got, "In the room %s\n", text)
		describeRobots(&got, r)
	}
	testenv.Golden(t, "testdata/predictions.txt", got.String(), *update)
}

// describeRobots writes a line for each form of each fault, and for each cap. A
// robot with habits gets one only if it does otherwise than the robot before it.
func describeRobots(w io.Writer, r room.Room) {
	forms, last := map[string]int{}, ""
	for _, s := range Singles() {
		id, does := s.Faults[0].ID, describe(s.Trace(r))
		if s.habits == 0 {
			forms[id]++
			fmt.Fprintf(w, "  %s %d: %s\n", id, forms[id], does)
		} else if does != last {
			fmt.Fprintf(w, "  %s %d, habits %04b: %s\n", id, forms[id], s.habits, does)
		}
		last = does
	}
	for _, unit := range Units {
		capped := Capped(Cap{unit, 12})
		fmt.Fprintf(w, "  12 %s: %s\n", unit, describe(capped.Trace(r)))
	}
}

func describe(trace Trace) string {
	words := []string{fmt.Sprintf("count %d, moves %d, depth %d,", trace.Count, trace.Moves, trace.Depth)}
	for _, trait := range []struct {
		name  string
		holds bool
	}{
		{"endless,", trace.Endless},
		{"strays,", trace.Strays},
		{"crashes,", trace.Crashes},
		{"in any order,", !trace.Ordered},
		{"loops,", len(trace.Stands) > 0},
	} {
		if trait.holds {
			words = append(words, trait.name)
		}
	}
	words = append(words, "cleans")
	for _, c := range trace.Cleaned() {
		words = append(words, fmt.Sprintf("%d%d", c.Row, c.Col))
	}
	return strings.Join(words, " ")
}
