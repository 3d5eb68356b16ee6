package cli

import (
	"cmp"
	"fmt"
	"io"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

type tournamentReport struct {
	ID        int64           `json:"id"`
	Name      string          `json:"name"`
	From      game.Day        `json:"from"`
	To        game.Day        `json:"to"`
	Game      string          `json:"game"`
	Draw      int             `json:"draw"`
	Deals     int             `json:"deals"`
	State     string          `json:"state"`
	Standings []entrantReport `json:"standings"`
}

type entrantReport struct {
	Place  int           `json:"place"`
	Player game.PlayerID `json:"player"`
	Name   string        `json:"name"`
	Points float64       `json:"points"`
	Played int           `json:"played"`
}

func newTournamentReport(t event.Tournament) tournamentReport {
	report := tournamentReport{
		ID:        t.ID,
		Name:      t.Name,
		From:      t.First,
		To:        t.Last,
		Game:      t.Board.Mode.Base.ID,
		Draw:      t.Board.Draw,
		Deals:     len(t.Deals),
		State:     string(t.State),
		Standings: []entrantReport{},
	}
	for _, s := range t.Standings.Rows {
		report.Standings = append(report.Standings, entrantReport{
			Place:  s.Place,
			Player: s.Player,
			Name:   s.Name,
			Points: s.Figures[game.Points].Number(),
			Played: s.Figures[game.Games].Value,
		})
	}
	return report
}

// tournamentTitle adds the number to a name that now stands for another tournament.
func tournamentTitle(t event.Tournament) string {
	if t.Superseded {
		return fmt.Sprintf("%s (%s)", t.Name, admin.TournamentReference(t))
	}
	return t.Name
}

func printTournamentJSON(w io.Writer, t event.Tournament) error {
	return printJSON(w, newTournamentReport(t))
}

// printTournament prints the tournament and its standings.
func printTournament(w io.Writer, t event.Tournament) error {
	out, r := columns(w), newTournamentReport(t)
	fmt.Fprintf(out, "%s: %s of %s at draw %d, from %s to %s; %s.\n",
		tournamentTitle(t), game.Plural(r.Deals, "deal", "deals"), t.Board.Mode.Base.Name,
		r.Draw, r.From, r.To, r.State)
	switch {
	case t.State != store.TournamentClosed:
	case len(r.Standings) == 0:
		fmt.Fprintln(out, "It had no entrants, so nobody won.")
	case len(t.Standings.Winners()) == 0:
		fmt.Fprintln(out, "Nobody scored a point, so nobody won.")
	}
	heading := "\nPlace\tName\tPoints\tPlayed\n"
	for _, row := range t.Standings.Rows {
		place, figures := cmp.Or(row.Lead(), "-"), row.Figures
		fmt.Fprintf(out, "%s%s\t%s\t%v\t%v\n", heading, place, row.Name, figures[game.Points], figures[game.Games])
		heading = ""
	}
	return out.Flush()
}

func printTournamentsJSON(w io.Writer, all []event.Tournament) error {
	reports := []tournamentReport{}
	for _, t := range all {
		reports = append(reports, newTournamentReport(t))
	}
	return printJSON(w, reports)
}

// printTournaments prints a line for each tournament.
func printTournaments(w io.Writer, all []event.Tournament) error {
	out := columns(w)
	if len(all) == 0 {
		fmt.Fprintln(out, "No tournaments yet.")
	} else {
		fmt.Fprintln(out, "Name\tFrom\tTo\tGame\tDraw\tDeals\tEntrants\tState")
	}
	for _, t := range all {
		fmt.Fprintf(out, "%s\t%s\t%s\t%s\t%d\t%d\t%d\t%s\n",
			tournamentTitle(t), t.First, t.Last, t.Board.Mode.Base.Name, t.Board.Draw,
			len(t.Deals), len(t.Standings.Rows), t.State)
	}
	return out.Flush()
}
