package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"soldoor/door/internal/admin"
)

func newTournamentCommand(p *program) *cobra.Command {
	const short = "Create, show and end tournaments"
	cmd := &cobra.Command{
		Use:   "tournament",
		Short: short,
		Long:  short + `. NAME means the open or latest one of that name; "#12" is a number.`,
		Args:  onlySubcommands,
		RunE:  showHelp,
	}
	cmd.AddCommand(newCreateTournamentCommand(p), newListTournamentsCommand(p))
	cmd.AddCommand(withJSON(&cobra.Command{
		Use:   "show NAME",
		Short: "Print a tournament's standings",
		Args:  takes(1, 1),
		RunE:  p.chore(showTournament),
	}))
	cmd.AddCommand(&cobra.Command{
		Use:   "end NAME",
		Short: "Close a tournament now, and name its winner",
		Args:  takes(1, 1),
		RunE:  p.chore(endTournament),
	})
	cmd.AddCommand(&cobra.Command{
		Use:   "cancel NAME",
		Short: "Close a tournament with no winner",
		Args:  takes(1, 1),
		RunE:  p.chore(cancelTournament),
	})
	return cmd
}

func newCreateTournamentCommand(p *program) *cobra.Command {
	var plan admin.TournamentPlan
	cmd := &cobra.Command{
		Use:   "create NAME",
		Short: "Deal a tournament of your own",
		Args:  takes(1, 1),
	}
	flags := cmd.Flags()
	flags.StringVar(&plan.From, "from", "", "its first `DAY`, such as 2026-12-25 (default today)")
	flags.StringVar(&plan.To, "to", "", "its last `DAY` (default six after the first)")
	flags.StringVar(&plan.Game, "game", "classic", "`G` is classic, standard or vegas")
	flags.IntVar(&plan.Draw, "draw", 0, "turn `N` cards a draw, 1 or 3 (default 1; Classic always turns 3)")
	flags.IntVar(&plan.Deals, "deals", 6, "`N` deals, up to 20")

	cmd.RunE = p.firstChore(func(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
		if plan.Deals == 0 {
			return errors.New("a tournament needs a deal: give --deals 1 or more")
		}
		plan.Name = args[0]
		created, err := sysop.CreateTournament(cmd.Context(), plan)
		if err != nil {
			return err
		}
		return printTournament(cmd.OutOrStdout(), created)
	})
	return cmd
}

func newListTournamentsCommand(p *program) *cobra.Command {
	cmd := withJSON(&cobra.Command{
		Use:   "list",
		Short: "List the open tournaments, and the last to close",
		Args:  takes(0, 0),
	})
	all := cmd.Flags().Bool("all", false, "every one that there has been")
	cmd.RunE = p.chore(func(cmd *cobra.Command, sysop *admin.Admin, _ []string) error {
		list := sysop.Tournaments
		if *all {
			list = sysop.AllTournaments
		}
		found, err := list(cmd.Context())
		if err != nil {
			return err
		}
		return report(cmd, found, printTournaments, printTournamentsJSON)
	})
	return cmd
}

func showTournament(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
	found, err := sysop.Tournament(cmd.Context(), args[0])
	if err != nil {
		return err
	}
	return report(cmd, found, printTournament, printTournamentJSON)
}

func endTournament(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
	ended, err := sysop.EndTournament(cmd.Context(), args[0])
	if err != nil {
		return err
	}
	return printTournament(cmd.OutOrStdout(), ended)
}

func cancelTournament(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
	cancelled, err := sysop.CancelTournament(cmd.Context(), args[0])
	if err != nil {
		return err
	}
	return printTournament(cmd.OutOrStdout(), cancelled)
}
