package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/cleanroom-oracle/cleanroom/internal/audit"
	"github.com/cleanroom-oracle/cleanroom/internal/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
)

func auditCommand() *cobra.Command {
	var add, asJSON bool
	cmd := &cobra.Command{
		Use:   "audit DIR",
		Short: "Say which known faults a folder of cases catches",
		Long: `Audit says which of the known faults the cases in DIR and its subfolders catch,
which they miss, and how near they come to the longest walks. It exits with 1 if
they miss a fault.`,
		Example: "  cleanroom audit tests\n  cleanroom audit --add tests",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			dir := args[0]
			if err := isFolder(dir); err != nil {
				return err
			}
			var status exitStatus
			rooms, err := loadCases(dir)
			status.complain(err)
			rep := report.Audit{Audit: audit.Of(rooms, builtInRooms()), Locale: locale.Locale}
			if add {
				rep.Added, err = corpus.Save(dir, rep.Closing...)
				status.complain(err)
				rep.Audit = audit.Of(append(rooms, rep.Closing[:len(rep.Added)]...), builtInRooms())
			}
			if len(rep.Missed) > 0 {
				status = max(status, failed)
			}
			if asJSON {
				status.complain(rep.JSON(os.Stdout))
			} else {
				status.complain(rep.Text(os.Stdout))
			}
			return status.orNil()
		},
	}
	cmd.Flags().BoolVar(&add, "add", false, "add the few cases that close the gap")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON instead of text")
	return cmd
}
