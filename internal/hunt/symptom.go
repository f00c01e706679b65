package hunt

import "strings"

// A Symptom is a diagnosis that is not a wrong robot with a name.
type Symptom struct {
	ID      string
	Message string // each blank stands for something measured
}

const blank = "___"

// The symptoms. The last two need the source, so package toolchain finds them.
var (
	RecursionDepth = Symptom{"recursion-depth", "Your program recurses too deeply: its stack overflows on walks of about ___ moves or more. " +
		"A walk can take some 5,000 moves, so use a loop or, in Python, call sys.setrecursionlimit(10**6)."}
	SeveralFit = Symptom{"several-faults-fit", "Your program behaves exactly like each of these robots, and no room tried tells them apart. ___"}
	StepCap    = Symptom{"step-cap", "Your program behaves exactly like a robot that gives up after about ___ ___. " +
		"Only rule 2.4 ends the walk: remove the bound on your loop."}
	SizeCap = Symptom{"size-cap", "Your program crashes exactly when the room has more than ___ rows or columns. " +
		"Make your arrays large enough for 50×50."}
	ExtraOutput = Symptom{"extra-output", "The answer is in there, but your program prints more than the answer. " +
		"Remove the debug prints, or send them to standard error."}
	NoOutput = Symptom{"no-output", "Your program prints nothing. " +
		"Print the count to standard output, on every path that ends the program."}
	NotReturned = Symptom{"result-not-returned", "Your program prints ___ instead of a number. " +
		"Some path through a function has no return: return the result of each recursive call."}
	IgnoresInput = Symptom{"ignores-input", "Your program prints ___ whatever the room. " +
		"Check that it reads the room from standard input."}
	Flaky = Symptom{"flaky", "Your program is flaky: the same room gave different results. " +
		"Look for uninitialised memory, an index out of bounds, randomness or a race."}
	AbsolutePath = Symptom{"absolute-path", "Your program opens ___, which the judge did not have. " +
		"Remove line ___ and read standard input."}
	MissingReturn = Symptom{"missing-return", "Your program fails under the judge's -O2 but not at -O0, and the function at line ___ can end without a return. " +
		"Return a value on every path, or make the function void."}
)

// Symptoms lists them all, for the manual.
var Symptoms = []Symptom{RecursionDepth, SeveralFit, StepCap, SizeCap, ExtraOutput, NoOutput, NotReturned, IgnoresInput, Flaky, AbsolutePath, MissingReturn}

// Says fills in what was measured.
func (s Symptom) Says(measured ...string) Finding {
	message := s.Message
	for _, value := range measured {
		message = strings.Replace(message, blank, value, 1)
	}
	return Finding{s.ID, message}
}
