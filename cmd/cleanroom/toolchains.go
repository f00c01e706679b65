package main

import (
	"fmt"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/sandbox"
	"github.com/cleanroom-oracle/cleanroom/internal/toolchain"
)

func (c *console) toolchainsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "toolchains",
		Short: "List the compilers found and the protection in force",
		Long: `Toolchains shows what check would use for each language, or what to install, and
which layers of confinement this machine has.`,
		Example: "  cleanroom toolchains",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			builder, err := toolchain.NewBuilder(cmd.Context(), toolchain.Options{})
			if err != nil {
				return err
			}
			defer builder.Close()
			table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "LANGUAGE\tTOOLCHAIN")
			for _, l := range toolchain.Languages {
				tool, err := builder.Tool(l)
				found := tool.Version + ", " + tool.Path
				if err != nil {
					found = "missing: " + c.translate(err)
				}
				fmt.Fprintf(table, "%s\t%s\n", l.Name, report.Printable(found))
			}

			missing, err := sandbox.Missing()
			if err != nil {
				return err
			}
			fmt.Fprintln(table, "\nPROTECTION\tSTATE")
			for _, layer := range sandbox.Layers {
				state := "in force"
				if slices.Contains(missing, layer) {
					state = "missing: " + withoutLayer[layer].In(c.locale)
				}
				fmt.Fprintf(table, "%s\t%s\n", layer, state)
			}
			return table.Flush()
		},
	}
}
