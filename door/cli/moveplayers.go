package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
)

func newMovePlayersCommand(p *program) *cobra.Command {
	return withYes(&cobra.Command{
		Use:   "move OLD NEW",
		Short: "Give an RLogin BBS's players its new address or host name",
		Args:  takes(2, 2),
		RunE:  p.chore(movePlayers),
	})
}

func movePlayers(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
	move, err := sysop.MovePlayers(args[0], args[1], func(m admin.PlayersMove) error {
		return askFirst(cmd, warning{
			risk:     m.To + " has players of its own, from whom these cannot be parted again",
			question: fmt.Sprintf("%s has players of its own. Put those of %s with them, for good?", m.To, m.From),
			ifNo:     "nobody was moved",
		})
	})
	if err == nil {
		printPlayersMove(cmd.OutOrStdout(), move)
	}
	return err
}

func printPlayersMove(w io.Writer, m admin.PlayersMove) {
	fmt.Fprintf(w, "Moved %s from %s to %s.\n", game.Plural(m.Moved, "player", "players"), m.From, m.To)
	for _, twins := range m.Twins {
		fmt.Fprintf(w, "#%d has called from there already, as #%d. To join the two: "+
			"soldoor players merge '#%[1]d' '#%d'\n",
			twins.Old, twins.New)
	}
}
