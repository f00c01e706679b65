package diagnose

import (
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// whyUnnamed says why a program has no name.
func (e Evidence) whyUnnamed() message.Text {
	switch {
	case e.ruledOutTheRest():
		return message.NoKnownFault
	case !enoughHaveEnded(e.Trials):
		return message.TooFewEnded
	}
	return message.TooSlowToCompare
}

// observe says what was seen of a program for which there is no finding.
func observe(trials []trial.Trial) (said []message.Text) {
	const several = 10
	known := filter(trials, isKnown)
	failed := filter(known, trial.Trial.Failed)
	if len(failed) >= several && len(failed) == len(known) {
		said = append(said, message.FailsEverywhere(len(failed)))
	}
	if len(failed) > 0 && every(failed, answersThenFails) {
		said = append(said, message.AnswersThenFails)
	}
	if len(failed) >= several {
		first, _ := failed[0].Number()
		off := first - failed[0].Want
		if every(failed, func(t trial.Trial) bool { return t.Answers(t.Want + off) }) {
			said = append(said, message.AlwaysOffBy(len(failed), off))
		}
	}
	return said
}

func answersThenFails(t trial.Trial) bool {
	printed := judge.Outcome{Output: t.Output}
	return t.Failure() == judge.RuntimeError && printed.Answers(t.Want)
}
