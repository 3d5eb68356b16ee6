package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"soldoor/door/internal/admin"
)

func newSysopCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sysop PLAYER",
		Short: "Give a player the sysop's menu",
		Args:  takes(1, 1),
	}
	off := cmd.Flags().Bool("off", false, "take it away, at once")
	cmd.RunE = p.playerChore(func(cmd *cobra.Command, player *admin.PlayerFile, _ []string) error {
		if *off {
			return confirm(cmd, player.SetSysop(false), fmt.Sprintf("Took the sysop's menu from %v.", player))
		}
		return confirm(cmd, player.SetSysop(true), fmt.Sprintf("Gave %v the sysop's menu, on the key !.", player))
	})
	return cmd
}
