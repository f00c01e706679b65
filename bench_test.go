package cleanroom_test

import (
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/property"
)

// BenchmarkForAll sets ForAll beside Check, with the same right solver in the same rooms.
// Each is given its best pass, since the two take turns on a machine that may be busy.
func BenchmarkForAll(b *testing.B) {
	for _, rooms := range []struct {
		name    string
		count   int
		options []cleanroom.Option
	}{
		{"generated", 5000, []cleanroom.Option{cleanroom.Cases(5000)}},
		{"exhaustive", 11_012, []cleanroom.Option{cleanroom.Cases(0), cleanroom.Exhaustive(5, 5)}},
	} {
		b.Run(rooms.name, func(b *testing.B) {
			timed := func(search func() error) time.Duration {
				began := time.Now()
				if err := search(); err != nil {
					b.Fatal(err)
				}
				return time.Since(began)
			}
			check, forAll := time.Hour, time.Hour
			for b.Loop() {
				check = min(check, timed(func() error { return cleanroom.Check(fast.Count, rooms.options...) }))
				forAll = min(forAll, timed(func() error { return cleanroom.ForAll(property.SameResult(fast.Run), rooms.options...) }))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(forAll)/float64(rooms.count), "ns/room")
			b.ReportMetric(float64(forAll)/float64(check), "×Check")
		})
	}
}
