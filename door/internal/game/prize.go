package game

import "strings"

// A Prize is what a win brings besides points.
type Prize struct{ Hints, FreeGames int }

// String returns the prize in words, which are none if it is nothing.
func (p Prize) String() string {
	var parts []string
	if p.Hints > 0 {
		parts = append(parts, Plural(p.Hints, "hint", "hints"))
	}
	if p.FreeGames > 0 {
		parts = append(parts, Plural(p.FreeGames, "free game", "free games"))
	}
	return strings.Join(parts, " and ")
}

// FullProgress is the length of the daily challenge's bar, in days.
const FullProgress = 30

// Milestone returns the prize for reaching a point on the bar, which comes on
// top of the hint that every finished day brings.
func Milestone(progress int) Prize {
	switch progress {
	case 10:
		return Prize{Hints: 5, FreeGames: 1}
	case 20:
		return Prize{Hints: 10, FreeGames: 2}
	case FullProgress:
		return Prize{Hints: 20, FreeGames: 3}
	}
	return Prize{}
}
