package event

import (
	"cmp"
	"slices"
	"strconv"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// A Standing is an entrant's line in a tournament.
type Standing struct {
	Player        game.PlayerID
	Name          string
	Place, Played int
	Points        float64
}

// compareEntries is positive if a did better at a deal: more cards up, and between
// wins fewer moves.
func compareEntries(a, b store.Entry) int {
	if a.CardsUp == len(engine.Deal{}) && b.CardsUp == a.CardsUp {
		return b.Moves - a.Moves
	}
	return a.CardsUp - b.CardsUp
}

// standings gives a point on each deal for every entrant beaten, and half for a
// tie. One who has not played the deal is beaten, and gets nothing.
func standings(entries []store.Entry) (lines []Standing) {
	byDeal, lineOf := map[int64][]store.Entry{}, map[game.PlayerID]int{}
	for _, e := range entries {
		if e.Result == 0 {
			continue
		}
		if _, entered := lineOf[e.Player]; !entered {
			lineOf[e.Player], lines = len(lines), append(lines, Standing{Player: e.Player, Name: e.Name})
		}
		byDeal[e.Deal] = append(byDeal[e.Deal], e)
	}
	for _, played := range byDeal {
		for _, e := range played {
			line := &lines[lineOf[e.Player]]
			line.Played++
			// It is set against itself below, which is a tie.
			line.Points += float64(len(lines)-len(played)) - 0.5
			for _, other := range played {
				line.Points += float64(cmp.Compare(compareEntries(e, other), 0)+1) / 2
			}
		}
	}
	slices.SortStableFunc(lines, func(a, b Standing) int { return cmp.Compare(b.Points, a.Points) })
	for i := range lines {
		if lines[i].Place = i + 1; i > 0 && lines[i].Points == lines[i-1].Points {
			lines[i].Place = lines[i-1].Place
		}
	}
	return lines
}

func winners(lines []Standing) []Standing {
	return slices.DeleteFunc(slices.Clone(lines), func(s Standing) bool { return s.Place > 1 })
}

func (s Standing) points() string { return strconv.FormatFloat(s.Points, 'f', 1, 64) }

// List returns the standings in words.
func (t Tournament) List() game.List {
	list := game.List{Title: t.Name, Headings: []string{"Points", "Played"}}
	for _, s := range t.Standings {
		list.Rows = append(list.Rows, game.Row{Label: strconv.Itoa(s.Place), Player: s.Player, Name: s.Name, Figures: []string{s.points(), strconv.Itoa(s.Played)}})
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
	slices.SortStableFunc(entries, func(a, b store.Entry) int { return compareEntries(b, a) })
	return entries
}
