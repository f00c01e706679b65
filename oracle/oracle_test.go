package oracle_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// The steps below are worked out from the statement, not from this package.
// The robot stands at the west end of two cells, facing south.
func TestEachStepCitesItsRule(t *testing.T) {
	r, err := room.Parse(strings.NewReader("3 4 1 1 2 1111 1001 1111"))
	if err != nil {
		t.Fatal(err)
	}
	for name, tt := range map[string]struct {
		trace func(room.Room, func(oracle.Step)) room.Result
		want  []string
	}{
		"first wording": {oracle.Trace, []string{
			"1 clean 1 south", "2.1 turn 1 east", "2.1 forward 2 east", "1 clean 2 east",
			"2.2 turn 2 north", "2.2 turn 2 west", "2.2 turn 2 south", "2.2 turn 2 east", "2.3 reverse 1 east",
			"2.2 turn 1 north", "2.2 turn 1 west", "2.2 turn 1 south", "2.2 turn 1 east", "2.4 stop 1 east",
		}},
		"2023 wording": {oracle.Trace2023, []string{
			"1 clean 1 south", "3 turn 1 east", "3 forward 2 east", "1 clean 2 east", "2 reverse 1 east", "2 stop 1 east",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			result := tt.trace(r, func(s oracle.Step) {
				got = append(got, fmt.Sprintf("%s %s %d %v", s.Rule, s.Action, s.Pose.Col, s.Pose.Heading))
				if len(got) > len(tt.want) { // or an endless walk would fill the memory
					t.Fatal(cmp.Diff(tt.want, got))
				}
			})
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Error(diff)
			}
			want := room.Result{Count: 2, Forward: 1, Reverse: 1, Final: room.Pose{Row: 1, Col: 1, Heading: room.East}}
			if result != want {
				t.Errorf("got %+v, want %+v", result, want)
			}
		})
	}
}

func TestOpenRoomIsCleanedWhole(t *testing.T) {
	r, err := room.Build(50, 50, room.Pose{Row: 1, Col: 1}, func(int, int) bool { return false })
	if err != nil {
		t.Fatal(err)
	}
	if first, second := oracle.Count(r), oracle.Trace2023(r, func(oracle.Step) {}).Count; first != 2304 || second != 2304 {
		t.Errorf("the wordings give %d and %d, want 2304", first, second)
	}
}

// The robot goes west, backs up once, goes east, and backs up to the west wall.
func TestMovesAreTheStartAndEachMoveAndEndWhenAsked(t *testing.T) {
	corridor, err := room.Parse(strings.NewReader("3 5 1 2 0 11111 10001 11111"))
	if err != nil {
		t.Fatal(err)
	}
	at := func(col int, h room.Heading) room.Pose { return room.Pose{Row: 1, Col: col, Heading: h} }
	want := []room.Pose{
		at(2, room.North), at(1, room.West), at(2, room.West), at(3, room.East), at(2, room.East), at(1, room.East),
	}
	for wanted := 1; wanted <= len(want)+1; wanted++ {
		var got []room.Pose
		for pose := range oracle.Moves(corridor) {
			got = append(got, pose)
			if len(got) == wanted {
				break
			}
		}
		if diff := cmp.Diff(want[:min(wanted, len(want))], got); diff != "" {
			t.Errorf("asked for %d (-want +got):\n%s", wanted, diff)
		}
	}
}
