package game

// Void reports whether this is a try at a day's challenge that its player had won
// already, under a name since merged. It keeps its replay, and counts for nothing.
func (r Result) Void() bool { return r.Board.Mode.Daily && !r.OnBoards }
