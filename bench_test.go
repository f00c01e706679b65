package cleanroom_test

import (
	"errors"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/property"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// BenchmarkForAll sets ForAll beside Check, with the same right solver in the same rooms.
// Each is given its best pass, since the two take turns on a machine that may be busy.
func BenchmarkForAll(b *testing.B) {
	sameResult := property.SameResult(fast.Run)
	for _, rooms := range []struct {
		name    string
		count   int
		options []cleanroom.Option
	}{
		{"generated", 5000, []cleanroom.Option{cleanroom.Cases(5000)}},
		{"exhaustive", 11_012, []cleanroom.Option{cleanroom.Cases(0), cleanroom.Exhaustive(5, 5)}},
	} {
		b.Run(rooms.name, func(b *testing.B) {
			check, forAll := time.Hour, time.Hour
			for b.Loop() {
				check = min(check, timed(b, func() error { return cleanroom.Check(fast.Count, rooms.options...) }))
				forAll = min(forAll, timed(b, func() error { return cleanroom.ForAll(sameResult, rooms.options...) }))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(forAll)/float64(rooms.count), "ns/room")
			b.ReportMetric(float64(forAll)/float64(check), "×Check")
		})
	}
}

// BenchmarkExhaustive sets Check beside the loop that one would write by hand,
// which catches no panic and no endless call.
func BenchmarkExhaustive(b *testing.B) {
	const rows, cols, rooms = 5, 6, 113_540
	byHand := func() error {
		for n := room.MinSize; n <= rows; n++ {
			for m := room.MinSize; m <= cols; m++ {
				for r := range gen.All(n, m) {
					if fast.Count(r) != oracle.Count(r) {
						return errors.New(r.String())
					}
				}
			}
		}
		return nil
	}
	byCheck := func() error { return cleanroom.Check(fast.Count, cleanroom.Cases(0), cleanroom.Exhaustive(rows, cols)) }

	loop, check := time.Hour, time.Hour
	for b.Loop() {
		loop = min(loop, timed(b, byHand))
		check = min(check, timed(b, byCheck))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(check)/rooms, "ns/room")
	b.ReportMetric(float64(check)/float64(loop), "×loop")
}

func timed(b *testing.B, search func() error) time.Duration {
	began := time.Now()
	if err := search(); err != nil {
		b.Fatal(err)
	}
	return time.Since(began)
}
