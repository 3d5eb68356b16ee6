package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"soldoor/door"
)

func countCalls(n int) string {
	if n == 1 {
		return "1 call"
	}
	return fmt.Sprintf("%d calls", n)
}

func newWhoCommand(in *installation) *cobra.Command {
	return in.reportCommand("who", "List the calls on every node and way in", takes(0, 0),
		func(cmd *cobra.Command, d *door.Door, _ []string, format door.Format) error {
			return d.Who(cmd.OutOrStdout(), format)
		})
}

func newSayCommand(in *installation) *cobra.Command {
	return in.choreCommand("say TEXT", "Put a line on every caller's screen", takes(1, 1),
		func(cmd *cobra.Command, d *door.Door, args []string) error {
			calls, err := d.Say(args[0])
			return confirm(cmd, err, "Sent to "+countCalls(calls)+".")
		})
}

func newKickCommand(in *installation) *cobra.Command {
	cmd := in.choreCommand("kick PLAYER", "End a player's calls, with the game saved", takes(1, 1),
		func(cmd *cobra.Command, d *door.Door, args []string) error {
			calls, err := d.Kick(args[0])
			return confirm(cmd, err, "Ending "+countCalls(calls)+".")
		})
	cmd.Long = cmd.Short + `. PLAYER may also be Guest, for every guest, or an address that "who" shows.`
	return cmd
}

func newCloseCommand(in *installation) *cobra.Command {
	return in.choreCommand("close [TEXT]", "Turn new callers away, and end the others' calls in a minute", takes(0, 1),
		func(cmd *cobra.Command, d *door.Door, args []string) error {
			calls, err := d.CloseToCallers(argument(args, 0, ""))
			return confirm(cmd, err, `Closed until "soldoor open". `+countCalls(calls)+" will end in a minute.")
		})
}

func newOpenCommand(in *installation) *cobra.Command {
	return in.choreCommand("open", "Let callers in again after close", takes(0, 0),
		func(cmd *cobra.Command, d *door.Door, _ []string) error {
			return confirm(cmd, d.OpenToCallers(), "The game is open.")
		})
}

func newReloadCommand(in *installation) *cobra.Command {
	return in.choreCommand("reload", "Have a running serve read sysop.toml again, dropping nobody", takes(0, 0),
		func(cmd *cobra.Command, d *door.Door, _ []string) error { return d.Reload(cmd.OutOrStdout()) })
}
