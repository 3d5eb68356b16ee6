package admin

import (
	"fmt"
	"io"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// PrintRotation names the files that were written and removed.
func PrintRotation(w io.Writer, r Rotation) {
	if r.Written != "" {
		fmt.Fprintf(w, "Wrote %s.\n", r.Written)
	}
	for _, file := range r.Removed {
		fmt.Fprintf(w, "Removed %s.\n", file)
	}
}

// PrintRestoration says what a backup holds.
func PrintRestoration(w io.Writer, file string, r *store.Restoration, zone *time.Location) {
	lastCall := ""
	if !r.LastCall.IsZero() {
		lastCall = ", and its last call was on " + r.LastCall.In(zone).Format("2006-01-02 at 15:04")
	}
	fmt.Fprintf(w, "%s is sound. It has %s and %s%s.\n", file, game.Plural(r.Players, "player", "players"), game.Plural(r.Results, "result", "results"), lastCall)
}

// PrintRestored says where the database that was replaced is kept.
func PrintRestored(w io.Writer, file, kept string) {
	fmt.Fprintf(w, "Restored %s.\n", file)
	if kept != "" {
		fmt.Fprintf(w, "The database from before is kept as %s.\n", kept)
	}
}
