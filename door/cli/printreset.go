package cli

import (
	"fmt"
	"io"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
)

// printReset says how much has gone, and where it is kept.
func printReset(w io.Writer, r admin.Reset) {
	fmt.Fprintf(w, "A new season has begun, without the last one's %s, %s and %s.\n",
		game.Plural(r.Results, "result", "results"),
		game.Plural(r.Ratings, "rating", "ratings"),
		game.Plural(r.Balances, "Vegas balance", "Vegas balances"))
	fmt.Fprintf(w, "The last is kept as %s, which is never pruned.\n", r.Backup)
}
