package main

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"soldoor/door"
)

func newLeagueCommand(in *installation) *cobra.Command {
	cmd := &cobra.Command{
		Use: "league", Short: "Play one Daily, tournament and Classic table with other BBSes", Args: onlySubcommands,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		newCreateLeagueCommand(in), newJoinLeagueCommand(in), newLeaveLeagueCommand(in),
		in.choreCommand("invite BBS", "On the hub: print the invitation for a BBS of that name", takes(1, 1),
			func(cmd *cobra.Command, d *door.Door, args []string) error {
				invitation, err := d.InviteToLeague(cmd.ErrOrStderr(), args[0])
				if err == nil {
					fmt.Fprintln(cmd.OutOrStdout(), invitation)
				}
				return err
			}),
		in.choreCommand("remove BBS", "On the hub: take a BBS out, and its players off the tables", takes(1, 1),
			func(cmd *cobra.Command, d *door.Door, args []string) error {
				return d.RemoveFromLeague(cmd.Context(), cmd.OutOrStdout(), args[0])
			}),
		in.choreCommand("sync", "Send results and fetch the tables now", takes(0, 0),
			func(cmd *cobra.Command, d *door.Door, _ []string) error {
				return d.SyncLeague(cmd.Context(), cmd.OutOrStdout())
			}),
		in.reportCommand("status", "Print when each BBS was last heard, and any trouble", takes(0, 0),
			func(cmd *cobra.Command, d *door.Door, _ []string, format door.Format) error {
				return d.LeagueStatus(cmd.OutOrStdout(), format)
			}),
	)
	return cmd
}

func newCreateLeagueCommand(in *installation) *cobra.Command {
	var plan door.LeaguePlan
	cmd := &cobra.Command{
		Use: "create NAME --address HOST:PORT", Short: "Start a league, with this BBS as its hub", Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if plan.Name = args[0]; plan.Address == "" {
				return errors.New("members need an address to call: add --address with this machine's public name and a free port, such as bbs.example.org:2324")
			}
			in.Named = true
			return in.with(func(d *door.Door) error { return d.CreateLeague(cmd.Context(), cmd.OutOrStdout(), plan) })
		},
	}
	cmd.Flags().StringVar(&plan.Address, "address", "", "members call this machine at `HOST:PORT`")
	cmd.Flags().StringVar(&plan.BBS, "bbs", "", "the tables call this BBS `NAME` (default: your name in sysop.toml, else HOST)")
	return cmd
}

func newJoinLeagueCommand(in *installation) *cobra.Command {
	return &cobra.Command{
		// Any number of words, since mail may have broken it and an error must not quote it.
		Use: "join INVITATION", Short: `Join a league; "-" reads the invitation from standard input`, Args: takes(1, math.MaxInt),
		RunE: func(cmd *cobra.Command, args []string) error {
			invitation := strings.Join(args, "")
			if invitation == "-" {
				var err error
				if invitation, err = readInvitation(); err != nil {
					return err
				}
			}
			in.Named = true
			return in.with(func(d *door.Door) error { return d.JoinLeague(cmd.Context(), cmd.OutOrStdout(), invitation) })
		},
	}
}

func newLeaveLeagueCommand(in *installation) *cobra.Command {
	var permit func(risk, question, ifNo string) error
	cmd := in.choreCommand("leave", "Leave the league, keeping all that is your own; on the hub, end it", takes(0, 0),
		func(cmd *cobra.Command, d *door.Door, _ []string) error {
			return d.LeaveLeague(cmd.Context(), cmd.OutOrStdout(), func(league string) error {
				return permit("this is the hub, so leaving ends the league for every member",
					fmt.Sprintf("This is the hub. End %s for every member, and delete its tables?", league), "the league goes on")
			})
		})
	permit = yesFlag(cmd)
	return cmd
}
