package main

import (
	"errors"

	"github.com/spf13/cobra"

	"soldoor/door"
)

func newTournamentCommand(in *installation) *cobra.Command {
	cmd := &cobra.Command{
		Use: "tournament", Short: "Create, show and end tournaments", Args: onlySubcommands,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		in.evenIfNew(newCreateTournamentCommand(in)),
		in.reportCommand("list", "List the open tournaments, and the last to close", takes(0, 0),
			func(cmd *cobra.Command, d *door.Door, _ []string, format door.Format) error {
				return d.Tournaments(cmd.Context(), cmd.OutOrStdout(), format)
			}),
		in.reportCommand("show NAME", "Print a tournament's standings", takes(1, 1),
			func(cmd *cobra.Command, d *door.Door, args []string, format door.Format) error {
				return d.Tournament(cmd.Context(), cmd.OutOrStdout(), args[0], format)
			}),
		in.choreCommand("end NAME", "Close a tournament now, and name its winner", takes(1, 1),
			func(cmd *cobra.Command, d *door.Door, args []string) error {
				return d.EndTournament(cmd.Context(), cmd.OutOrStdout(), args[0])
			}),
		in.choreCommand("cancel NAME", "Close a tournament with no winner", takes(1, 1),
			func(cmd *cobra.Command, d *door.Door, args []string) error {
				return d.CancelTournament(cmd.Context(), cmd.OutOrStdout(), args[0])
			}),
	)
	return cmd
}

func newCreateTournamentCommand(in *installation) *cobra.Command {
	var plan door.TournamentPlan
	cmd := in.choreCommand("create NAME", "Deal a tournament of your own", takes(1, 1),
		func(cmd *cobra.Command, d *door.Door, args []string) error {
			if plan.Name = args[0]; plan.Deals == 0 {
				return errors.New("a tournament needs a deal: give --deals 1 or more")
			}
			return d.CreateTournament(cmd.Context(), cmd.OutOrStdout(), plan)
		})
	flags := cmd.Flags()
	flags.StringVar(&plan.From, "from", "", "its first `DAY`, such as 2026-12-25 (default today)")
	flags.StringVar(&plan.To, "to", "", "its last `DAY` (default six after the first)")
	flags.StringVar(&plan.Game, "game", "classic", "`G` is classic, standard or vegas")
	flags.IntVar(&plan.Draw, "draw", 0, "turn `N` cards a draw, 1 or 3 (default 1; Classic always turns 3)")
	flags.IntVar(&plan.Deals, "deals", 6, "`N` deals, up to 20")
	return cmd
}
