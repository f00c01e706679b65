package cleanroom_test

import (
	"bytes"
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// fuzzRooms seeds the fuzzer with what it is slow to find: the size limits,
// and sparse walls in a large room. testdata/fuzz holds further seeds.
func fuzzRooms(f *testing.F, p property) {
	f.Add([]byte{})
	f.Add([]byte{0, 47, 0, 20, 1})
	f.Add([]byte{47, 0, 20, 0, 2})
	f.Add([]byte{47, 47, 0, 0, 0})
	f.Add(append([]byte{47, 47, 30, 30, 3}, bytes.Repeat([]byte{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4}, 27)...))
	f.Fuzz(func(t *testing.T, data []byte) { p(t, gen.FromBytes(data)) })
}

func FuzzFastEqualsOracle(f *testing.F) { fuzzRooms(f, fastEqualsOracle) }

func FuzzInvariants(f *testing.F) {
	fuzzRooms(f, func(t rapid.TB, r room.Room) {
		for _, holds := range invariants {
			holds(t, r)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(room.Room{}.String()))
	f.Add([]byte("\ufeff예제 입력 1\r\n3,4\r\n1\t1\u00a00\r\n1111\r\n1001\r\n1111"))
	f.Add([]byte("3 4 1 2 3 111110011111"))
	f.Add([]byte("\xff\xfe3\x00 \x003\x00\n\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := room.Parse(bytes.NewReader(data))
		if err == nil {
			parseInvertsString(t, r)
		} else if fault, ok := errors.AsType[*room.ParseError](err); !ok || fault.Line < 1 {
			t.Fatalf("an error with no line: %v", err)
		}
		exact := err == nil && r.String() == string(data)
		if err := room.Validate(bytes.NewReader(data)); (err == nil) != exact {
			t.Fatalf("Validate says %v, but exact is %t", err, exact)
		}
	})
}
