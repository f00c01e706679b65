package cleanroom_test

import (
	"bytes"
	"errors"
	"testing"

	"github.com/cleanroom-oracle/cleanroom"
	"github.com/cleanroom-oracle/cleanroom/fast"
	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// FuzzPlain is how a room is fuzzed, with nothing hidden. Any bytes stand for a valid room, so no input is wasted.
func FuzzPlain(f *testing.F) {
	for _, r := range cleanroom.Corpus() {
		f.Add(gen.ToBytes(r))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r := gen.FromBytes(data)
		if got, want := fast.Run(r), oracle.Run(r); got != want {
			t.Fatalf("the engine gives %+v, and the oracle %+v, in\n%v", got, want, r)
		}
	})
}

// FuzzAll does the same for any property. It also draws rare rooms, such as long walks, and shrinks one that fails.

func FuzzFastEqualsOracle(f *testing.F) { cleanroom.FuzzAll(f, fastEqualsOracle) }

func FuzzInvariants(f *testing.F) { cleanroom.FuzzAll(f, allInvariants) }

func FuzzParse(f *testing.F) {
	f.Add([]byte(room.Room{}.String()))
	f.Add([]byte("\ufeff예제 입력 1\r\n3,4\r\n1\t1\u00a00\r\n1111\r\n1001\r\n1111"))
	f.Add([]byte("3 4 1 2 3 111110011111"))
	f.Add([]byte("\xff\xfe3\x00 \x003\x00\n\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := room.Parse(bytes.NewReader(data))
		if err == nil {
			if err := parseInvertsString(r); err != nil {
				t.Fatal(err)
			}
		} else if fault, ok := errors.AsType[*room.ParseError](err); !ok || fault.Line < 1 {
			t.Fatalf("an error with no line: %v", err)
		}
		exact := err == nil && r.String() == string(data)
		if err := room.Validate(bytes.NewReader(data)); (err == nil) != exact {
			t.Fatalf("Validate says %v, but exact is %t", err, exact)
		}
	})
}
