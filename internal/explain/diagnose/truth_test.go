package diagnose

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// This file holds what must be true of every explanation, whatever the fault.

// A modelWatcher sees the walks of a model, as the logging copy sees those of a program.
type modelWatcher struct {
	*model
	rooms []room.Room
}

func (*modelWatcher) Watch() bool { return true }

func (w *modelWatcher) WatchAlso(rooms []room.Room, ask Ask) {
	for _, r := range rooms {
		if _, known := ask(r); known && !slices.Contains(w.rooms, r) {
			w.rooms = append(w.rooms, r)
		}
	}
}

func (w *modelWatcher) Scenes(answer.Place) (all []judge.Scene) {
	for _, r := range w.rooms {
		trace, scene := w.Trace(r), judge.NewScene(r, w.behaves(r))
		scene.Walk = &judge.Walk{Round: trace.Round}
		marked := map[judge.Cell]bool{}
		for _, t := range trace.Touches {
			t.Line, t.Cleans = 1, t.Cleans && t.In(r) && !marked[t.Cell]
			marked[t.Cell] = marked[t.Cell] || t.Cleans
			scene.Walk.Touches, scene.Walk.Course = append(scene.Walk.Touches, t), append(scene.Walk.Course, judge.Event{Touch: t})
		}
		end := rules.Ending{Endless: trace.Endless, Crashed: trace.Crashes, Printed: trace.Count, HasAnswer: true}
		rules.Depart(scene.Walk, scene.Due(), end)
		if len(trace.Touches) == 0 {
			scene.Walk = nil
		}
		all = append(all, scene)
	}
	return all
}

// explainedModel returns all that is said of a model, with the walks that were seen.
func explainedModel(m *model, watched bool) (Explanation, []judge.Scene) {
	r := fake.Program(m.behaves).Runner()
	if !watched {
		return Explain(gathered(r), nil), nil
	}
	failure := firstFailure(r)
	w := &modelWatcher{m, []room.Room{failure.Room, shape.Winding}}
	e := Gather(r, failure, Scope{Corpus: builtIn, Seed: 1}, w)
	seen := &Inspection{Scenes: w.Scenes(answer.WholeOutput), MayRead: true}
	return Explain(e, seen), seen.Scenes
}

// untruths returns each claim of an explanation that its own evidence, or the model, gives the lie to.
func untruths(m *model, x Explanation, scenes []judge.Scene) (found []string) {
	status := map[judge.RuleID]judge.Status{}
	for _, rule := range x.Rules {
		status[rule.ID] = rule.Status
		if rule.Text == message.Hidden && x.BrokenRules() == nil {
			found = append(found, fmt.Sprintf("%s is hidden by no fault", rule.ID))
		}
	}
	named := false
	for _, f := range x.Findings {
		i := slices.IndexFunc(fault.All, func(known fault.Fault) bool { return known.ID == f.ID })
		named = named || i >= 0
		if i >= 0 && (status[f.Rule] != judge.Broken || !slices.Contains(fault.All[i].CanBreak(), f.Rule)) {
			found = append(found, fmt.Sprintf("%s stands under %q, which is %s", f.ID, f.Rule, status[f.Rule]))
		}
	}
	for _, s := range scenes {
		printed, isNumber := s.Outcome.Number()
		walksRightly := s.Walk != nil && slices.Equal(s.Walk.Cleaned(), s.Due())
		if status[judge.Count] == judge.Kept && walksRightly && isNumber && printed != s.Want && trial.Area(s.Room) <= trial.Small {
			found = append(found, fmt.Sprintf("count is kept, though it is wrong after the right walk in %#v", s.Room))
		}
	}
	if status[judge.Size] == judge.Kept && !named && m.FailsIn(shape.LongWalk()) {
		found = append(found, "size is kept, though its longest walk is wrong and no fault accounts for that")
	}
	return found
}

func TestNothingFalseIsSaidOfAnyWrongRobot(t *testing.T) {
	for i := range fault.All {
		one, other := &fault.All[i], &fault.All[(7*i+3)%len(fault.All)]
		models := map[string]*model{one.ID: {fault.Forms(one)[0]}}
		if one.Combines(other) {
			models[one.ID+" "+other.ID] = &model{fault.Forms(one, other)[0]}
		}
		for name, m := range models {
			t.Run(name, func(t *testing.T) {
				if i > 1 { // the commonest come first
					testenv.Slow(t)
				}
				t.Parallel()
				for _, watched := range []bool{true, false} {
					x, scenes := explainedModel(m, watched)
					for _, untruth := range untruths(m, x, scenes) {
						t.Errorf("watched: %t: %s", watched, untruth)
					}
				}
			})
		}
	}
}

// summary gives each rule that is broken, with the names under it.
func summary(x Explanation) (text string) {
	for _, rule := range x.BrokenRules() {
		under := slices.DeleteFunc(slices.Clone(x.Findings), func(f judge.Finding) bool { return f.Rule != rule.ID })
		text += fmt.Sprintf("%s[%s]", rule.ID, ids(under))
	}
	return text
}

func TestANameIsGivenOnlyWithTheRuleThatItBreaks(t *testing.T) {
	for faults, want := range map[[2]string]string{
		// These two make up for each other in all but the first move, which is then no fault of turning.
		{"turns-right", "offsets-transposed"}: "start[]",
		// The second keeps the robot from showing the first in any room that isolates a rule.
		{"counts-clean-again", "extra-turn-before-reverse"}: "reverse[extra-turn-before-reverse]count[counts-clean-again]",
	} {
		t.Run(faults[0], func(t *testing.T) {
			t.Parallel()
			forms := fault.Forms(robot(faults[0]).Faults[0], robot(faults[1]).Faults[0])
			x, _ := explainedModel(&model{forms[min(1, len(forms)-1)]}, true)
			if got := summary(x); got != want || len(x.Findings) > 0 && x.Findings[0].Rule == "" {
				t.Errorf("got %s with %s, want %s", got, ids(x.Findings), want)
			}
		})
	}
}
