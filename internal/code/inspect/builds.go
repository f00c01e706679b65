package inspect

import (
	"errors"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/search/trial"
)

// otherBuilds holds what they did in the failing room. Each trial is nil if it was not run.
type otherBuilds struct {
	withoutPath, withoutOutputFile *pathTrial
	unoptimised, sanitized, zeroed *trial.Trial
	sanitizedFurther               *trial.Trial // in a room with a longer walk
	noSanitizers                   bool         // the language has them, and this machine could not build with them
}

// A rerunner gives the failing room to other builds.
type rerunner struct {
	rebuilder
	program trial.Config
	failure trial.Trial
	otherBuilds
}

// rerun returns what a solution does in the failing room, or nil if that cannot be had.
func (r *rerunner) rerun(s judge.Solution) *trial.Trial {
	deadline := 500 * time.Millisecond
	if r.failure.Failure() != judge.TimeLimit {
		deadline += 500*time.Millisecond + 3*r.failure.Time
	}
	return r.try(s, r.failure.Attempt, min(deadline, r.program.Limit))
}

// rerunBuilt is rerun for a new build.
func (r *rerunner) rerunBuilt(how source.Build, edits ...source.Edit) *trial.Trial {
	s, _ := r.build(how, edits...) // one that cannot be had shows nothing
	return r.rerun(s)
}

// firstFew returns as many of a source's paths as are worth a build each.
func firstFew(paths []source.Token) []source.Token { return paths[:min(len(paths), 3)] }

func replacing(path source.Token, with string) source.Edit {
	return source.Edit{Start: path.Start, End: path.End, Text: with}
}

// tryWithoutPaths puts standard input in the place of each absolute path, until that changes something.
func (r *rerunner) tryWithoutPaths() {
	for _, path := range firstFew(r.source.AbsolutePaths) {
		edited := r.rerunBuilt(asJudged, replacing(path, "/dev/stdin"))
		r.withoutPath = &pathTrial{path: path, edited: edited, control: r.rerun(r.program.Fresh)}
		if absolutePath(r.failure, r.withoutPath) != nil {
			return
		}
	}
}

// tryWithoutOutputFiles puts standard output in the place of each file that a silent program writes, until it prints.
func (r *rerunner) tryWithoutOutputFiles() {
	if !r.failure.Ended() || r.failure.Output != "" {
		return
	}
	for _, path := range firstFew(r.source.WrittenPaths) {
		r.withoutOutputFile = &pathTrial{path: path, edited: r.rerunBuilt(asJudged, replacing(path, "/dev/stdout"))}
		if outputToFile(r.withoutOutputFile) != nil {
			return
		}
	}
}

// tryUnoptimised is for a program that does not end well, and has a function that may lack a return.
func (r *rerunner) tryUnoptimised() {
	if len(r.source.NoReturn) == 0 || r.failure.Ended() {
		return
	}
	r.unoptimised = r.rerunBuilt(unoptimised)
	if len(r.source.NoReturn) > 1 && missingReturn(r.source, r.unoptimised, nil) != nil {
		r.sanitized = r.rerunBuilt(sanitized) // which knows the one that does
	}
}

// trySanitized takes what came of making that build.
// It runs the build and, if the compiler doubts a variable, its control.
func (r *rerunner) trySanitized(s judge.Solution, err error) {
	r.noSanitizers = err != nil && !errors.Is(err, errors.ErrUnsupported) && r.ctx.Err() == nil
	r.sanitized = r.rerun(s)
	if r.sanitized != nil && len(r.source.Uninitialised) > 0 {
		r.zeroed = r.rerunBuilt(zeroFilled)
	}
}

// tryFurther runs the sanitized build in a larger room, if a function may lack a
// return and the failing room has not shown that.
// It is given what the program itself did there.
func (r *rerunner) tryFurther(sanitized judge.Solution, further trial.Trial) {
	isUnshown := len(r.source.NoReturn) > 0 && r.sanitized != nil && r.sanitized.Undefined == ""
	if isUnshown && further.Want > r.failure.Want && further.Exceeded == "" {
		r.sanitizedFurther = r.try(sanitized, further.Attempt, min(time.Second+3*further.Time, r.program.Limit))
	}
}
