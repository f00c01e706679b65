package corpus

import (
	"io/fs"
	"sync"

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
