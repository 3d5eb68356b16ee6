package game

import "time"

// A PlayerID is a player's number, which is never used again.
type PlayerID int64

// A Result is a finished game.
type Result struct {
	ID       int64
	Player   PlayerID
	Name     string // the player's, with what tells them from any namesake
	BareName string // without that
	Board    Board
	Ended    time.Time
	Day      Day    // the day that it counts for
	Number   uint64 // unless FromFile
	FromFile bool
	Former   bool // the first release recorded it
	Older    bool // it is from before format 3, when the clock had no floor and Standard no share of a day
	Opened   bool // its deal was secret, and can no longer be played

	Score   int
	Won     bool
	Seconds int
	Moves   int // a game with none is not a loss
	Hints   int

	// The game as the boards take it, which a Cut can end early.
	OnBoards    bool
	RankedScore int
	RankedWon   bool
	CutShort    bool
	// Surplus is set for an Older game of Standard beyond the share of its day. It counts
	// only in a month that has ended without that limit.
	Surplus bool
	// ResetIn is the month of the first reset of the scores since the game, if there has been one.
	ResetIn Period

	// For the daily challenge.
	Tries, Progress int
	DayMoves        int   // the CountedMoves of all the day's tries so far
	Shared          int64 // the Unix time at which it went on the wall, or 0
}

// Secret reports whether others have yet to play the deal, so that its number
// and its solution must not be shown.
func (r Result) Secret() bool {
	return !r.Opened && (r.FromFile || r.Board.Mode.Daily || r.Board.Mode.Base != nil)
}

// IsOfPastSeason reports whether the scores have been reset since the game. It then counts only
// in its own month, and only if that had ended.
func (r Result) IsOfPastSeason() bool { return r.ResetIn != "" }

// HadShare reports whether the game was played when only so many of a day's deals counted.
func (r Result) HadShare() bool {
	mode := r.Board.Mode
	return mode.RankedPerDay > 0 && (!r.Older || mode.BoardRule.older == nil)
}

// Void reports whether this is a try at a day's challenge that its player had won
// already, under a name since merged. It keeps its replay, and counts for nothing.
func (r Result) Void() bool { return r.Board.Mode.Daily && !r.OnBoards }
