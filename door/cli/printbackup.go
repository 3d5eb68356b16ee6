package cli

import (
	"fmt"
	"io"
	"strings"
	"time"

	"soldoor/door/internal/backup"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

const dayAndTime = "2006-01-02 at 15:04"

// printRotation names the files that were written and removed.
func printRotation(w io.Writer, r backup.Rotation) {
	if r.Written != "" {
		fmt.Fprintf(w, "Wrote %s.\n", r.Written)
	}
	for _, file := range r.Removed {
		fmt.Fprintf(w, "Removed %s.\n", file)
	}
}

// printRestoration says what a backup holds.
func printRestoration(w io.Writer, file string, r *store.Restoration, zone *time.Location) {
	lastCall := ""
	if !r.LastCall.IsZero() {
		lastCall = ", and its last call was on " + r.LastCall.In(zone).Format(dayAndTime)
	}
	players := game.Plural(r.Players, "player", "players")
	results := game.Plural(r.Results, "result", "results")
	fmt.Fprintf(w, "%s is sound. It has %s and %s%s.\n", file, players, results, lastCall)
}

// printRestored says what was carried over from the database that was replaced, and where that is kept.
func printRestored(w io.Writer, file, kept string, c store.Carried) {
	fmt.Fprintf(w, "Restored %s.\n", file)
	list := func(heading string, names []string) int {
		if len(names) > 0 {
			fmt.Fprintf(w, "%s: %s.\n", heading, strings.Join(names, ", "))
		}
		return len(names)
	}
	carried := list("Bans carried over", c.Bans) +
		list("Passwords carried over", c.Passwords) +
		list("Names carried over", c.Names) +
		list("League removals carried over", c.Removals) +
		list("Invitations carried over", c.Invitations) +
		list("BBSes' names carried over", c.BBSNames) +
		list("Still hidden from the league", c.Hidden)
	switch {
	case c.Unread:
		fmt.Fprintln(w, "The database from before is missing or damaged, so not all could be carried over from it:")
		fmt.Fprintln(w, "repeat any other ban, deletion, new password or name, league removal, hiding or invitation.")
	case carried == 0:
		fmt.Fprintln(w, "No ban, password, name, league removal or invitation needed to be carried over.")
	}
	list(`Back after a deletion, and banned until "soldoor players unban"`, c.Undeleted)
	list("Back after a merge", c.Unmerged)
	list("Banned again, as in the backup", c.BannedAgain)
	list("Hidden from the league again, as in the backup", c.HiddenAgain)
	fmt.Fprintln(w, "Browsers must sign in again.")
	if kept != "" {
		fmt.Fprintf(w, "The database from before is kept as %s.\n", kept)
	}
}

func printLastBackup(w io.Writer, s backup.Status, keep int, zone *time.Location) {
	switch {
	case s.Latest != "":
		fmt.Fprintf(w, "Last daily backup: %s, %s\n", s.Made.In(zone).Format(dayAndTime), s.Latest)
	case keep == 0:
		fmt.Fprintln(w, "Last daily backup: none, since backup.keep is 0")
	default:
		fmt.Fprintln(w, "Last daily backup: none yet")
	}
}
