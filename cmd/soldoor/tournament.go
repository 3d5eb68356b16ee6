package main

import (
	"errors"

	"github.com/spf13/cobra"

	"soldoor/door"
)

func newTournamentCommand(in *installation) *cobra.Command {
	sub := func(use, short string, args int, do func(d *door.Door, cmd *cobra.Command, name string) error) *cobra.Command {
		return &cobra.Command{Use: use, Short: short, Args: takes(args, args), RunE: func(cmd *cobra.Command, args []string) error {
			return in.chore(func(d *door.Door) error { return do(d, cmd, argument(args, 0, "")) })
		}}
	}
	var plan door.TournamentPlan
	create := sub("create NAME", "Deal a tournament of your own", 1, func(d *door.Door, cmd *cobra.Command, name string) error {
		if plan.Name = name; plan.Deals == 0 {
			return errors.New("a tournament needs a deal: give --deals 1 or more")
		}
		return d.CreateTournament(cmd.Context(), cmd.OutOrStdout(), plan)
	})
	flags := create.Flags()
	flags.StringVar(&plan.From, "from", "", "its first `DAY`, such as 2026-12-25 (default today)")
	flags.StringVar(&plan.To, "to", "", "its last `DAY` (default six after the first)")
	flags.StringVar(&plan.Game, "game", "classic", "`G` is classic, standard or vegas")
	flags.IntVar(&plan.Draw, "draw", 0, "turn `N` cards a draw, 1 or 3 (default 1; Classic always turns 3)")
	flags.IntVar(&plan.Deals, "deals", 6, "`N` deals, up to 20")

	var listFormat, showFormat func() door.Format
	list := sub("list", "List the open tournaments, and the last to close", 0, func(d *door.Door, cmd *cobra.Command, _ string) error {
		return d.Tournaments(cmd.Context(), cmd.OutOrStdout(), listFormat())
	})
	show := sub("show NAME", "Print a tournament's standings", 1, func(d *door.Door, cmd *cobra.Command, name string) error {
		return d.Tournament(cmd.Context(), cmd.OutOrStdout(), name, showFormat())
	})
	listFormat, showFormat = formatFlag(list), formatFlag(show)

	cmd := &cobra.Command{
		Use: "tournament", Short: "Create, show and end tournaments", Args: onlySubcommands,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(create, list, show,
		sub("end NAME", "Close a tournament now, and name its winner", 1, func(d *door.Door, cmd *cobra.Command, name string) error {
			return d.EndTournament(cmd.Context(), cmd.OutOrStdout(), name)
		}),
		sub("cancel NAME", "Close a tournament with no winner", 1, func(d *door.Door, cmd *cobra.Command, name string) error {
			return d.CancelTournament(cmd.Context(), cmd.OutOrStdout(), name)
		}))
	return cmd
}
