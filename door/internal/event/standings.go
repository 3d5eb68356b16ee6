package event

import (
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// standings ranks a tournament's entrants, who are those that have finished a deal.
func standings(title string, entries []store.Entry) game.Ranking {
	var attempts []game.Played[game.PlayerID]
	names := map[game.PlayerID]string{}
	for _, e := range entries {
		if e.Result == 0 {
			continue
		}
		attempt := game.Played[game.PlayerID]{Player: e.Player, Deal: uint64(e.Deal), Showing: e.Showing}
		attempts = append(attempts, attempt)
		names[e.Player] = e.Name
	}
	return game.TournamentRanking(title, attempts, names)
}

// Winners lists those of the closed tournaments, by their last day.
func Winners(tournaments []Tournament) game.Ranking {
	winners := game.Ranking{
		Title:   "Tournament winners",
		Columns: []game.Column{{Heading: "Points", Measure: game.Points}},
	}
	for _, t := range tournaments {
		if t.State != store.TournamentClosed {
			continue
		}
		for _, row := range t.Standings.Winners() {
			row.Label = string(t.Last)
			winners.Rows = append(winners.Rows, row)
		}
	}
	return winners
}

// EntriesAt returns the finished attempts at a deal, the best first.
func (t Tournament) EntriesAt(deal store.EventDeal) []store.Entry {
	entries := slices.DeleteFunc(slices.Clone(t.Entries), func(e store.Entry) bool {
		return e.Deal != deal.ID || e.Result == 0
	})
	slices.SortStableFunc(entries, func(a, b store.Entry) int { return b.Compare(a.Showing) })
	return entries
}
