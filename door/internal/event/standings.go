package event

import (
	"cmp"
	"slices"
	"strconv"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// A Standing is an entrant's line in a tournament.
type Standing struct {
	Player        game.PlayerID
	Name          string
	Place, Played int
	Points        float64
}

// standings adds up the points of each deal. An entrant is whoever has finished one.
func standings(entries []store.Entry) (lines []Standing) {
	var attempts []game.Played[game.PlayerID]
	played := map[game.PlayerID]int{}
	for _, e := range entries {
		if e.Result == 0 {
			continue
		}
		if played[e.Player]++; played[e.Player] == 1 {
			lines = append(lines, Standing{Player: e.Player, Name: e.Name})
		}
		attempts = append(attempts, game.Played[game.PlayerID]{Player: e.Player, Deal: uint64(e.Deal), Showing: e.Showing})
	}
	halves := game.HalfPoints(attempts)
	for i, line := range lines {
		lines[i].Played, lines[i].Points = played[line.Player], float64(halves[line.Player])/2
	}
	slices.SortStableFunc(lines, func(a, b Standing) int { return cmp.Compare(b.Points, a.Points) })
	for i, place := range game.Places(lines, func(a, b Standing) bool { return a.Points == b.Points }) {
		lines[i].Place = place
	}
	return lines
}

func winners(lines []Standing) []Standing {
	return slices.DeleteFunc(slices.Clone(lines), func(s Standing) bool { return s.Place > 1 })
}

func (s Standing) points() string { return game.Halves(int(2 * s.Points)) }

// List returns the standings in words.
func (t Tournament) List() game.List {
	list := game.List{Title: t.Name, Headings: []string{"Points", "Played"}}
	for _, s := range t.Standings {
		figures := []string{s.points(), strconv.Itoa(s.Played)}
		list.Rows = append(list.Rows, game.Row{Label: strconv.Itoa(s.Place), Player: s.Player, Name: s.Name, Figures: figures, Scoreless: s.Points == 0})
	}
	return list
}

// Winners lists those of the closed tournaments, by their last day.
func Winners(tournaments []Tournament) game.List {
	list := game.List{Title: "Tournament winners", Headings: []string{"Points"}}
	for _, t := range tournaments {
		for _, s := range winners(t.Standings) {
			if t.State == store.TournamentClosed {
				list.Rows = append(list.Rows, game.Row{Label: string(t.Last), Player: s.Player, Name: s.Name, Figures: []string{s.points()}})
			}
		}
	}
	return list
}

// EntriesAt returns the finished attempts at a deal, the best first.
func (t Tournament) EntriesAt(deal store.EventDeal) []store.Entry {
	entries := slices.DeleteFunc(slices.Clone(t.Entries), func(e store.Entry) bool { return e.Deal != deal.ID || e.Result == 0 })
	slices.SortStableFunc(entries, func(a, b store.Entry) int { return b.Compare(a.Showing) })
	return entries
}
