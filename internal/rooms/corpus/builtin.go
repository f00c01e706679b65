package corpus

import (
	"io/fs"
	"strings"
	"sync"

	"github.com/cleanroom-oracle/cleanroom/room"
	"github.com/cleanroom-oracle/cleanroom/testdata"
)

// BuiltIn returns the cases in testdata/corpus, which the caller must not change.
var BuiltIn = sync.OnceValue(func() []Case {
	dir, _ := fs.Sub(testdata.Corpus, "corpus") // which fails only for a malformed path
	cases, err := Load(dir)
	if err != nil {
		panic("cleanroom: the built-in corpus is broken: " + err.Error())
	}
	return cases
})

// ForDecisions returns the small rooms of the built-in cases that were designed to catch every slip.
func ForDecisions() (rooms []room.Room) {
	for _, c := range BuiltIn() {
		if strings.Contains(c.Name, "-decisions-") {
			rooms = append(rooms, c.Room)
		}
	}
	return rooms
}
