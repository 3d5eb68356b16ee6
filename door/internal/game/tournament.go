package game

import (
	"slices"
	"sort"
	"strconv"

	"soldoor/engine"
)

// TournamentRule explains a tournament's points.
const TournamentRule = "One attempt at each deal. You get a point for each entrant with fewer cards up, or a longer win, and half for a tie."

// Compare is positive if s did better at a tournament's deal: more cards up, and
// between wins fewer moves.
func (s Showing) Compare(other Showing) int {
	if s.CardsUp == len(engine.Deal{}) && other.CardsUp == s.CardsUp {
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

// HalfPoints returns each entrant's: on each deal, two for every entrant beaten and
// one for a tie. An entrant who has not played the deal is beaten.
func HalfPoints[Player comparable](attempts []Played[Player]) map[Player]int {
	halves, worstFirst := map[Player]int{}, map[uint64][]Showing{}
	for _, a := range attempts {
		halves[a.Player], worstFirst[a.Deal] = 0, append(worstFirst[a.Deal], a.Showing)
	}
	for _, showings := range worstFirst {
		slices.SortFunc(showings, Showing.Compare)
	}
	for _, a := range attempts {
		field := worstFirst[a.Deal]
		beaten, _ := slices.BinarySearchFunc(field, a.Showing, Showing.Compare)
		level := sort.Search(len(field)-beaten, func(i int) bool { return field[beaten+i].Compare(a.Showing) > 0 })
		halves[a.Player] += 2*(beaten+len(halves)-len(field)) + level - 1
	}
	return halves
}

// Halves returns so many half points, such as "4.5".
func Halves(n int) string { return strconv.FormatFloat(float64(n)/2, 'f', 1, 64) }
