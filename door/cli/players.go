package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"soldoor/door/internal/admin"
)

func newPlayersCommand(p *program) *cobra.Command {
	const short = "Look after players, while the game is running too"
	cmd := &cobra.Command{
		Use:   "players",
		Short: short,
		Long:  short + `. PLAYER is a name or a number; "#12" is always a number.`,
		Args:  onlySubcommands,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("players needs a command: " +
				"list, show, grant, rename, passwd, ban, unban, merge, move, delete or sysop")
		},
	}
	cmd.AddCommand(newShowPlayerCommand(p), newGrantCommand(p), newMovePlayersCommand(p), newSysopCommand(p))
	cmd.AddCommand(&cobra.Command{
		Use:   "list",
		Short: "List every player",
		Args:  takes(0, 0),
		RunE:  p.chore(listPlayers),
	})
	cmd.AddCommand(&cobra.Command{
		Use:   "rename PLAYER NAME",
		Short: "Change a handle, or the name shown for a BBS's player",
		Args:  takes(2, 2),
		RunE:  p.playerChore(renamePlayer),
	})
	cmd.AddCommand(&cobra.Command{
		Use:   "passwd PLAYER",
		Short: "Set a password, from the terminal or a line of standard input",
		Args:  takes(1, 1),
		RunE:  p.playerChore(setPassword),
	})
	cmd.AddCommand(&cobra.Command{
		Use:   "ban PLAYER",
		Short: "Shut a player out and take them off the boards",
		Args:  takes(1, 1),
		RunE:  p.playerChore(banPlayer),
	})
	cmd.AddCommand(&cobra.Command{
		Use:   "unban PLAYER",
		Short: "Let a player in again and put them back on the boards",
		Args:  takes(1, 1),
		RunE:  p.playerChore(unbanPlayer),
	})
	cmd.AddCommand(withYes(&cobra.Command{
		Use:   "merge FROM INTO",
		Short: "Make one record of two, which both ways in then reach",
		Args:  takes(2, 2),
		RunE:  p.chore(mergePlayers),
	}))
	cmd.AddCommand(withYes(&cobra.Command{
		Use:   "delete PLAYER",
		Short: "Remove a player for good, with their games and results",
		Args:  takes(1, 1),
		RunE:  p.playerChore(deletePlayer),
	}))
	return cmd
}

// playerChore does a chore whose first argument names a player.
func (p *program) playerChore(do func(*cobra.Command, *admin.PlayerFile, []string) error) action {
	return p.chore(func(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
		player, err := sysop.Player(args[0])
		if err != nil {
			return err
		}
		return do(cmd, player, args)
	})
}

func listPlayers(cmd *cobra.Command, sysop *admin.Admin, _ []string) error {
	roster, err := sysop.Roster()
	if err != nil {
		return err
	}
	return printRoster(cmd.OutOrStdout(), roster)
}

func newShowPlayerCommand(p *program) *cobra.Command {
	cmd := withJSON(&cobra.Command{
		Use:   "show PLAYER",
		Short: "Print a player's record, last address, statistics and latest results",
		Args:  takes(1, 1),
	})
	results := cmd.Flags().Uint16("results", 20, "list the latest `N` results")
	cmd.RunE = p.playerChore(func(cmd *cobra.Command, player *admin.PlayerFile, _ []string) error {
		history, err := player.History(int(*results))
		if err != nil {
			return err
		}
		return report(cmd, history, printHistory, printHistoryJSON)
	})
	return cmd
}

func newGrantCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grant PLAYER [N]",
		Short: "Give N free Classic games, or hints (default 1)",
		Args:  takes(1, 2),
	}
	hints := cmd.Flags().Bool("hints", false, "give hints, not games")
	cmd.RunE = p.playerChore(func(cmd *cobra.Command, player *admin.PlayerFile, args []string) error {
		n, err := strconv.Atoi(argument(args, 1, "1"))
		if err != nil {
			return fmt.Errorf("%q is not a count: give a number, and put a name with spaces in quotes", args[1])
		}
		gift := "free game"
		if *hints {
			gift = "hint"
			err = player.Grant(0, n)
		} else {
			err = player.Grant(n, 0)
		}
		if n > 1 {
			gift += "s"
		}
		return confirm(cmd, err, fmt.Sprintf("Gave %d %s to %v.", n, gift, player))
	})
	return cmd
}

func renamePlayer(cmd *cobra.Command, player *admin.PlayerFile, args []string) error {
	was := player.String()
	err := player.Rename(args[1])
	return confirm(cmd, err, fmt.Sprintf("%s is now %v.", was, player))
}

func setPassword(cmd *cobra.Command, player *admin.PlayerFile, _ []string) (err error) {
	var password string
	// Nobody is asked to type a password that SetPassword is sure to refuse.
	if player.HasPassword() {
		if password, err = readPassword(fmt.Sprintf("New password for %v: ", player)); err != nil {
			return err
		}
	}
	err = player.SetPassword(cmd.Context(), password)
	return confirm(cmd, err, fmt.Sprintf("Changed the password of %v.", player))
}

func banPlayer(cmd *cobra.Command, player *admin.PlayerFile, _ []string) error {
	return confirm(cmd, player.SetBanned(true), fmt.Sprintf("Banned %v.", player))
}

func unbanPlayer(cmd *cobra.Command, player *admin.PlayerFile, _ []string) error {
	return confirm(cmd, player.SetBanned(false), fmt.Sprintf("Unbanned %v.", player))
}

func mergePlayers(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
	from, err := sysop.Player(args[0])
	if err != nil {
		return err
	}
	into, err := sysop.Player(args[1])
	if err != nil {
		return err
	}
	plan, err := from.PlanMerge(into)
	if err != nil {
		return err
	}
	if err := printMergePlan(cmd.OutOrStdout(), plan); err != nil {
		return err
	}
	err = askFirst(cmd, warning{
		risk:     "a merge cannot be undone",
		question: "Merge them for good?",
		ifNo:     "nothing was merged",
	})
	if err != nil {
		return err
	}
	err = from.Merge(into)
	return confirm(cmd, err, fmt.Sprintf("Merged %v into %v.", from, into))
}

func deletePlayer(cmd *cobra.Command, player *admin.PlayerFile, _ []string) error {
	err := askFirst(cmd, warning{
		risk:     fmt.Sprintf("deleting %v cannot be undone", player),
		question: fmt.Sprintf("Delete %v for good, with every game and result?", player),
		ifNo:     "nobody was deleted",
	})
	if err != nil {
		return err
	}
	return confirm(cmd, player.Delete(), fmt.Sprintf("Deleted %v.", player))
}
