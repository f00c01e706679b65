package corpus_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/design"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/vary"
	"github.com/cleanroom-oracle/cleanroom/room"
)

var (
	update = flag.Bool("update", false, "write the corpus as it is designed")
	search = flag.Bool("search", false, "with -update, find the record walks again, in some ten minutes")
)

const builtInDir = "../../../testdata/corpus"

// Cases that have been added to the folder by hand have no number, and are left alone.
var number = regexp.MustCompile(`^\d\d-(.*)`)

func TestEveryCaseComesFromTheDesign(t *testing.T) {
	stored := slices.DeleteFunc(slices.Clone(corpus.BuiltIn()), func(c corpus.Case) bool { return !number.MatchString(c.Name) })
	designed := numbered(groups(forDecisions(stored), records(stored)))
	if *update {
		rewrite(t, stored, designed)
		return
	}
	slices.SortFunc(designed, func(a, b corpus.Case) int { return strings.Compare(a.Name, b.Name) })
	if !slices.Equal(stored, designed) {
		t.Errorf("the corpus is not as designed; -update rewrites it\n got %v\nwant %v", corpus.Names("", stored), corpus.Names("", designed))
	}
}

func unnumbered(c corpus.Case) string { return number.FindStringSubmatch(c.Name)[1] }

// forDecisions returns the rooms of the search for slips, after the one with the only start that allows no slip.
func forDecisions(stored []corpus.Case) []room.Room {
	rooms := []room.Room{{}}
	if *update {
		return append(rooms, design.ForSlips(slipsSeed)...)
	}
	for _, c := range stored {
		if name := unnumbered(c); strings.HasPrefix(name, "decisions-") && strings.HasSuffix(name, "-north") {
			rooms = append(rooms, c.Room)
		}
	}
	return rooms
}

const slipsSeed = 1

func TestTheSearchForSlipsFindsTheStoredRoomsAgain(t *testing.T) {
	testenv.Slow(t)
	stored := corpus.Rooms(corpus.BuiltIn())
	for _, r := range design.ForSlips(slipsSeed) {
		if !slices.Contains(stored, r) {
			t.Errorf("the corpus lacks %#v; -update rewrites it", r)
		}
	}
}

func records(stored []corpus.Case) (all []corpus.Case) {
	if *search {
		for _, e := range gen.Extremes(1, 40_000_000) {
			all = append(all, corpus.Case{Name: "record-" + e.Goal, Room: e.Room})
		}
		return all
	}
	for _, c := range stored {
		if name := unnumbered(c); strings.HasPrefix(name, "record-") {
			all = append(all, corpus.Case{Name: name, Room: c.Room})
		}
	}
	return all
}

// rewrite takes the answers from examples/right.py, never from the oracle that they vouch for.
func rewrite(t *testing.T, stored, designed []corpus.Case) {
	files := map[string]string{}
	for _, c := range designed {
		solve := exec.Command("python3", "../../../examples/right.py")
		solve.Stdin = strings.NewReader(c.Room.String())
		answer, err := solve.Output()
		if err != nil {
			t.Fatalf("%s: %v", c.Name, err)
		}
		files[c.Name+".in"], files[c.Name+".out"] = c.Room.String(), strings.TrimSpace(string(answer))+"\n"
	}
	var err error
	for _, c := range stored {
		err = errors.Join(err, os.Remove(filepath.Join(builtInDir, c.Name+".in")), os.Remove(filepath.Join(builtInDir, c.Name+".out")))
	}
	for name, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(builtInDir, name), []byte(content), 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
}

// numbered gives the cases of each group the group's number, and leaves out any room that an earlier case has.
func numbered(groups [][]corpus.Case) (cases []corpus.Case) {
	n := 0
	for _, group := range groups {
		before := len(cases)
		for _, c := range group {
			if !slices.Contains(corpus.Rooms(cases), c.Room) {
				cases = append(cases, corpus.Case{Name: fmt.Sprintf("%02d-%s", n, c.Name), Room: c.Room})
			}
		}
		if len(cases) > before {
			n++
		}
	}
	return cases
}

