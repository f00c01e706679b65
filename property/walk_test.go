package property_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/property"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestARightWalkPasses(t *testing.T) {
	if err := cleanroom.ForAll(property.SameWalk(simulator{}.walk), cleanroom.Cases(500)); err != nil {
		t.Error(err)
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
