package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"soldoor/door"
)

func newCheckCommand(in *installation) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [PATH]",
		Short: "Test the settings, and say how the drop file at PATH reads",
		Args:  takes(0, 1),
	}
	format := formatFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		warnings, err := door.Check(cmd.OutOrStdout(), in.Options, argument(args, 0, ""), format())
		for _, warning := range warnings {
			fmt.Fprintln(cmd.ErrOrStderr(), "soldoor: warning:", warning)
		}
		return err
	}
	return cmd
}

func newInitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [DIR]",
		Short: "Write a commented sysop.toml, and Synchronet's install-xtrn.ini",
		Args:  takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("config") || cmd.Flags().Changed("data") {
				return fmt.Errorf("init does not use --config or --data: name its folder, as in %q", "soldoor init DIR")
			}
			return door.Init(cmd.OutOrStdout(), argument(args, 0, "."))
		},
	}
}