// groups returns the corpus in order: the cases that catch common bugs first. Each is a group
// of its own, but for those that hold the decisions. docs/corpus.md says what each is for.
func groups(forDecisions []room.Room, records []corpus.Case) (all [][]corpus.Case) {
	add := func(name string, r room.Room) { all = append(all, []corpus.Case{{Name: name, Room: r}}) }
	for _, c := range witnesses() {
		add(c.Name, c.Room)
	}
	// Next comes the commonest bug of all, recursion that goes too deep.
	add("open-25x25", open(25, 25, 1, 1, room.North))
	add("open-36x36", open(36, 36, 1, 1, room.North))
	add("open-50x50", open(50, 50, 1, 1, room.North))
	add("edge-one-cell", room.Room{})
	for h := range room.Heading(4) {
		corner := [][2]int{{48, 1}, {1, 1}, {1, 48}, {48, 48}}[h]
		add(fmt.Sprint("edge-corner-", h), open(50, 50, corner[0], corner[1], h))
		if h%2 == 0 {
			add(fmt.Sprint("edge-50x3-", h), open(50, 3, 48-47*int(h)/2, 1, h))
		} else {
			add(fmt.Sprint("edge-3x50-", h), open(3, 50, 1, 1+47*(int(h)/2), h))
		}
	}
	for _, shape := range gen.Shapes()[1:] {
		if shape == "boxed" { // these hold the boxed starts, and every other decision
			all = append(all, inEveryHeading(forDecisions))
		} else {
			add("shape-"+shape+"-small", longest(gen.Spec{Shape: shape, Rows: 9, Cols: 12}))
		}
		add("shape-"+shape+"-large", longest(gen.Spec{Shape: shape, Rows: 50, Cols: 49}))
	}
	for _, c := range records {
		add(c.Name, c.Room)
	}
	// A bug may wait for an extreme in one direction only.
	for _, c := range records {
		if c.Name == "record-most-moves" || c.Name == "record-longest-reverse" {
			for quarters, r := 1, c.Room.Rotate(); quarters < 4; quarters, r = quarters+1, r.Rotate() {
				add(fmt.Sprintf("turned-%s-%d", c.Name[len("record-"):], 90*quarters), r)
			}
		}
	}
	return all
}

// inEveryHeading names each room, in each of its four directions, by the heading in which the robot starts.
func inEveryHeading(rooms []room.Room) (cases []corpus.Case) {
	for i, r := range rooms {
		for _, r := range vary.InFourDirections([]room.Room{r}) {
			cases = append(cases, corpus.Case{Name: fmt.Sprintf("decisions-%02d-%v", i, r.Start().Heading), Room: r})
		}
	}
	return cases
}

// witnesses gives each form of the first faults, unless an earlier case catches it, a room of the least area that does.
// The rooms for the decisions catch every form too: these only let the commonest fall at once.
func witnesses() (cases []corpus.Case) {
	var small []room.Room
	for _, size := range [][2]int{{3, 3}, {3, 4}, {4, 3}, {3, 5}, {5, 3}, {4, 4}, {3, 6}, {6, 3}, {4, 5}, {5, 4}, {5, 5}} {
		small = slices.AppendSeq(small, gen.All(size[0], size[1]))
	}
	const most = 14
	for _, s := range fault.Singles() {
		if len(cases) < most && !slices.ContainsFunc(cases, func(c corpus.Case) bool { return s.FailsIn(c.Room) }) {
			cases = append(cases, corpus.Case{Name: "fault-" + s.Faults[0].ID, Room: small[slices.IndexFunc(small, s.FailsIn)]})
		}
	}
	return cases
}

func open(rows, cols, row, col int, h room.Heading) room.Room {
	r, err := room.Build(rows, cols, room.Pose{Row: row, Col: col, Heading: h}, func(int, int) bool { return false })
	if err != nil {
		panic(err)
	}
	return r
}

// longest returns the room with the longest walk among the first that spec gives.
func longest(spec gen.Spec) (best room.Room) {
	rooms, err := spec.Rooms(1)
	if err != nil {
		panic(err)
	}
	tried := 0
	for r := range rooms {
		if tried == 0 || fast.Run(r).Moves() > fast.Run(best).Moves() {
			best = r
		}
		tried++
		if tried == 1000 {
			break
		}
	}
	return best
}
