package audit_test

import (
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/audit"
	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/fault"
	"github.com/cleanroom-oracle/cleanroom/room"
)

func TestTheClosingRoomsCloseTheGap(t *testing.T) {
	reference, own := corpus.Rooms(corpus.BuiltIn()), []room.Room{{}}
	before := audit.Of(own, reference)
	if !slices.Contains(before.Caught, "start-counted-twice") || !slices.Contains(before.Missed, "turns-right") || len(before.Caught)+len(before.Missed) != len(fault.All) {
		t.Errorf("one cell catches %v and misses %v", before.Caught, before.Missed)
	}
	if want := (audit.Extreme{Name: "most-cells", Reached: 1, Record: 2304}); before.Extremes[0] != want {
		t.Errorf("got %+v, want %+v", before.Extremes[0], want)
	}
	for i, r := range before.Closing {
		if slices.Index(before.Closing, r) != i || i > len(reference)/3 {
			t.Fatalf("closing room %d is a repeat, or one too many", i)
		}
	}
	after := audit.Of(append(own, before.Closing...), reference)
	if after.Missed != nil || after.Closing != nil || slices.ContainsFunc(after.Extremes, func(e audit.Extreme) bool { return e.Reached != e.Record }) {
		t.Errorf("still %+v", after)
	}
}
