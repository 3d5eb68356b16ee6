package game

// Outcome says in a few words how the game ended, and what the boards make of that.
func (r Result) Outcome() string {
	words := "lost"
	if r.Won {
		words = "won"
	} else if r.Moves == 0 {
		words = "not played"
	}
	if r.Void() {
		return words + "; void, since the day was won already"
	}
	if r.IsOfPastSeason() {
		return words + "; before a reset"
	}
	if r.RankedScore != r.Score || r.RankedWon != r.Won {
		words += "; on the boards " + r.Board.Mode.Points(r.RankedScore) + " and no win"
	}
	return words
}
