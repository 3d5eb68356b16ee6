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

// HalfPoints returns what each attempt at one deal earns: two for every entrant
// beaten, and one for a tie. An entrant who has not played the deal is beaten.
func HalfPoints(played []Showing, entrants int) []int {
	worstFirst, halves := slices.SortedFunc(slices.Values(played), Showing.Compare), make([]int, len(played))
	for i, s := range played {
		beaten, _ := slices.BinarySearchFunc(worstFirst, s, Showing.Compare)
		level := sort.Search(len(played)-beaten, func(j int) bool { return worstFirst[beaten+j].Compare(s) > 0 })
		halves[i] = 2*(beaten+entrants-len(played)) + level - 1
	}
	return halves
}

// Halves returns so many half points, such as "4.5".
func Halves(n int) string { return strconv.FormatFloat(float64(n)/2, 'f', 1, 64) }
