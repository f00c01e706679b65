package trial

import (
	"fmt"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

func TestASlowdownIsToldFromALoop(t *testing.T) {
	const ms = time.Millisecond
	in := func(side byte, o judge.Outcome) Trial {
		return New(Attempt{Room: gen.FromBytes([]byte{side - 3, side - 3}), Fresh: true}, o)
	}
	passed := func(side byte, took time.Duration) Trial {
		t := in(side, judge.Outcome{Time: took})
		t.Output = fmt.Sprint(t.Want)
		return t
	}
	late := judge.Outcome{Exceeded: judge.Time, Deadline: time.Second}
	missed, start, half, long := in(50, late), passed(5, 0), passed(16, 50*ms), passed(23, 200*ms)

	if got, found := FindSlowdown(missed, []Trial{missed, start, half, long}); !found || got != (Slowdown{half, long}) {
		t.Errorf("got %+v and %t, want the rooms of 16 and 23", got, found)
	}
	for why, trials := range map[string][]Trial{
		"it is quick where it ends":         {missed, start, passed(16, 10*ms), passed(23, 40*ms)},
		"its time does not grow":            {missed, start, passed(16, 150*ms), long},
		"its time goes on starting":         {missed, passed(5, 900*ms), passed(16, 600*ms), passed(23, 690*ms)},
		"no walk is about half as long":     {missed, start, passed(22, 50*ms), long},
		"it is late in a small room":        {missed, in(6, late), start, half, long},
		"it is wrong as well":               {missed, in(30, judge.Outcome{}), start, half, long},
		"it has not passed any room":        {missed},
		"it is asleep, and not at its work": {in(50, judge.Outcome{Exceeded: judge.Sleep}), start, half, long},
	} {
		if got, found := FindSlowdown(trials[0], trials); found {
			t.Errorf("%s: got %+v, want no slowdown", why, got)
		}
	}
}
