package judge

// An Aspect is something in which two runs on one room may differ. Aspects can be joined with |.
type Aspect int

// The aspects. What a program has written by the time that it is stopped is left to chance, and is in none.
const (
	InEnding  Aspect = 1 << iota // whether it ran to its end and, if not, how it failed
	InPlace                      // the line at which it died
	InAnswer                     // the lone number that it printed before it ended, or whether a property held
	InOutput                     // all that it printed before it ended
	InAnyText                    // all that it wrote to either stream before it ended or died
)

// Differs reports whether two runs on one room differ in any of some aspects.
func (o Outcome) Differs(other Outcome, aspects Aspect) bool {
	return o.differences(other)&aspects != 0
}

func (o Outcome) differences(other Outcome) (found Aspect) {
	if o.Failure() != other.Failure() {
		found |= InEnding
	}
	// One more frame can make a stack overflow at another line.
	if o.Overflow != other.Overflow || !o.Overflow && o.Line != other.Line {
		found |= InPlace
	}
	bothEnded := o.Ended() && other.Ended()
	if bothEnded && o.answer() != other.answer() {
		found |= InAnswer
	}
	if bothEnded && o.Output != other.Output {
		found |= InOutput
	}
	neitherStopped := o.Failure() != TimeLimit && other.Failure() != TimeLimit
	if neitherStopped && (o.Output != other.Output || o.Stderr != other.Stderr) {
		found |= InAnyText
	}
	return found
}

// An answer is what a verdict goes by, once a run has ended.
type answer struct {
	number            int
	isNumber, refuted bool
}

func (o Outcome) answer() answer {
	if n, ok := o.Number(); ok {
		return answer{number: n, isNumber: true}
	}
	return answer{refuted: o.Err != nil}
}
