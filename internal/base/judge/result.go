package judge

import (
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Result is the judgement on one solution.
type Result struct {
	Solution string
	Owner
	Language string
	Source   string // kept only beside a counterexample
	Time     time.Duration

	Verdict  Verdict
	Cases    int // rooms tried, the failing one included
	Score    *Score
	Usage    Usage
	Warnings []message.Text

	Compiler *CompilerError // for a CompileError
	Reason   message.Text   // why it is NotChecked, or advice on a CompileError

	Counterexample *Counterexample
	Diagnosis
	Fix *Fix
}

// An Owner says whose a submission is. Its names are composed, and are no paths.
type Owner struct {
	Folder  string // as docs/class.md describes that column
	Student string // empty if it is nobody's
}

// Command is the language of a solution that is a command.
const Command = "command"

// StandardInput is the name of a solution whose source came from there.
const StandardInput = "-"

// IsAFile reports whether the solution's name is a path.
func (r Result) IsAFile() bool { return r.Language != Command && r.Solution != StandardInput }

// A Score says how many rooms of the corpus a solution passes.
type Score struct {
	Passed, Of int
	Failed     []FailedCase

	// Undecided names the rooms that were not given the full limit, and so have neither passed nor failed.
	Undecided    []string
	TimeToDecide time.Duration // that would be enough for them all
}

// A FailedCase is a room of the corpus that has cost a solution a mark.
type FailedCase struct {
	Name    string
	Verdict Verdict
}

// A Usage is the worst that a solution took in some runs. A figure that was not truly measured is 0.
type Usage struct {
	Runs          int
	Time          time.Duration // on a processor
	Memory        int64         // resident, in bytes
	OfLongestWalk bool          // the memory is known only of that run
}

// A CompilerError holds what a compiler said of a source.
type CompilerError struct {
	Log  string // its first errors
	Gist string // the one line of them that says most
	Line int
}

// A Counterexample is a room on which the solution fails.
type Counterexample struct {
	Scene
	Seed    uint64 // of the run
	Minimal bool   // every room of less area was tried, and passed
	Flaky   bool   // other runs on this room went otherwise
	Larger  *Scene // a room that shows more of the walk than this one
}

// A Diagnosis is what is known of a bug.
type Diagnosis struct {
	Rules        []Rule // one for each of RuleIDs
	CountsOnly   bool   // they were judged without the program's walk
	Findings     []Finding
	Suspects     []Suspect      // the likeliest to need an edit first
	Ties         [][]string     // the IDs of the other faults, or pairs, that behave just the same
	Observations []message.Text // what was seen, when nothing is found
}

// A Finding names a bug.
type Finding struct {
	ID    string
	Text  message.Text
	Lines []int  // of the source
	Rule  RuleID // of which it would be a cause, if any
}

// A Skipped is a file or a folder that may be a submission, but was not checked.
type Skipped struct {
	Path string
	Owner
	Reason message.Text
}

// FailingRooms returns the room of a counterexample, and then that of each broken rule.
func (r Result) FailingRooms() []room.Room {
	rooms := []room.Room{r.Counterexample.Room}
	for _, rule := range r.BrokenRules() {
		rooms = append(rooms, rule.Scene.Room)
	}
	return rooms
}
