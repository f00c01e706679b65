package toolchain

import (
	"context"
	"embed"
	"errors"
	"slices"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/sandbox"
)

// A Program is a solution that is ready to run. The caller must close it.
type Program struct {
	Limit    time.Duration // for one room
	Warnings []string

	build       *build // nil for a command
	fresh, warm *runner
}

// Solutions returns the program as a new process for each room and, if it can
// be run that way, in a warm host.
func (p *Program) Solutions() (fresh, warm hunt.Solution) {
	if p.warm == nil {
		return p.fresh, nil
	}
	return p.fresh, p.warm
}

// Close ends its processes and removes its scratch folders.
func (p *Program) Close() error {
	if p.warm == nil {
		return p.fresh.close()
	}
	return errors.Join(p.fresh.close(), p.warm.close())
}

// A host is a long-lived process that runs a program again and again, as
// [sandbox.Command] describes.
type host struct {
	language, file string
	run            string // {host} stands for the folder that it was built in
}

//go:embed hosts
var hosts embed.FS

// jvmHost suits a JVM whose classes are all short-lived.
const jvmHost = " -XX:TieredStopAtLevel=1 -Xmn16m"

func (p *Program) addHost(ctx context.Context) {
	if !sandbox.KeepsWarm {
		return
	}
	h, b := p.build.language.host, p.build.builder
	source, err := hosts.ReadFile(h.file)
	var built *build
	if err == nil {
		built, err = b.build(ctx, ByName(h.language), string(source))
	}
	if err != nil {
		p.Warnings = append(p.Warnings, hunt.WentCold(err))
		return
	}
	p.warm = &runner{recipe: p.fresh.recipe}
	p.warm.args, p.warm.box.Read = p.build.expand(h.run, "{host}", built.dir), append(slices.Clone(p.fresh.box.Read), built.dir)
	p.warm.cost, p.warm.warmup = 2*time.Millisecond, 2*p.fresh.cost
}
