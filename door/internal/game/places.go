package game

// sharedPlaces returns the place of each of some lines that are in order, from 1. Those
// that are level share one, and the next is skipped. Every ranking's places come from here.
func sharedPlaces[Line any](ranked []Line, level func(a, b Line) bool) []int {
	places := make([]int, len(ranked))
	for i := range ranked {
		if i > 0 && level(ranked[i], ranked[i-1]) {
			places[i] = places[i-1]
		} else {
			places[i] = i + 1
		}
	}
	return places
}
