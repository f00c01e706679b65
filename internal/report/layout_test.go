package report_test

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/report/reporttest"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// ofOneFault returns results that each break one rule, in rooms of all sizes: in the failing room, or in another.
func ofOneFault() (all []judge.Result) {
	for r := range gen.Rooms(1) {
		i := len(all)
		if i == 4*len(fault.All) {
			break
		}
		id := fault.All[i%len(fault.All)].ID
		failure, scene := reporttest.Failing("a.py", id, r), reporttest.Failing("", id, reporttest.Small).Counterexample.Scene
		if i%2 == 0 {
			scene = failure.Counterexample.Scene
		}
		failure = reporttest.Breaking(failure, judge.Reverse, scene)
		if i%5 == 0 { // the most that one fault is told with
			failure.Warnings, failure.Counterexample.Outcome = []message.Text{message.RefusesFile}, judge.Outcome{Status: 1, Line: 2, Stderr: "Error"}
			failure.Suspects[0].Why = message.TurnsRound
		}
		if i%3 == 0 {
			failure = reporttest.Mended(failure, "look(n)", "look(m)")
		}
		all = append(all, failure)
	}
	return all
}

func TestOneFaultFitsOneScreenInEitherLanguage(t *testing.T) {
	for _, r := range ofOneFault() {
		rep := reporttest.Of(r)
		for _, rep.Locale = range []message.Locale{message.English, message.Korean} {
			startOfPatch := message.PassesWithEdit(501).In(rep.Locale)[:20]
			text, _, _ := strings.Cut(wholeText(t, rep), startOfPatch)
			if lines := strings.Count(text, "\n"); lines > 30 {
				t.Fatalf("got %d lines, want at most 30:\n%s", lines, text)
			}
		}
	}
}

func indented(r room.Room) string { return "  " + strings.ReplaceAll(r.String(), "\n", "\n  ") }

func TestARoomIsPrintedOnceOrItsSizeAndTheWayToGetItAre(t *testing.T) {
	printed := 0
	for _, r := range ofOneFault() {
		text, failing := wholeText(t, reporttest.Of(r)), r.Counterexample.Room
		times := strings.Count(text, strings.TrimSpace(indented(failing)))
		isLarge, isFetched := !report.IsPrintable(failing), strings.Contains(text, "--save rooms")
		if times > 1 || times == 1 && isLarge || isFetched != isLarge || strings.Contains(text, "room below") != (times == 1) {
			t.Fatalf("a room of %d×%d is printed %d times in:\n%s", failing.Rows(), failing.Cols(), times, text)
		}
		printed += times
	}
	if printed == 0 {
		t.Error("no room was printed")
	}
}

func TestTwoWalksAreDrawnOnlyWhereTheyDiffer(t *testing.T) {
	for id, want := range map[string]bool{"never-reverses": true, "counts-clean-again": false} {
		r := reporttest.Failing("a.py", id, reporttest.Corridor)
		text := wholeText(t, reporttest.Of(reporttest.Breaking(r, judge.Count, r.Counterexample.Scene)))
		if got := strings.Contains(text, "The rules   Your robot"); got != want {
			t.Errorf("%s: two walks are drawn: %t, want %t:\n%s", id, got, want, text)
		}
	}
}

func TestThePatchsLineIsTheFirstInEveryFormat(t *testing.T) {
	r := reporttest.Failing("a.py", "never-reverses", reporttest.Corridor)
	r = reporttest.Mended(reporttest.Breaking(r, judge.Reverse, r.Counterexample.Scene), "look(n)", "look(m)")
	r.Suspects, r.Fix.Edits = []judge.Suspect{{Place: judge.Place{Line: 1}, Rule: judge.Reverse}}, r.Fix.Edits[1:]
	rep := reporttest.Of(r)

	const want = "The line to edit:\n     2 | mark()\n         A statement is missing after line 2.\n"
	if text := wholeText(t, rep); !strings.Contains(text, want) || strings.Contains(text, "to look at") {
		t.Errorf("want %q, and no suspect, in:\n%s", want, text)
	}
	annotation := render(t, func(w io.Writer) error { return rep.Annotations(w, strings.TrimSpace) })
	if !strings.HasPrefix(annotation, "::error file=a.py,line=2,") {
		t.Errorf("got %q, want line 2", annotation)
	}
	var got struct {
		Results []struct {
			Line   int
			Places []struct{ Missing string }
			Rules  []struct{ Lines []int }
		}
	}
	if err := json.Unmarshal([]byte(render(t, rep.JSON)), &got); err != nil {
		t.Fatal(err)
	}
	if first := got.Results[0]; first.Line != 2 || first.Places[0].Missing != "after" || first.Rules[2].Lines[0] != 2 {
		t.Errorf("got %+v, want the gap after line 2", first)
	}
}
