package toolchain

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// Drafts are other texts of a program, built in whatever way is quickest. What one
// does may be a reason to reject its text, and never one to accept it.
//
// Where a language can, all are bundled into one program, so that a compiler or a host
// starts only once. That reads two numbers from a file: which draft to run, and the area of the
// room. It ends a draft whose loops go round far more often than that calls for, and so spares the host.

const choiceName = "cleanroom-draft"

// A bundle is a source that has a part for each draft.
type bundle struct {
	head  string
	parts []string
	tail  string
}

// Drafts returns a solution for each text. It is built as it first runs, and charge is told how
// long that took. One that does not compile gives an error.
func (p *Program) Drafts(texts []string, charge func(time.Duration)) (all []judge.Solution) {
	l := p.built.language
	if l.bundle != nil {
		var files []*source.File
		for _, text := range texts {
			if runtime.GOOS == "windows" {
				text = forWindows(l.Syntax.Read(text))
			}
			files = append(files, l.Syntax.Read(text))
		}
		if b, ok := l.bundle(p.built, files); ok {
			together := &bundled{program: p, bundle: b, charge: charge}
			for n := range texts {
				all = append(all, bundledDraft{together, n})
			}
			return all
		}
	}
	for _, text := range texts {
		all = append(all, &loneDraft{program: p, text: text, charge: charge})
	}
	return all
}

// buildDraft returns a build that finds the same files as the program itself.
func (p *Program) buildDraft(ctx context.Context, text string, charge func(time.Duration)) (*build, recipe, error) {
	own := p.built
	b, err := own.builder.build(ctx, build{
		language: own.language, extension: own.extension, how: source.Build{Draft: true}, charge: charge,
		Source: text, Forgiven: slices.Clone(own.Forgiven),
	})
	if err != nil {
		return nil, recipe{}, err
	}
	r := p.fresh
	r.args, r.files, r.box, r.how = b.language.run(b), b.files(), b.box(), b.how
	return b, r, nil
}

// A loneDraft has a build of its own.
type loneDraft struct {
	program *Program
	text    string
	charge  func(time.Duration)

	once   sync.Once
	recipe recipe
	err    error
}

func (d *loneDraft) Cost() time.Duration { return d.program.fresh.cost }

func (d *loneDraft) Run(ctx context.Context, run judge.Run) (judge.Outcome, error) {
	d.once.Do(func() { _, d.recipe, d.err = d.program.buildDraft(ctx, d.text, d.charge) })
	if d.err != nil {
		return judge.Outcome{}, d.err
	}
	return d.recipe.Run(ctx, run)
}

// bundled is the one build of many drafts.
type bundled struct {
	bundle
	program *Program
	charge  func(time.Duration)

	once   sync.Once
	runner *runner
	err    error
}

// build leaves out the parts of which the compiler complains, and tries again.
func (b *bundled) build(ctx context.Context) (*runner, error) {
	const mostBuilds = 3
	for builds := 1; ; builds++ {
		built, r, err := b.program.buildDraft(ctx, b.head+strings.Join(b.parts, "")+b.tail, b.charge)
		if failed, ok := errors.AsType[*CompileError](err); ok && builds < mostBuilds && b.dropPartsIn(failed.Log) {
			continue
		} else if err != nil {
			return nil, err
		}
		if b.program.Warm != nil {
			if h, err := built.language.host(ctx, built); err == nil {
				r = r.in(h)
			}
		}
		return b.program.keep(r), nil
	}
}

var lineOfError = regexp.MustCompile(`Main\.\w+:(\d+):.*(?:error|required from)`)

// dropPartsIn empties each part that has an error in a compiler's log, and reports whether any has.
func (b *bundle) dropPartsIn(log string) (dropped bool) {
	var lines []int
	for _, m := range lineOfError.FindAllStringSubmatch(log, -1) {
		line, _ := strconv.Atoi(m[1])
		lines = append(lines, line)
	}
	before := strings.Count(b.head, "\n")
	for i, part := range b.parts {
		last := before + strings.Count(part, "\n")
		if slices.ContainsFunc(lines, func(line int) bool { return before < line && line <= last }) {
			b.parts[i], dropped = "", true
		}
		before = last
	}
	return dropped
}

type bundledDraft struct {
	*bundled
	number int
}

func (d bundledDraft) Cost() time.Duration { return cmp.Or(d.program.Warm, d.program.Fresh).Cost() }

func (d bundledDraft) Run(ctx context.Context, run judge.Run) (judge.Outcome, error) {
	d.once.Do(func() { d.runner, d.err = d.build(ctx) })
	if d.err != nil {
		return judge.Outcome{}, d.err
	}
	if d.parts[d.number] == "" {
		return judge.Outcome{}, errors.New("the draft does not compile")
	}
	return d.runner.runWith(ctx, run, map[string]string{choiceName: fmt.Sprint(d.number, " ", run.Room.Rows()*run.Room.Cols())})
}

var loopHeader = source.MustCompile("for|while (...)")

// ticks returns the edits that start the body of each loop with a statement, in a language with braces.
func ticks(f *source.File, statement string) (edits []source.Edit) {
	for _, i := range f.Whole().Each("{") {
		if f.Is(i-1, "do", "for") || f.Follows(i, loopHeader) {
			edits = append(edits, source.Edit{Start: f.At(i).End, End: f.At(i).End, Text: statement})
		}
	}
	return edits
}

// listItem returns a text as an item of a list in Python or JavaScript.
func listItem(text string) string {
	quoted, _ := json.Marshal(text) // no string fails
	return string(quoted) + ",\n"
}
