package property_test

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/property"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestARightWalkPasses(t *testing.T) {
	moves := func(r room.Room) iter.Seq[room.Pose] { return slices.Values(simulator{}.walk(r)) }
	for _, holds := range []func(room.Room) error{property.SameWalk(simulator{}.walk), property.SameMoves(moves)} {
		if err := cleanroom.ForAll(holds, cleanroom.Cases(500)); err != nil {
			t.Error(err)
		}
	}
}

func TestAWalkIsReportedAtItsFirstWrongPoseWithTheRuleThatWasDue(t *testing.T) {
	corridor := parse("3 5 1 2 0 11111 10001 11111")
	for _, tt := range []struct {
		simulator
		pose, rule string
	}{
		{simulator{omitsStart: true}, "pose 0: got (1, 1) facing west, want (1, 2) facing north", `Rule "start" (1) is due`},
		{simulator{turnsRight: true}, "pose 1: got (1, 3) facing east, want (1, 1) facing west", `At (1, 2) facing north, rule "turn" (2.1) is due`},
		{simulator{logsTurns: true}, "pose 1: got (1, 2) facing west, want (1, 1) facing west", `At (1, 2) facing north, rule "turn" (2.1) is due`},
		{simulator{neverReverses: true}, "pose 2: got no more poses, want (1, 2) facing west", `At (1, 1) facing west, rule "reverse" (2.3) is due`},
		{simulator{logsLastStep: true}, "pose 6: got (1, 0) facing east, want no more poses", `At (1, 1) facing east, rule "stop" (2.4) is due`},
	} {
		err := property.SameWalk(tt.walk)(corridor)
		if want := "the walks part at " + tt.pose + "\n" + tt.rule; !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%+v: got\n%v\nwant\n%s", tt.simulator, err, want)
		}
	}
}

func TestTheSideOfTheDirtIsNamed(t *testing.T) {
	staysPut := property.SameWalk(func(r room.Room) []room.Pose { return []room.Pose{r.Start()} })
	for heading, side := range []string{"on the right", "ahead", "on the left", "behind"} {
		err := staysPut(parse(fmt.Sprintf("3 4 1 1 %d 1111 1001 1111", heading)))
		if !strings.Contains(fmt.Sprint(err), "first finds dirt "+side+",") {
			t.Errorf("facing %v: got %v", room.Heading(heading), err)
		}
	}
}

func TestOnlyAShortRestOfTheWalkIsGivenAsADiff(t *testing.T) {
	long := parse("3 40 1 1 1 " + strings.Repeat("1", 41) + strings.Repeat("0", 38) + strings.Repeat("1", 41))
	late, early := property.SameWalk(simulator{logsLastStep: true}.walk)(long), property.SameWalk(simulator{omitsStart: true}.walk)(long)
	if text := fmt.Sprint(late); !strings.Contains(text, `"(1, 0) facing east"`) || strings.Contains(text, "(1, 2)") {
		t.Errorf("got %v, want a diff of the last pose alone", late)
	}
	if strings.Count(fmt.Sprint(early), "\n") != 1 {
		t.Errorf("got %v, want two lines", early)
	}
}

// pacing returns a walk that is right but never ends: where it should stop, it starts again. It counts its poses.
func pacing(poses *int, heedsYield bool) func(room.Room) iter.Seq[room.Pose] {
	return func(r room.Room) iter.Seq[room.Pose] {
		return func(yield func(room.Pose) bool) {
			for *poses < 1_000_000 { // so that this test ends, whatever happens
				for pose := range oracle.Moves(r) {
					*poses++
					if !yield(pose) && heedsYield {
						return
					}
				}
			}
		}
	}
}

func TestAnEndlessWalkIsEndedAtItsFirstWrongPose(t *testing.T) {
	corridor := parse("3 5 1 2 0 11111 10001 11111")
	const want = "the walks part at pose 6: got (1, 2) facing north, want no more poses\n" +
		`At (1, 1) facing east, rule "stop" (2.4) is due: no neighbour is dirty and a wall is behind, so the walk ends.`
	for heedsYield, wantPoses := range map[bool]int{true: 7, false: 8} {
		poses := 0
		err := property.SameMoves(pacing(&poses, heedsYield))(corridor)
		if fmt.Sprint(err) != want || poses != wantPoses {
			t.Errorf("heeding yield is %t: after %d poses, got\n%v\nwant, after %d,\n%s",
				heedsYield, poses, err, wantPoses, want)
		}
	}
}

func TestAPanicBeforeAnyWrongPoseIsNotSwallowed(t *testing.T) {
	defer func() {
		if got := recover(); got != "lost" {
			t.Errorf("got the panic %v, want the walk's own", got)
		}
	}()
	property.SameMoves(func(r room.Room) iter.Seq[room.Pose] {
		return func(yield func(room.Pose) bool) {
			yield(r.Start())
			panic("lost")
		}
	})(room.Room{})
}
