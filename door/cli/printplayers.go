package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/admin"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/game"
)

// printRoster prints a line for each player.
func printRoster(w io.Writer, r admin.Roster) error {
	out := columns(w)
	if len(r.Players) == 0 {
		fmt.Fprintln(out, "No players yet.")
	} else {
		fmt.Fprintln(out, "Number\tName\tWay in\tJoined\tLast call")
	}
	for _, who := range r.Players {
		lastCall := string(date(who.Seen, r.Zone))
		if who.Banned {
			lastCall += "  banned"
		}
		if who.IsSysop {
			lastCall += "  sysop"
		}
		if name := account.PrivateName(who.Profile); name != "" {
			lastCall += "  private name: " + name
		}
		fmt.Fprintf(out, "%d\t%s\t%s\t%s\t%s\n", who.ID, who.Name, who.WaysIn(), date(who.Joined, r.Zone), lastCall)
	}
	for _, advice := range r.Advice {
		fmt.Fprintf(out, "\n%s\n", advice)
	}
	return out.Flush()
}

func date(t time.Time, zone *time.Location) game.Day { return game.DayOf(t.In(zone)) }

// printHistory prints the record, the statistics and the latest results.
func printHistory(w io.Writer, h admin.History) error {
	out := columns(w)
	printRecord(out, h)
	heading := "\nGame\tPlayed\tWon\tStreak\tBest streak\tBest score\tFastest win\n"
	for _, board := range game.Boards(game.AllModes()) {
		if s := h.Statistics[board]; s.Played > 0 {
			figures := s.Figures(board.Mode).Under(game.Careers().Columns)
			fmt.Fprintf(out, "%s%s\t%s\n", heading, board.Name(), strings.Join(figures, "\t"))
			heading = ""
		}
	}
	heading = "\nResult\tDay\tGame\tScore\tTime\tMoves\tHints\tOutcome\n"
	for _, r := range h.Latest {
		fmt.Fprintf(out, "%s%d\t%s\t%s\t%s\t%s\t%d\t%d\t%s\n", heading, r.ID, r.Day, r.Board.Name(),
			r.Board.Mode.Points(r.Score), game.Minutes(r.Seconds), r.Moves, r.Hints, r.Outcome())
		heading = ""
	}
	return out.Flush()
}

func printRecord(w io.Writer, h admin.History) {
	r := h.Record
	var saved []string
	for mode := range r.Saved {
		saved = append(saved, mode.Name)
	}
	slices.Sort(saved)
	fmt.Fprintln(w, h.Player)
	if name := account.PrivateName(h.Player.Profile); name != "" {
		fmt.Fprintf(w, "Private name\t%s\n", name)
	}
	if r.Banned {
		fmt.Fprintln(w, "Banned\tyes")
	}
	if h.Player.IsSysop {
		fmt.Fprintln(w, "Sysop's menu\tyes")
	}
	fmt.Fprintf(w, "Joined\t%s\n", clock.Moment(h.Player.Joined, h.Zone))
	fmt.Fprintf(w, "Last call\t%s\n", clock.Moment(h.Player.Seen, h.Zone))
	fmt.Fprintf(w, "Last address\t%s\n", cmp.Or(h.Address, "unknown"))
	fmt.Fprintf(w, "Free games\t%d\nHints\t%d\n", r.FreeGames, r.Hints)
	fmt.Fprintf(w, "Vegas balance\t%s at draw 1, %s at draw 3\n",
		game.Dollars(r.Balance1), game.Dollars(r.Balance3))
	fmt.Fprintf(w, "Daily progress\t%d of %d\n", r.Daily.Progress, game.FullProgress)
	if h.FileFault != nil {
		fmt.Fprintf(w, "Fixed deals\t%v\n", h.FileFault)
	} else if h.FileDeals > 0 {
		fmt.Fprintf(w, "Fixed deals\t%d of %d\n", h.FileDealt, h.FileDeals)
	}
	fmt.Fprintf(w, "Saved games\t%s\n", cmp.Or(strings.Join(saved, ", "), "none"))
}

func resultInWords(r game.Result) string {
	return fmt.Sprintf("%s by %s in %s on %s", r.Board.Mode.Points(r.Score), r.Name, r.Board.Name(), r.Day)
}

// printRemoval says which result has been struck.
func printRemoval(w io.Writer, r admin.Removal) {
	fmt.Fprintf(w, "Removed result %d: %s.\n", r.ID, resultInWords(r.Result))
	if r.Taken != r.Prize {
		fmt.Fprintf(w, "Took back %s, which is what was left of its prize of %v.\n",
			cmp.Or(r.Taken.String(), "nothing"), r.Prize)
	} else if r.Taken != (game.Prize{}) {
		fmt.Fprintf(w, "Took back its prize of %v.\n", r.Taken)
	}
}
