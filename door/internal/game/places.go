package game

// Places returns the place of each of some lines that are in order, from 1. Those
// that are level share one, and the next is skipped.
func Places[Line any](ranked []Line, level func(a, b Line) bool) []int {
	places := make([]int, len(ranked))
	for i := range ranked {
		if places[i] = i + 1; i > 0 && level(ranked[i], ranked[i-1]) {
			places[i] = places[i-1]
		}
	}
	return places
}
