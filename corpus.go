package cleanroom

import (
	"embed"
	"io/fs"
	"iter"
	"sync"

	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/room"
)

//go:embed testdata/corpus
var embedded embed.FS

var builtIn = sync.OnceValue(func() []corpus.Case {
	dir, err := fs.Sub(embedded, "testdata/corpus")
	if err != nil {
		panic(err)
	}
	cases, err := corpus.Load(dir)
	if err != nil {
		panic("cleanroom: the built-in corpus is broken: " + err.Error())
	}
	return cases
})

// Corpus yields the name and the room of each built-in regression case, those
// that catch common bugs first. Later releases may add, rename or replace cases.
func Corpus() iter.Seq2[string, room.Room] {
	return func(yield func(string, room.Room) bool) {
		for _, c := range builtIn() {
			if !yield(c.Name, c.Room) {
				return
			}
		}
	}
}
