package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
	"soldoor/door/internal/installation"
)

func newScoresCommand(p *program) *cobra.Command {
	cmd := withJSON(&cobra.Command{
		Use:   "scores",
		Short: "Print the boards and rewrite the bulletins, or change them",
		Args:  onlySubcommands,
	})
	chosen := cmd.Flags().String("day", "", "print the Daily of `DAY`, such as 2026-12-25, in place of today's")
	cmd.RunE = p.choreFor(installation.ForNightlyChore, func(cmd *cobra.Command, sysop *admin.Admin, _ []string) error {
		day := sysop.Clock.Today()
		if cmd.Flags().Changed("day") {
			day = game.Day(*chosen)
		}
		scores, err := sysop.Scores(day)
		if err != nil {
			return err
		}
		if err := report(cmd, scores, printScores, printScoresJSON); err != nil {
			return err
		}
		return sysop.Bulletins.Write()
	})
	cmd.AddCommand(newRemoveResultCommand(p), withYes(&cobra.Command{
		Use:   "reset",
		Short: "Start a fresh season: empty the boards, after a backup",
		Args:  takes(0, 0),
		RunE:  p.chore(resetScores),
	}))
	return cmd
}

func newRemoveResultCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "remove NUMBER",
		Short: `Strike a result; "players show" lists the numbers`,
		Args:  takes(1, 1),
	}
	prize := cmd.Flags().Bool("prize", false, "take back its prize too, without asking")
	takeBack := func(paid string) bool {
		if cmd.Flags().Changed("prize") {
			return *prize
		}
		if atTerminal() {
			return agrees("Take back its prize of " + paid + " too?")
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "soldoor: its prize of %s stays, since --prize was not given\n", paid)
		return false
	}
	cmd.RunE = p.chore(func(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
		number, err := resultNumber(args[0])
		if err != nil {
			return err
		}
		removed, err := sysop.RemoveResult(number, takeBack)
		if removed.ID != 0 {
			printRemoval(cmd.OutOrStdout(), removed)
		}
		return err
	})
	return cmd
}

func resetScores(cmd *cobra.Command, sysop *admin.Admin, _ []string) error {
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "A reset empties %s.\nIt keeps %s.\n", admin.ResetTakes, admin.ResetLeaves)
	err := askFirst(cmd, warning{
		risk:     "only a restore undoes a reset",
		question: "Back up, and empty the boards?",
		ifNo:     "nothing was reset",
	})
	if err != nil {
		return err
	}
	reset, err := sysop.ResetScores(cmd.Context())
	if reset.Backup != "" {
		printReset(out, reset)
	}
	return err
}

func newReplayCommand(p *program) *cobra.Command {
	return withJSON(&cobra.Command{
		Use:   "replay RESULT",
		Short: `Print a finished game; "players show" lists the numbers`,
		Args:  takes(1, 1),
		RunE:  p.chore(showReplay),
	})
}

func showReplay(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
	number, err := resultNumber(args[0])
	if err != nil {
		return err
	}
	replay, err := sysop.Replay(number)
	if err != nil {
		return err
	}
	return report(cmd, replay, printReplay, printReplayJSON)
}

func resultNumber(text string) (int64, error) {
	number, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is not a result's number: %q lists them", text, "soldoor players show")
	}
	return number, nil
}
