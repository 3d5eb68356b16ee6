package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"soldoor/door/internal/admin"
)

func countCalls(n int) string {
	if n == 1 {
		return "1 call"
	}
	return fmt.Sprintf("%d calls", n)
}

func newWhoCommand(p *program) *cobra.Command {
	return withJSON(&cobra.Command{
		Use:   "who",
		Short: "List the calls on every node and way in",
		Args:  takes(0, 0),
		RunE: p.dataChore(func(cmd *cobra.Command, sysop *admin.Admin, _ []string) error {
			callers, err := sysop.Who()
			if err != nil {
				return err
			}
			return report(cmd, callers, printCallers, printCallersJSON)
		}),
	})
}

func newSayCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use:   "say TEXT",
		Short: "Put a line on every caller's screen",
		Args:  takes(1, 1),
		RunE: p.dataChore(func(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
			calls, err := sysop.Say(args[0])
			return confirm(cmd, err, "Sent to "+countCalls(calls)+".")
		}),
	}
}

func newKickCommand(p *program) *cobra.Command {
	const short = "End a player's calls, with the game saved"
	return &cobra.Command{
		Use:   "kick PLAYER",
		Short: short,
		Long:  short + `. PLAYER may also be Guest, for every guest, or an address that "who" shows.`,
		Args:  takes(1, 1),
		RunE: p.dataChore(func(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
			calls, err := sysop.Kick(args[0])
			return confirm(cmd, err, "Ending "+countCalls(calls)+".")
		}),
	}
}

func newCloseCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use:   "close [TEXT]",
		Short: "Turn new callers away, and end the others' calls in a minute",
		Args:  takes(0, 1),
		RunE: p.dataChore(func(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
			calls, err := sysop.Close(argument(args, 0, ""))
			return confirm(cmd, err, `Closed until "soldoor open". `+countCalls(calls)+" will end in a minute.")
		}),
	}
}

func newOpenCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use:   "open",
		Short: "Let callers in again after close",
		Args:  takes(0, 0),
		RunE: p.dataChore(func(cmd *cobra.Command, sysop *admin.Admin, _ []string) error {
			return confirm(cmd, sysop.Open(), "The game is open.")
		}),
	}
}

func newReloadCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use:   "reload",
		Short: "Have a running serve read sysop.toml again, dropping nobody",
		Args:  takes(0, 0),
		RunE: p.chore(func(cmd *cobra.Command, sysop *admin.Admin, _ []string) error {
			reloads, err := sysop.Reload()
			return cmp.Or(err, printReloads(cmd.OutOrStdout(), reloads))
		}),
	}
}
