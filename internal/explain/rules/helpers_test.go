package rules_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/watch"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/rules"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/shrink"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A program says what it does in a room, and how it walks there.
type program func(room.Room) (judge.Outcome, *judge.Walk)

// robot returns the program that is a robot of the model.
func robot(b fault.Robot) program {
	return func(r room.Room) (judge.Outcome, *judge.Walk) {
		trace := b.Trace(r)
		o := judge.Outcome{Output: fmt.Sprintln(trace.Count)}
		if trace.Endless {
			o = judge.Outcome{Exceeded: judge.Time}
		} else if trace.Crashes {
			o = judge.Outcome{Status: 1}
		}
		// As in a log, a cell is cleaned once, and only within the room.
		w, marked := &judge.Walk{Round: trace.Round}, map[judge.Cell]bool{}
		for _, t := range trace.Touches {
			t.Cleans = t.Cleans && t.In(r) && !marked[t.Cell]
			marked[t.Cell] = marked[t.Cell] || t.Cleans
			w.Touches, w.Course = append(w.Touches, t), append(w.Course, judge.Event{Touch: t})
		}
		rules.Depart(w, judge.NewScene(r, o).Due(), rules.Ending{Endless: trace.Endless, Crashed: trace.Crashes, Printed: trace.Count, HasAnswer: true})
		return o, w
	}
}

// with returns the robot that has some faults, each in its first form.
func with(ids ...string) program {
	var faults []*fault.Fault
	for _, id := range ids {
		faults = append(faults, &fault.All[slices.IndexFunc(fault.All, func(f fault.Fault) bool { return f.ID == id })])
	}
	return robot(fault.Forms(faults...)[0].Robot)
}

// except changes the outcome of a program in some rooms.
func (p program) except(in func(room.Room) bool, change func(judge.Outcome) judge.Outcome) program {
	return func(r room.Room) (judge.Outcome, *judge.Walk) {
		o, w := p(r)
		if in(r) {
			o = change(o)
		}
		return o, w
	}
}

func (p program) ask(r room.Room) (trial.Trial, bool) {
	o, _ := p(r)
	return trial.New(trial.Attempt{Room: r}, o), true
}

var searched = slices.Concat(slices.Collect(shrink.Tiniest()), corpus.Rooms(corpus.BuiltIn()))

// evidence returns that of the first room in which a program fails, of those given and then the usual ones.
func (p program) evidence(watched bool, first ...room.Room) rules.Evidence {
	e := rules.Evidence{Ask: p.ask, Answer: func(o judge.Outcome) (int, bool) {
		n, ok := o.Number()
		return n, ok && o.Ended()
	}}
	for _, r := range slices.Concat(first, searched) {
		e.Failure, _ = p.ask(r)
		if e.Failure.Failed() {
			break
		}
	}
	for _, r := range append(shape.Watched(), e.Failure.Room, watch.Room) {
		if o, w := p(r); watched {
			e.Scenes = append(e.Scenes, judge.NewScene(r, o))
			e.Scenes[len(e.Scenes)-1].Walk = w
		}
	}
	return e
}

// statuses returns a character for each rule in order: + if it is kept, X if broken, and ? if unseen.
func statuses(e rules.Evidence) string {
	found, _ := rules.Check(e)
	var b strings.Builder
	for _, f := range found {
		b.WriteString(map[judge.Status]string{judge.Kept: "+", judge.Broken: "X", judge.Unseen: "?"}[f.Status])
	}
	return b.String()
}

// told returns the first broken rule.
func told(e rules.Evidence) rules.Finding {
	found, _ := rules.Check(e)
	if i := slices.IndexFunc(found, func(f rules.Finding) bool { return f.Status == judge.Broken }); i >= 0 {
		return found[i]
	}
	return rules.Finding{}
}

var right = robot(fault.Right())

func everywhere(room.Room) bool { return true }

func crashing(judge.Outcome) judge.Outcome { return judge.Outcome{Status: 1} }

// printing puts an answer in the place of any @.
func printing(format string) func(judge.Outcome) judge.Outcome {
	return func(o judge.Outcome) judge.Outcome {
		return judge.Outcome{Output: strings.ReplaceAll(format, "@", o.Output)}
	}
}
