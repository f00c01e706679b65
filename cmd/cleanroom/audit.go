package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/explain/audit"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
)

func (c *console) auditCommand() *cobra.Command {
	var add, asJSON bool
	cmd := &cobra.Command{
		Use:   "audit DIR",
		Short: "Say which faults and slips a folder of cases catches",
		Long: `Audit says which of the known faults the cases in DIR and its subfolders catch,
which they miss, and how near they come to the longest walks. It also counts the
slips that they catch: robots that are wrong in just one decision. It exits with
1 if they miss a known fault.`,
		Example: "  cleanroom audit tests\n  cleanroom audit --add tests",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := args[0]
			if err := isFolder(dir); err != nil {
				return err
			}
			cases, err := loadCases(dir)
			c.complain(err)
			rooms := corpus.Rooms(cases)
			rep := report.Audit{Audit: audit.Of(rooms, corpus.Rooms(corpus.BuiltIn())), Locale: c.locale}
			if add {
				rep.Added, err = corpus.Save(dir, rep.Closing...)
				c.complain(err)
				rep.Audit = audit.Of(append(rooms, rep.Closing[:len(rep.Added)]...), corpus.Rooms(corpus.BuiltIn()))
			}
			if len(rep.Missed) > 0 {
				c.fail(failed)
			}
			if asJSON {
				c.complain(rep.JSON(os.Stdout))
			} else {
				c.complain(rep.Text(os.Stdout))
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&add, "add", false, "add the few cases that close the gap")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON instead of text")
	return cmd
}
