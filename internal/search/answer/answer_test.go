package answer_test

import (
	"fmt"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

func TestEachPlaceIsRead(t *testing.T) {
	const prints, none = "at 1 2\n3\nat 4\n -5\r\nat 6", -1
	for _, c := range []struct {
		place  answer.Place
		output string
		want   int
	}{
		{answer.WholeOutput, "7\n", 7},
		{answer.WholeOutput, prints, none},
		{answer.AsFraction, "7.00\n", 7},
		{answer.AsFraction, "7.5", none},
		{answer.FirstNumber, prints, 1},
		{answer.FirstLoneNumber, prints, 3},
		{answer.LastLoneNumber, prints, -5},
		{answer.LastNumber, prints, 6},
		{answer.LastNumber, "no number", none},
		{answer.LastNumber, "at 99999999999999999999", none},
		{answer.AsCharacter, "\a\n", 7},
		{answer.AsCharacter, "ab", none},
		{answer.AsCharacter, "", none},
	} {
		got, ok := c.place.Read(judge.Outcome{Output: c.output})
		if !ok {
			got = none
		}
		if got != c.want {
			t.Errorf("place %d in %q: got %d, want %d", c.place, c.output, got, c.want)
		}
		if got, ok := c.place.Read(judge.Outcome{Output: c.output, Status: 1}); ok {
			t.Errorf("place %d in %q, before a crash: got %d, want no answer", c.place, c.output, got)
		}
	}
}

func TestThePlaceThatHoldsTheAnswerIsFound(t *testing.T) {
	for _, c := range []struct {
		why     string
		format  string // of the output, given the answer
		answers []int
		want    answer.Place
	}{
		{"no prints", "%d\n", []int{2, 3, 4}, answer.WholeOutput},
		{"a label", "1 answer: %d", []int{2, 3, 4}, answer.LastNumber},
		{"a grid below", "%d\n0\n0", []int{2, 3, 4}, answer.FirstLoneNumber},
		{"two answers may be chance", "1 answer: %d", []int{2, 3, 3}, answer.WholeOutput},
		{"any grid has a 1", "1 answer: %d", []int{1, 2, 3}, answer.WholeOutput},
		{"a wrong fraction", "9%d.0", []int{2}, answer.AsFraction},
		{"one wrong number on a line of its own", "at 1 1\n9%d", []int{2}, answer.LastLoneNumber},
		{"two such numbers", "1\n9%d", []int{2}, answer.WholeOutput},
	} {
		var trials []trial.Trial
		for _, n := range c.answers {
			trials = append(trials, trial.Trial{Want: n, Outcome: judge.Outcome{Output: fmt.Sprintf(c.format, n)}})
		}
		crashed := trial.Trial{Outcome: judge.Outcome{Output: "of no account", Status: 1}}
		if got := answer.Find(append(trials, crashed, trial.Trial{})); got != c.want {
			t.Errorf("%s: got place %d, want %d", c.why, got, c.want)
		}
	}
}
