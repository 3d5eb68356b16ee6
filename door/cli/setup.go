package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/installation"
)

func newCheckCommand(p *program) *cobra.Command {
	return withJSON(&cobra.Command{
		Use:   "check [PATH]",
		Short: "Test the settings, and say how the drop file at PATH reads",
		Args:  takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			found, err := installation.Check(p.options, argument(args, 0, ""))
			if err == nil {
				err = cmp.Or(found.DataFault, report(cmd, found, printCheckup, printCheckupJSON))
			}
			for _, warning := range found.Warnings {
				fmt.Fprintln(cmd.ErrOrStderr(), "soldoor: warning:", warning)
			}
			return err
		},
	})
}

func newInitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [DIR]",
		Short: "Write a commented sysop.toml, and Synchronet's install-xtrn.ini",
		Args:  takes(0, 1),
		RunE:  initFolder,
	}
}

func initFolder(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("config") || cmd.Flags().Changed("data") {
		return fmt.Errorf("init does not use --config or --data: name its folder, as in %q", "soldoor init DIR")
	}
	files, err := admin.Init(argument(args, 0, "."))
	for _, file := range files {
		if file.Kept {
			fmt.Fprintf(cmd.OutOrStdout(), "Kept %s, which was there already.\n", file.Path)
		} else {
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s.\n", file.Path)
		}
	}
	return confirm(cmd, err, `The settings work as they are. After any change, run "soldoor check" there.`)
}
