package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"soldoor/door"
)

func newScoresCommand(in *installation) *cobra.Command {
	var day string
	cmd := in.reportCommand("scores", "Print the boards and rewrite the bulletins, or strike a result", onlySubcommands,
		func(cmd *cobra.Command, d *door.Door, _ []string, format door.Format) error {
			if cmd.Flags().Changed("day") {
				return d.ScoresOfDay(cmd.OutOrStdout(), format, day)
			}
			return d.Scores(cmd.OutOrStdout(), format)
		})
	cmd.Flags().StringVar(&day, "day", "", "print the Daily of `DAY`, such as 2026-12-25, in place of today's")
	cmd.AddCommand(newRemoveCommand(in))
	return cmd
}

func newRemoveCommand(in *installation) *cobra.Command {
	var prize bool
	cmd := in.choreCommand("remove NUMBER", `Strike a result; "players show" lists the numbers`, takes(1, 1),
		func(cmd *cobra.Command, d *door.Door, args []string) error {
			number, err := resultNumber(args[0])
			if err != nil {
				return err
			}
			takeBack := func(paid string) bool {
				if cmd.Flags().Changed("prize") {
					return prize
				}
				if atTerminal() {
					return agrees("Take back its prize of " + paid + " too?")
				}
				fmt.Fprintf(cmd.ErrOrStderr(), "soldoor: its prize of %s stays, since --prize was not given\n", paid)
				return false
			}
			return d.RemoveResultAndPrize(cmd.OutOrStdout(), number, takeBack)
		})
	cmd.Flags().BoolVar(&prize, "prize", false, "take back its prize too, without asking")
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
	return in.reportCommand("replay RESULT", `Print a finished game; "players show" lists the numbers`, takes(1, 1),
		func(cmd *cobra.Command, d *door.Door, args []string, format door.Format) error {
			number, err := resultNumber(args[0])
			if err != nil {
				return err
			}
			return d.Replay(cmd.OutOrStdout(), number, format)
		})
}

// reportCommand is a choreCommand with --json.
func (in *installation) reportCommand(use, short string, args cobra.PositionalArgs, run func(*cobra.Command, *door.Door, []string, door.Format) error) *cobra.Command {
	var format func() door.Format
	cmd := in.choreCommand(use, short, args, func(cmd *cobra.Command, d *door.Door, args []string) error { return run(cmd, d, args, format()) })
	format = formatFlag(cmd)
	return cmd
}

// confirm prints what was done, unless err says that it was not.
func confirm(cmd *cobra.Command, err error, done string) error {
	if err == nil {
		fmt.Fprintln(cmd.OutOrStdout(), done)
	}
	return err
}
