package door

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// ListPlayers prints a line for each player, oldest first.
func (d *Door) ListPlayers(w io.Writer) error {
	players, err := d.store.Players()
	if err != nil {
		return err
	}
	out := columns(w)
	if len(players) == 0 {
		fmt.Fprintln(out, "No players yet.")
	} else {
		fmt.Fprintln(out, "Number\tName\tWay in\tJoined\tLast call")
	}
	for _, who := range players {
		lastCall := d.date(who.Seen)
		if who.Banned {
			lastCall += "  banned"
		}
		fmt.Fprintf(out, "%d\t%s\t%s\t%s\t%s\n", who.ID, who.Name, wayIn(who), d.date(who.Joined), lastCall)
	}
	return out.Flush()
}

func (d *Door) date(t time.Time) string { return t.In(d.config.Location).Format(time.DateOnly) }

// Show prints the player's record and statistics, and as many of their latest
// results as asked, with the numbers that [Door.RemoveResult] takes.
func (p *Player) Show(w io.Writer, results int) error {
	db := p.door.store
	record, err := db.Record(p.who.ID)
	if err != nil {
		return err
	}
	out := columns(w)
	p.printRecord(out, record)

	var latest []store.Result
	heading := "\nGame\tPlayed\tWon\tStreak\tBest streak\tBest score\tFastest win\n"
	for _, board := range everyBoard() {
		s, err := db.Statistics(p.who.ID, board)
		if err != nil {
			return err
		}
		if s.Played > 0 {
			fastest := "-"
			if s.Won > 0 {
				fastest = play.Minutes(s.Fastest)
			}
			fmt.Fprintf(out, "%s%s\t%d\t%d\t%d\t%d\t%s\t%s\n", heading, play.BoardName(board),
				s.Played, s.Won, s.Streak, s.BestStreak, play.Points(board.Kind(), s.BestScore), fastest)
			heading = ""
		}
		recent, err := db.RecentResults(p.who.ID, board, max(0, results))
		if err != nil {
			return err
		}
		latest = append(latest, recent...)
	}
	slices.SortFunc(latest, func(a, b store.Result) int { return cmp.Compare(b.ID, a.ID) })
	printResults(out, latest[:min(len(latest), max(0, results))])
	return out.Flush()
}

// everyBoard includes the games that are switched off, which keep their records.
func everyBoard() []store.Board {
	return []store.Board{
		store.Classic.Board(3), store.Standard.Board(1), store.Standard.Board(3),
		store.Vegas.Board(1), store.Vegas.Board(3), store.Challenge.Board(1),
	}
}

func (p *Player) printRecord(w io.Writer, r store.Record) {
	var saved []string
	for kind := range r.Saved {
		saved = append(saved, play.KindName(kind))
	}
	slices.Sort(saved)
	fmt.Fprintln(w, p)
	if r.Banned {
		fmt.Fprintln(w, "Banned\tyes")
	}
	fmt.Fprintf(w, "Joined\t%s\nLast call\t%s\n", p.door.date(p.who.Joined), p.door.date(p.who.Seen))
	fmt.Fprintf(w, "Free games\t%d\nHints\t%d\n", r.FreeGames, r.Hints)
	fmt.Fprintf(w, "Vegas balance\t%s at draw 1, %s at draw 3\n", play.Points(store.Vegas, r.Balance1), play.Points(store.Vegas, r.Balance3))
	fmt.Fprintf(w, "Daily progress\t%d of %d\n", r.Daily.Progress, play.FullProgress)
	first, firstErr := p.door.config.DealFile.First()
	deals, countErr := p.door.config.DealFile.Count()
	if err := cmp.Or(firstErr, countErr); err != nil {
		fmt.Fprintf(w, "Tournament deals\t%v\n", err)
	} else if deals > 0 {
		fmt.Fprintf(w, "Tournament deals\t%d of %d\n", min(r.PlaceIn(first), deals), deals)
	}
	fmt.Fprintf(w, "Saved games\t%s\n", cmp.Or(strings.Join(saved, ", "), "none"))
}

func printResults(w io.Writer, results []store.Result) {
	if len(results) > 0 {
		fmt.Fprintln(w, "\nResult\tDay\tGame\tScore\tTime\tMoves\tHints\tOutcome")
	}
	for _, r := range results {
		outcome := "lost"
		if r.Won {
			outcome = "won"
		} else if r.Moves == 0 {
			outcome = "not played"
		}
		if r.RankedScore != r.Score || r.RankedWon != r.Won {
			outcome += "; on the boards " + play.Points(r.Board.Kind(), r.RankedScore) + " and no win"
		}
		fmt.Fprintf(w, "%d\t%s\t%s\t%s\t%s\t%d\t%d\t%s\n", r.ID, r.Day, play.BoardName(r.Board),
			play.Points(r.Board.Kind(), r.Score), play.Minutes(r.Seconds), r.Moves, r.Hints, outcome)
	}
}
