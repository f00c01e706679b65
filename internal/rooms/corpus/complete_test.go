package corpus_test

import (
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
)

// These two tests prove the guarantees of docs/trust.md. They list the decisions
// and the slips from the rules, and run each slip against the oracle.

func TestTheCorpusHoldsEveryDecision(t *testing.T) {
	met := decision.MetIn(corpus.Rooms(corpus.BuiltIn())...)
	for _, d := range decision.All() {
		if !met[d] {
			t.Errorf("no walk holds %v", d)
		}
	}
}

func TestTheCorpusCatchesEverySlip(t *testing.T) {
	for _, slip := range decision.Missed(decision.Slips(), corpus.Rooms(corpus.BuiltIn())...) {
		t.Errorf("no case catches the slip %v", slip)
	}
}
