package game

// What a new player starts with.
const (
	FirstHints  = 3
	FirstRating = 1500 // until their first rated race
)
