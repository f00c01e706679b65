package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
)

// This file holds the commands that write rooms.

func (c *console) genCommand() *cobra.Command {
	var spec gen.Spec
	var seed uint64
	var count int
	var out, fuzzEntry string
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Generate rooms",
		Long: `Gen prints rooms in the judge's format, with a blank line between them, or writes
them as .in/.out pairs. The same flags give the same rooms.

Shapes: ` + strings.Join(gen.Shapes(), ", ") + ".",
		Example: `  cleanroom gen --seed 7 --shape maze --rows 11 --cols 21
  cleanroom gen --count 100 --out tests
  cleanroom gen --from-fuzz testdata/fuzz/FuzzSolve --out regressions`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if fuzzEntry != "" {
				return c.fromFuzz(fuzzEntry, out)
			}
			for _, name := range []string{"count", "rows", "cols"} {
				if n, _ := cmd.Flags().GetInt(name); n < 1 && cmd.Flags().Changed(name) {
					return fmt.Errorf("--%s %d: want a number above zero", name, n)
				}
			}
			rooms, err := spec.Rooms(seed)
			if err != nil {
				return err
			}
			made, gap := 0, ""
			for r := range rooms {
				made++
				if out != "" {
					err = corpus.Write(out, corpus.Case{Name: fmt.Sprintf("%s-%d-%04d", cmp.Or(spec.Shape, "seed"), seed, made), Room: r})
				} else {
					_, err = fmt.Print(gap + r.String())
				}
				gap = "\n"
				if err != nil || made == count {
					break
				}
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.Uint64Var(&seed, "seed", 1, "generate from seed `S`")
	flags.IntVar(&count, "count", 1, "make `K` rooms")
	flags.IntVar(&spec.Rows, "rows", 0, "give every room `N` rows, 3 to 50")
	flags.IntVar(&spec.Cols, "cols", 0, "give every room `M` columns, 3 to 50")
	flags.StringVar(&spec.Shape, "shape", "", "give every room this `SHAPE`")
	flags.StringVar(&out, "out", "", "write .in/.out pairs into `DIR`")
	flags.StringVar(&fuzzEntry, "from-fuzz", "", "take the rooms from a `FILE_OR_DIR` that go test -fuzz saved")
	for _, name := range []string{"seed", "count", "rows", "cols", "shape"} {
		cmd.MarkFlagsMutuallyExclusive("from-fuzz", name)
	}
	return cmd
}

func corpusCommand() *cobra.Command {
	var out string
	cmd := &cobra.Command{
		Use:   "corpus --out DIR",
		Short: "Write the built-in corpus as .in/.out pairs",
		Long: `Corpus writes the built-in regression cases, and nothing else, into a folder that
any judging tool can read. It never replaces a file.`,
		Example: "  cleanroom corpus --out test",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if out == "" {
				return errors.New("corpus needs --out DIR, the folder to write")
			}
			for _, c := range corpus.BuiltIn() {
				if err := corpus.Write(out, c); err != nil {
					return err
				}
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "write into `DIR`")
	return cmd
}
