package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/docker/go-units"
	"github.com/spf13/pflag"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/run/sandbox"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// runFlags are those of every command that runs a solution.
type runFlags struct {
	*console
	language, memory, sandbox string
	strict                    bool
	timeLimit                 time.Duration
}

func (f *runFlags) register(flags *pflag.FlagSet) {
	flags.StringVar(&f.language, "lang", "", "read files as this `LANGUAGE`, such as pypy")
	flags.BoolVar(&f.strict, "strict", false, "fail whatever the judge would have refused")
	flags.DurationVar(&f.timeLimit, "time-limit", 0, "allow this `DURATION` a room (default the judge's)")
	flags.StringVar(&f.memory, "memory-limit", "", "allow this `SIZE`, such as 256MB (default the judge's)")
	flags.StringVar(&f.sandbox, "sandbox", "auto", "confine solutions: `MODE` is auto, require or off")
}

func (f *runFlags) options(flags *pflag.FlagSet) (toolchain.Options, *toolchain.Language, error) {
	options, language := toolchain.Options{Sandbox: sandbox.Mode(f.sandbox), Strict: f.strict, Time: f.timeLimit}, toolchain.ByName(f.language)
	if f.memory != "" {
		options.Memory, _ = units.RAMInBytes(f.memory) // an error gives -1
	}
	return options, language, enforce(flags, []rule{
		{"time-limit", f.timeLimit > 0 && f.timeLimit <= 24*time.Hour, "a duration above zero, and at most 24h"},
		{"memory-limit", options.Memory >= units.MiB, "a size of 1MB or more, such as 256MB"},
		{"sandbox", slices.Contains([]string{"auto", "require", "off"}, f.sandbox), "auto, require or off"},
		{"lang", language != nil, "one of " + languageNames()},
	})
}

// A rule is what must hold of a flag, if it is given.
type rule struct {
	flag string
	ok   bool
	want string
}

func enforce(flags *pflag.FlagSet, rules []rule) error {
	for _, r := range rules {
		if flag := flags.Lookup(r.flag); flag.Changed && !r.ok {
			return fmt.Errorf("--%s %s: want %s", flag.Name, flag.Value, r.want)
		}
	}
	return nil
}

func languageNames() string {
	var names []string
	for _, l := range toolchain.Languages {
		names = append(names, l.Name)
	}
	return strings.Join(names, ", ")
}

var withoutLayer = map[sandbox.Layer]message.Text{
	sandbox.Landlock: message.WithoutLandlock, sandbox.Seccomp: message.WithoutSeccomp, sandbox.Namespaces: message.WithoutNamespaces,
}

// checkConfinement says once what the machine lacks, or refuses to go on without it.
func (f *runFlags) checkConfinement() error {
	if f.sandbox == "off" {
		return nil
	}
	missing, err := sandbox.Missing()
	if _, noScratch := errors.AsType[*os.PathError](err); noScratch && f.sandbox == "auto" {
		return nil // which each solution's result will say, and --sandbox off would not mend
	} else if err != nil {
		return fmt.Errorf("setting up the sandbox, which --sandbox off does without: %w", err)
	}
	lines := []string{message.NotConfined.In(f.locale)}
	for _, layer := range missing {
		lines = append(lines, withoutLayer[layer].In(f.locale))
	}
	switch text := strings.Join(lines, "\n"); {
	case len(missing) == 0:
	case f.sandbox == "require":
		return errors.New("--sandbox require: " + text)
	default:
		f.warn(message.Verbatim(text))
	}
	return nil
}

func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
