package toolchain

import (
	"context"
	"regexp"
	"strconv"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
)

var missingReturn = regexp.MustCompile(`Main\.\w+:(\d+):.*\[-Wreturn-type\]`)

// Explain looks for the two causes of a failure that only the source shows. It
// names one only if a build without it behaves differently on the same room.
func (p *Program) Explain(ctx context.Context, c *hunt.Counterexample) (hunt.Finding, bool) {
	j := p.build
	if j == nil {
		return hunt.Finding{}, false
	}
	try := func(source string, flags ...string) (hunt.Outcome, bool) {
		built, err := j.builder.build(ctx, j.language, source, flags...)
		if err != nil {
			return hunt.Outcome{}, false
		}
		variant := j.builder.program(built, "").fresh.recipe
		variant.links, variant.rename = p.fresh.links, p.fresh.rename
		o, err := variant.once(ctx, c.Room, 500*time.Millisecond+2*c.Outcome.Time/3)
		return o, err == nil
	}

	const mostTries = 3
	tries := 0
	for _, s := range j.language.paths(j.Source) {
		if !absolutePath.MatchString(s.text) || tries == mostTries {
			continue
		}
		tries++
		// A crash may mean that the literal was only the end of a path.
		o, ok := try(j.Source[:s.start] + "/dev/stdin" + j.Source[s.end:])
		if ok && o.Failure != hunt.RuntimeError && differ(o, c.Outcome) {
			return hunt.AbsolutePath.Says(s.text, strconv.Itoa(s.line)), true
		}
	}
	if line := submatch(missingReturn, j.Log); line != "" && c.Outcome.Failure != "" {
		if o, ok := try(j.Source, "-O0"); ok && o.Answers(c.Want) {
			return hunt.MissingReturn.Says(line), true
		}
	}
	return hunt.Finding{}, false
}
