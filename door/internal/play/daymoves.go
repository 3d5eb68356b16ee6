package play

// RankedMoves returns the moves that the game is ranked by. In the Daily those are all
// the day's tries', with their undos.
func (t *Table) RankedMoves() int {
	switch {
	case !t.Mode().Daily:
		return t.Moves()
	case t.outcome != nil:
		return t.outcome.DayMoves
	}
	return t.player.record.Daily.Moves + t.saved.CountedMoves()
}
