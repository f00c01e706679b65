package property_test

import (
	"regexp"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/property"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestEachFieldOfAResultIsCompared(t *testing.T) {
	corridor := parse("3 5 1 2 0 11111 10001 11111")
	if err := property.SameResult(fast.Run)(corridor); err != nil {
		t.Error(err)
	}
	for line, spoil := range map[string]func(*room.Result){
		`Count:\s+4`:      func(r *room.Result) { r.Count++ },
		`Forward:\s+3`:    func(r *room.Result) { r.Forward++ },
		`Reverse:\s+4`:    func(r *room.Result) { r.Reverse++ },
		`Col:\s+0`:        func(r *room.Result) { r.Final = r.Final.Behind() },
		`Heading:.*north`: func(r *room.Result) { r.Final = r.Final.Left() },
	} {
		err := property.SameResult(func(r room.Room) room.Result {
			result := fast.Run(r)
			spoil(&result)
			return result
		})(corridor)
		if err == nil || !regexp.MustCompile(`(?m)^\+.*`+line).MatchString(err.Error()) {
			t.Errorf("got %v, want an added line with %s", err, line)
		}
	}
}
