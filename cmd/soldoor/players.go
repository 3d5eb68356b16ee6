package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"soldoor/door"
)

func newPlayersCommand(in *installation) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "players",
		Short: "Look after players, while the game is running too",
		Long:  `Look after players, while the game is running too. PLAYER is a name or a number; "#12" is always a number.`,
		Args:  onlySubcommands,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("players needs a command: list, show, grant, rename, passwd, ban, unban, merge or delete")
		},
	}
	cmd.AddCommand(
		in.choreCommand("list", "List every player", takes(0, 0),
			func(cmd *cobra.Command, d *door.Door, _ []string) error { return d.ListPlayers(cmd.OutOrStdout()) }),
		newShowCommand(in), newGrantCommand(in), newDeleteCommand(in), newMergeCommand(in),
		in.playerCommand("rename PLAYER NAME", "Change a handle, or the name shown for a BBS's player", takes(2, 2),
			func(cmd *cobra.Command, p *door.Player, args []string) error {
				was := p.String()
				err := p.Rename(args[1])
				return confirm(cmd, err, fmt.Sprintf("%s is now %v.", was, p))
			}),
		in.playerCommand("passwd PLAYER", "Set a password, from the terminal or a line of standard input", takes(1, 1), setPassword),
		in.playerCommand("ban PLAYER", "Shut a player out and take them off the boards", takes(1, 1),
			func(cmd *cobra.Command, p *door.Player, _ []string) error {
				return confirm(cmd, p.SetBanned(true), fmt.Sprintf("Banned %v.", p))
			}),
		in.playerCommand("unban PLAYER", "Let a player in again and put them back on the boards", takes(1, 1),
			func(cmd *cobra.Command, p *door.Player, _ []string) error {
				return confirm(cmd, p.SetBanned(false), fmt.Sprintf("Unbanned %v.", p))
			}),
	)
	return cmd
}

// playerCommand makes a command whose first argument names a player.
func (in *installation) playerCommand(use, short string, args cobra.PositionalArgs, run func(*cobra.Command, *door.Player, []string) error) *cobra.Command {
	return in.choreCommand(use, short, args, func(cmd *cobra.Command, d *door.Door, args []string) error {
		p, err := d.Player(args[0])
		if err != nil {
			return err
		}
		return run(cmd, p, args)
	})
}

func newShowCommand(in *installation) *cobra.Command {
	var results uint16
	cmd := in.playerCommand("show PLAYER", "Print a player's record, statistics and latest results", takes(1, 1),
		func(cmd *cobra.Command, p *door.Player, _ []string) error {
			return p.Show(cmd.OutOrStdout(), int(results))
		})
	cmd.Flags().Uint16Var(&results, "results", 20, "list the latest `N` results")
	return cmd
}

func newGrantCommand(in *installation) *cobra.Command {
	var hints bool
	cmd := in.playerCommand("grant PLAYER [N]", "Give N free Classic games, or hints (default 1)", takes(1, 2),
		func(cmd *cobra.Command, p *door.Player, args []string) error {
			n, err := strconv.Atoi(argument(args, 1, "1"))
			if err != nil {
				return fmt.Errorf("%q is not a count: give a number, and put a name with spaces in quotes", args[1])
			}
			gift := "free game"
			if hints {
				gift, err = "hint", p.Grant(0, n)
			} else {
				err = p.Grant(n, 0)
			}
			if n > 1 {
				gift += "s"
			}
			return confirm(cmd, err, fmt.Sprintf("Gave %d %s to %v.", n, gift, p))
		})
	cmd.Flags().BoolVar(&hints, "hints", false, "give hints, not games")
	return cmd
}

func newDeleteCommand(in *installation) *cobra.Command {
	var permit func(risk, question, ifNo string) error
	cmd := in.playerCommand("delete PLAYER", "Remove a player for good, with their games and results", takes(1, 1),
		func(cmd *cobra.Command, p *door.Player, _ []string) error {
			err := permit(fmt.Sprintf("deleting %v cannot be undone", p), fmt.Sprintf("Delete %v for good, with every game and result?", p), "nobody was deleted")
			if err != nil {
				return err
			}
			return confirm(cmd, p.Delete(), fmt.Sprintf("Deleted %v.", p))
		})
	permit = yesFlag(cmd)
	return cmd
}

func newMergeCommand(in *installation) *cobra.Command {
	var permit func(risk, question, ifNo string) error
	cmd := in.choreCommand("merge FROM INTO", "Make one record of two, which both ways in then reach", takes(2, 2),
		func(cmd *cobra.Command, d *door.Door, args []string) error {
			from, fromErr := d.Player(args[0])
			into, intoErr := d.Player(args[1])
			if err := cmp.Or(fromErr, intoErr); err != nil {
				return err
			}
			err := from.MergeInto(cmd.OutOrStdout(), into, func() error {
				return permit("a merge cannot be undone", "Merge them for good?", "nothing was merged")
			})
			return confirm(cmd, err, fmt.Sprintf("Merged %v into %v.", from, into))
		})
	permit = yesFlag(cmd)
	return cmd
}

func setPassword(cmd *cobra.Command, p *door.Player, _ []string) (err error) {
	var password string
	// Nobody is asked to type a password that SetPassword is sure to refuse.
	if p.HasPassword() {
		if password, err = readPassword(fmt.Sprintf("New password for %v: ", p)); err != nil {
			return err
		}
	}
	return confirm(cmd, p.SetPassword(password), fmt.Sprintf("Changed the password of %v.", p))
}
