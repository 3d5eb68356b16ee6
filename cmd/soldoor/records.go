package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"soldoor/door"
)

func newScoresCommand(in *installation) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scores",
		Short: "Print the boards and rewrite the bulletins, or strike a result",
		Args:  onlySubcommands,
	}
	format := formatFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return in.chore(func(d *door.Door) error { return d.Scores(cmd.OutOrStdout(), format()) })
	}
	cmd.AddCommand(&cobra.Command{
		Use:   "remove NUMBER",
		Short: `Strike a result; "players show" lists the numbers`,
		Args:  takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			number, err := resultNumber(args[0])
			if err != nil {
				return err
			}
			return in.chore(func(d *door.Door) error { return d.RemoveResult(cmd.OutOrStdout(), number) })
		},
	})
	return cmd
}

func resultNumber(text string) (int64, error) {
	number, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a result's number: %q lists them", text, "soldoor players show")
	}
	return number, nil
}

func newReplayCommand(in *installation) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay RESULT",
		Short: `Print a finished game; "players show" lists the numbers`,
		Args:  takes(1, 1),
	}
	format := formatFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		number, err := resultNumber(args[0])
		if err != nil {
			return err
		}
		return in.chore(func(d *door.Door) error { return d.Replay(cmd.OutOrStdout(), number, format()) })
	}
	return cmd
}

func newBackupCommand(in *installation) *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the database to a new file, while the game is running too",
		Args:  takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return in.chore(func(d *door.Door) error {
				return confirm(cmd, d.Backup(args[0]), "Wrote "+args[0]+".")
			})
		},
	}
}

// confirm prints what was done, unless err says that it was not.
func confirm(cmd *cobra.Command, err error, done string) error {
	if err == nil {
		fmt.Fprintln(cmd.OutOrStdout(), done)
	}
	return err
}
