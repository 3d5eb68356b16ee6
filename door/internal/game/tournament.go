package game

import (
	"slices"
	"sort"

	"soldoor/engine"
)

// Compare is positive if s did better at a tournament's deal: more cards up, and
// between wins fewer moves.
func (s Showing) Compare(other Showing) int {
	const allCards = len(engine.Deal{})
	if s.CardsUp == allCards && other.CardsUp == allCards {
		return other.Moves - s.Moves
	}
	return s.CardsUp - other.CardsUp
}

// A Played is one player's finished attempt at one of a tournament's deals.
type Played[Player comparable] struct {
	Player Player
	Deal   uint64
	Showing
}

// halfPoints returns each entrant's: on each deal, two for every entrant beaten and
// one for a tie. An entrant who has not played the deal is beaten. An attempt with fewer
// than leastUp cards up is no better than none.
func halfPoints[Player comparable](attempts []Played[Player], leastUp int) map[Player]int {
	halves := map[Player]int{}
	worstFirst := map[uint64][]Showing{}
	for _, a := range attempts {
		halves[a.Player] = 0
	}
	attempts = slices.DeleteFunc(slices.Clone(attempts), func(a Played[Player]) bool { return a.CardsUp < leastUp })
	for _, a := range attempts {
		worstFirst[a.Deal] = append(worstFirst[a.Deal], a.Showing)
	}
	for _, showings := range worstFirst {
		slices.SortFunc(showings, Showing.Compare)
	}
	for _, a := range attempts {
		field := worstFirst[a.Deal]
		worse, _ := slices.BinarySearchFunc(field, a.Showing, Showing.Compare)
		noBetter := sort.Search(len(field), func(i int) bool { return field[i].Compare(a.Showing) > 0 })
		absent := len(halves) - len(field)
		tied := noBetter - worse - 1
		halves[a.Player] += 2*(worse+absent) + tied
	}
	return halves
}

func tournamentColumns() []Column {
	return []Column{{Heading: "Points", Measure: Points}, {Heading: "Played", Measure: Games}}
}

func tournamentFigures(halves, played int) Figures {
	return Figures{Points: UnitHalfPoints.Of(halves), Games: UnitCount.Of(played)}
}

// TournamentRanking ranks whoever has finished a deal. Those who are level stay in the
// order of their first attempts, and those with no points have no place.
func TournamentRanking(title string, attempts []Played[PlayerID], names map[PlayerID]string) Ranking {
	return rankEntrants(title, attempts, names, 1).withoutEmptyPlaces()
}

// OlderTournamentRanking is for one that closed before format 3, when an attempt with no
// card up could score, and no points could win.
func OlderTournamentRanking(title string, attempts []Played[PlayerID], names map[PlayerID]string) Ranking {
	return rankEntrants(title, attempts, names, 0)
}

func rankEntrants(title string, attempts []Played[PlayerID], names map[PlayerID]string, leastUp int) Ranking {
	var entrants []PlayerID
	played := map[PlayerID]int{}
	for _, a := range attempts {
		if played[a.Player] == 0 {
			entrants = append(entrants, a.Player)
		}
		played[a.Player]++
	}
	halves := halfPoints(attempts, leastUp)
	slices.SortStableFunc(entrants, func(a, b PlayerID) int { return halves[b] - halves[a] })
	rows := make([]Row, len(entrants))
	for i, player := range entrants {
		rows[i] = Row{
			Player:    player,
			Name:      names[player],
			Figures:   tournamentFigures(halves[player], played[player]),
			Scoreless: halves[player] == 0,
		}
	}
	return Ranking{
		Title: title,
		Rule: "On each deal, with a card up, you get a point for each entrant with fewer, " +
			"or a longer win, and half for a tie.",
		Columns:  tournamentColumns(),
		RankedBy: []Measure{Points},
	}.Placed(rows)
}
