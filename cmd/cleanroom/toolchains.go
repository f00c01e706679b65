package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/run/sandbox"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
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
			rows := [][2]message.Text{{message.HeadLanguage, message.HeadToolchain}}
			for _, l := range toolchain.Languages {
				tool, err := builder.Tool(l)
				found := message.Verbatim(tool.Version + ", " + tool.Path)
				if err != nil {
					found = message.Missing(message.Of(err))
				}
				rows = append(rows, [2]message.Text{message.Verbatim(l.Name), found})
			}
			fmt.Println(report.Pairs(rows, c.locale))

			missing, err := sandbox.Missing()
			if err != nil {
				return err
			}
			rows = [][2]message.Text{{message.HeadProtection, message.HeadState}}
			for _, layer := range sandbox.Layers {
				state := message.InForce
				if slices.Contains(missing, layer) {
					state = message.Missing(withoutLayer[layer])
				}
				rows = append(rows, [2]message.Text{message.Verbatim(string(layer)), state})
			}
			_, err = fmt.Print(report.Pairs(rows, c.locale))
			return err
		},
	}
}
