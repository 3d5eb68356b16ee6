package cli

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
)

func newLeagueCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "league",
		Short: "Play one Daily, tournament and Classic table with other BBSes",
		Args:  onlySubcommands,
		RunE:  showHelp,
	}
	cmd.AddCommand(newCreateLeagueCommand(p), newJoinLeagueCommand(p), newLeaveLeagueCommand(p), newHideCommand(p))
	cmd.AddCommand(&cobra.Command{
		Use:   "invite BBS",
		Short: "On the hub: print the invitation for a BBS of that name",
		Args:  takes(1, 1),
		RunE:  p.chore(inviteToLeague),
	})
	cmd.AddCommand(&cobra.Command{
		Use:   "remove BBS",
		Short: "On the hub: take a BBS out, and its players off the tables",
		Args:  takes(1, 1),
		RunE:  p.chore(removeFromLeague),
	})
	cmd.AddCommand(&cobra.Command{
		Use:   "rename BBS NAME",
		Short: "On the hub: change what the tables call a BBS",
		Args:  takes(2, 2),
		RunE:  p.chore(renameInLeague),
	})
	cmd.AddCommand(&cobra.Command{
		Use:   "address HOST:PORT",
		Short: "On the hub, announce its new address; on a member, follow it there",
		Args:  takes(1, 1),
		RunE:  p.chore(setLeagueAddress),
	})
	cmd.AddCommand(&cobra.Command{
		Use:   "sync",
		Short: "Send results and fetch the tables now",
		Args:  takes(0, 0),
		RunE:  p.chore(syncLeague),
	})
	cmd.AddCommand(withJSON(&cobra.Command{
		Use:   "status",
		Short: "Print when each BBS was last heard, and any trouble",
		Args:  takes(0, 0),
		RunE:  p.chore(showLeagueStatus),
	}))
	return cmd
}

func newCreateLeagueCommand(p *program) *cobra.Command {
	var plan league.Plan
	cmd := &cobra.Command{
		Use:   "create NAME --address HOST:PORT",
		Short: "Start a league, with this BBS as its hub",
		Args:  takes(1, 1),
	}
	flags := cmd.Flags()
	flags.StringVar(&plan.Address, "address", "", "members call this machine at `HOST:PORT`")
	flags.StringVar(&plan.BBS, "bbs", "",
		"the tables call this BBS `NAME` (default: your name in sysop.toml, else HOST)")

	cmd.PreRunE = func(*cobra.Command, []string) error {
		if plan.Address == "" {
			return errors.New("members need an address to call: " +
				"add --address with this machine's public name and a free port, such as bbs.example.org:2324")
		}
		return nil
	}
	cmd.RunE = p.firstChore(func(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
		plan.Name = args[0]
		status, change, err := sysop.CreateLeague(cmd.Context(), plan)
		if status.League != "" {
			printLeagueCreated(cmd.OutOrStdout(), status, change)
		}
		return err
	})
	return cmd
}

func newJoinLeagueCommand(p *program) *cobra.Command {
	var invitation string
	cmd := &cobra.Command{
		Use:   "join INVITATION",
		Short: `Join a league; "-" reads the invitation from standard input`,
		// Any number of words, since mail may have broken it and an error must not quote it.
		Args: takes(1, math.MaxInt),
	}
	cmd.PreRunE = func(_ *cobra.Command, args []string) (err error) {
		invitation = strings.Join(args, "")
		if invitation == "-" {
			invitation, err = readInvitation()
		}
		return err
	}
	cmd.RunE = p.firstChore(func(cmd *cobra.Command, sysop *admin.Admin, _ []string) error {
		status, ownDaily, err := sysop.JoinLeague(cmd.Context(), invitation)
		if status.League != "" {
			printLeagueJoined(cmd.OutOrStdout(), status, ownDaily)
		}
		return err
	})
	return cmd
}

func newLeaveLeagueCommand(p *program) *cobra.Command {
	return withYes(&cobra.Command{
		Use:   "leave",
		Short: "Leave the league, keeping all that is your own; on the hub, end it",
		Args:  takes(0, 0),
		RunE:  p.chore(leaveLeague),
	})
}

func leaveLeague(cmd *cobra.Command, sysop *admin.Admin, _ []string) error {
	left, err := sysop.LeaveLeague(cmd.Context(), func(name string) error {
		return askFirst(cmd, warning{
			risk:     "this is the hub, so leaving ends the league for every member",
			question: fmt.Sprintf("This is the hub. End %s for every member, and delete its tables?", name),
			ifNo:     "the league goes on",
		})
	})
	if left.League != "" {
		printDeparture(cmd.OutOrStdout(), left)
	}
	return err
}

// inviteToLeague prints the invitation alone on standard output, for a script.
func inviteToLeague(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
	invitation, isMember, err := sysop.League.Invite(args[0])
	if err != nil {
		return err
	}
	printInvited(cmd.ErrOrStderr(), isMember)
	fmt.Fprintln(cmd.OutOrStdout(), invitation)
	return nil
}

func removeFromLeague(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
	name, err := sysop.RemoveFromLeague(cmd.Context(), args[0])
	if name != "" {
		fmt.Fprintf(cmd.OutOrStdout(), "Removed %s. Its players go from each member's tables at the next sync.\n", name)
	}
	return err
}

func newHideCommand(p *program) *cobra.Command {
	var player game.LeaguePlayer
	var off bool
	cmd := &cobra.Command{
		Use:   "hide PLAYER --bbs BBS",
		Short: "On the hub: keep one player off the tables",
		Args:  takes(1, 1),
	}
	cmd.Flags().StringVar(&player.BBS, "bbs", "", "the player's `BBS`")
	cmd.Flags().BoolVar(&off, "off", false, "put them back, with their results")

	cmd.PreRunE = func(*cobra.Command, []string) error {
		if player.BBS == "" {
			return errors.New("two BBSes may have players of one name: add --bbs with the name of theirs")
		}
		return nil
	}
	cmd.RunE = p.chore(func(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
		player.Name = args[0]
		changed, err := sysop.HideInLeague(cmd.Context(), player, !off)
		if changed.Name != "" {
			printHidden(cmd.OutOrStdout(), changed, !off)
		}
		return err
	})
	return cmd
}

func renameInLeague(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
	renaming, err := sysop.RenameInLeague(cmd.Context(), args[0], args[1])
	if renaming.To != "" {
		fmt.Fprintf(cmd.OutOrStdout(), "%s is now named %s. Members see that at their next sync.\n",
			renaming.From, renaming.To)
	}
	return err
}

func setLeagueAddress(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
	status, err := sysop.SetLeagueAddress(cmd.Context(), args[0])
	if status.League != "" {
		printLeagueAddress(cmd.OutOrStdout(), status)
	}
	return err
}

func syncLeague(cmd *cobra.Command, sysop *admin.Admin, _ []string) error {
	moved, err := sysop.SyncLeague(cmd.Context())
	if err == nil {
		printTraffic(cmd.OutOrStdout(), moved)
	}
	return err
}

func showLeagueStatus(cmd *cobra.Command, sysop *admin.Admin, _ []string) error {
	status, err := sysop.LeagueStatus()
	if err != nil {
		return err
	}
	return report(cmd, status, printLeagueStatus, printLeagueStatusJSON)
}
