package diagnose

import (
	"context"
	"iter"
	"slices"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/shape"
	"github.com/cleanroom-oracle/cleanroom/internal/search/answer"
	"github.com/cleanroom-oracle/cleanroom/internal/search/fake"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A function is a fake program that can be run no more once it has been late.
type function struct {
	program fake.Program
	stuck   bool
}

var _ trial.Function = (*function)(nil)

func (*function) Cost() time.Duration { return time.Microsecond }

func (f *function) Run(_ context.Context, run judge.Run) (judge.Outcome, error) {
	if f.stuck {
		return judge.Outcome{}, trial.ErrStuck
	}
	o := f.program(run.Room)
	f.stuck = o.Exceeded != ""
	return o, nil
}

func (*function) RunEach(iter.Seq[room.Room], time.Duration, trial.Receiver) error {
	panic("only a search runs rooms in this way")
}

func runnerOfFunction(p fake.Program) *trial.Runner {
	cfg := trial.Config{Fresh: &function{program: p}, Limit: time.Second, Jobs: 1}
	return trial.NewRunner(context.Background(), cfg)
}

// loopingForms returns the first form of each fault that loops in some room of the corpus.
func loopingForms() (all []*model) {
	for i := range fault.All {
		forms := fault.Forms(&fault.All[i])
		first := slices.IndexFunc(forms, func(s fault.Suspect) bool {
			return slices.ContainsFunc(builtIn, func(r room.Room) bool { return s.Predict(r).Endless })
		})
		if first >= 0 {
			all = append(all, &model{forms[first]})
		}
	}
	return all
}

// namesOrLists reports whether an explanation gives the fault's name, or has it among several that fit.
func namesOrLists(x Explanation, id string) bool {
	isListed := slices.ContainsFunc(x.Ties, func(ids []string) bool { return slices.Equal(ids, []string{id}) })
	return ids(x.Findings) == id || ids(x.Findings) == SeveralFit && isListed
}

func TestAFunctionThatNeverReturnsIsGivenItsFaultOrAListWithIt(t *testing.T) {
	for _, m := range loopingForms() {
		id := m.Faults[0].ID
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			if got := Explain(gathered(runnerOfFunction(m.behaves)), nil); !namesOrLists(got, id) {
				t.Errorf("got %q with the ties %v", ids(got.Findings), got.Ties)
			}
		})
	}
}

func TestTheRoomsInWhichAFunctionWouldLoopComeLast(t *testing.T) {
	for _, m := range loopingForms() {
		id := m.Faults[0].ID
		if id != "one-turn-only" && id != "extra-turn-before-reverse" {
			continue
		}
		e := gathered(runnerOfFunction(m.behaves))
		last := e.Trials[len(e.Trials)-1]
		if got := ids(Explain(e, nil).Findings); got != id || last.Exceeded == "" || last.Area() > trial.Small {
			t.Errorf("got %q, and last %+v; want %q, and last a small room in which it loops", got, last, id)
		}
	}
}

func TestAFewRoomsAreTooFewToNameAFunctionThatIsStuck(t *testing.T) {
	m, rooms := robot("turns-right"), slices.Concat(builtIn, shape.All())
	for n, want := range map[int]string{99: SeveralFit, 100: "turns-right"} {
		e := Evidence{stuck: true, lineup: lineup{m.Suspect}, Trials: fake.Program(m.behaves).On(rooms[:n]...)}
		if got := ids(e.name([]judge.Scene{{Room: corridor}}, answer.WholeOutput).findings); got != want {
			t.Errorf("after %d rooms: got %q, want %q", n, got, want)
		}
	}
}

func TestOneLoopInALargerRoomIsComparedWithNothing(t *testing.T) {
	r := runnerOfFunction(fake.Always(fake.Late))
	failure, _ := r.Once(trial.Attempt{Room: open(9, 9), Fresh: true})
	if got := Explain(Gather(r, failure, Scope{Corpus: builtIn}, nil), nil); got.Findings != nil {
		t.Errorf("got %q, want no finding", ids(got.Findings))
	}
}

func TestAFunctionThatGivesUpIsLikeARobotThatLoops(t *testing.T) {
	looping := robot("reverses-on-the-spot")
	for gaveUp, want := range map[bool]string{true: SeveralFit, false: ""} {
		capped := func(r room.Room) judge.Outcome {
			if looping.Predict(r).Endless {
				return judge.Outcome{Status: 2, GaveUp: gaveUp}
			}
			return looping.behaves(r)
		}
		if got := Explain(gathered(runnerOfFunction(capped)), nil); ids(got.Findings) != want {
			t.Errorf("with GaveUp %t: got %q, want %q", gaveUp, ids(got.Findings), want)
		}
	}
}

func TestTheSizeOfARoomThatCouldNotBeShrunkIsNotBlamed(t *testing.T) {
	large := open(30, 30)
	r := runnerOfFunction(fake.Unless(func(in room.Room) bool { return in == large }, fake.Always(fake.Late)))
	r.TryAll(trial.NewMeter(trial.Prove), trial.Fresh(shape.All(), 1, trial.Full))
	failure, _ := r.Once(trial.Attempt{Room: large, Fresh: true})
	if got := Explain(Gather(r, failure, Scope{Corpus: builtIn}, nil), nil); got.BrokenRules() != nil {
		t.Errorf("got %+v, want no broken rule", got.BrokenRules())
	}
}
