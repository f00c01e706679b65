// Cleanroom checks solutions to the robot vacuum problem (Baekjoon 14503)
// against a literal reading of its rules. Run "cleanroom help" for its use.
package main

import (
	"fmt"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/run/sandbox"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

func main() {
	sandbox.Supervise()
	c := &console{locale: systemLocale(), check: check.Run}
	os.Exit(c.execute(os.Args[1:]))
}

// execute carries out a command line, and returns the exit status.
func (c *console) execute(args []string) int {
	root := c.rootCommand()
	root.SetArgs(guardDashes(args))
	c.complain(root.Execute())
	return c.status
}

func (c *console) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "cleanroom",
		Short: "Check solutions to the robot vacuum problem (Baekjoon 14503)",
		Long: `Cleanroom checks solutions to the robot vacuum problem (Baekjoon 14503). For a
wrong one it gives the smallest room that breaks it, each rule that it breaks, the
lines to look at and, where it finds one, an edit with which the program passes.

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
	root.PersistentFlags().Func("locale", "the language of text for people, `en|ko`; by default the system's", c.setLocale)
	root.AddCommand(
		c.checkCommand(), c.solveCommand(), c.traceCommand(), c.validateCommand(),
		c.auditCommand(), c.genCommand(), corpusCommand(), c.toolchainsCommand(),
	)
	return root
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
