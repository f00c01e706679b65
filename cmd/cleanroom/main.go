// Cleanroom checks solutions to the robot vacuum problem (Baekjoon 14503)
// against a literal reading of its rules. Run "cleanroom help" for its use.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/sandbox"
	"github.com/cleanroom-oracle/cleanroom/internal/toolchain"
)

// An exitStatus is an error that has already been reported.
type exitStatus int

const (
	failed  exitStatus = 1 // a solution, a file that validate read, or a folder that audit did
	trouble exitStatus = 2 // bad usage, unreadable input, or something not checked
)

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

// complain reports an error, if there is one, and lets the command go on.
func (s *exitStatus) complain(err error) {
	if err != nil {
		warn(err)
		*s = trouble
	}
}

// orNil returns s as an error, if it is one.
func (s exitStatus) orNil() error {
	if s == 0 {
		return nil
	}
	return s
}

func main() {
	sandbox.Supervise()
	root := rootCommand()
	root.SetArgs(guardDashes(os.Args[1:]))

	if err := root.Execute(); err != nil {
		status, reported := errors.AsType[exitStatus](err)
		if !reported {
			status = trouble
			warn(err)
		}
		os.Exit(int(status))
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "cleanroom",
		Short: "Check solutions to the robot vacuum problem (Baekjoon 14503)",
		Long: `Cleanroom checks solutions to the robot vacuum problem (Baekjoon 14503). For a
wrong one it gives the smallest room that breaks it, the program's own walk, and
the line where that leaves the rules.

Exit status: 0 all is well; 1 a solution failed, or validate or audit found a
fault; 2 bad usage, unreadable input, or something could not be checked.`,
		Example: `  cleanroom check solution.py
  cleanroom check --html class.html submissions/
  cleanroom gen --seed 7 | cleanroom trace`,
		Version:           version(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nRun '%s --help' for usage", err, cmd.CommandPath())
	})
	root.PersistentFlags().Var(&locale, "locale", "the language of text for people; by default the system's")
	root.AddCommand(checkCommand(), solveCommand(), traceCommand(), validateCommand(), auditCommand(), genCommand(), corpusCommand(), toolchainsCommand())
	return root
}

// warn writes to standard error, where a file's name must do no harm either.
func warn(err error) {
	prefix := "cleanroom: "
	for line := range strings.SplitSeq(strings.TrimSpace(translate(err)), "\n") {
		fmt.Fprintln(os.Stderr, report.Inert(strings.TrimRight(prefix+report.Printable(strings.TrimLeft(line, "\t")), " ")))
		prefix = "  "
	}
}

func translate(err error) string {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return message.Of(err).In(locale.Locale)
	}
	var lines []string
	for _, part := range joined.Unwrap() {
		lines = append(lines, translate(part))
	}
	return strings.Join(lines, "\n")
}

// guardDashes keeps a source file whose name starts with a dash, as a shell's
// * may give it, from being read as a flag.
func guardDashes(args []string) []string {
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if _, err := os.Stat(arg); err == nil && strings.HasPrefix(arg, "-") && toolchain.ByExtension(arg) != nil {
			args[i] = "./" + arg
		}
	}
	return args
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
