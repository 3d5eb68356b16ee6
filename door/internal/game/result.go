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

// Statistics sums up a player's games on one board, hinted or not.
type Statistics struct {
	Played, Won        int
	Streak, BestStreak int
	BestScore          int
	Fastest            int // seconds, if any game was won
}

// Add counts a result. One with no move is no game, but it ends a streak, or a
// player could pick their deals. Another try at the same deal picks nothing.
func (s *Statistics) Add(r Result) {
	if r.Moves == 0 {
		if !r.Former && !r.Board.Mode.Daily {
			s.Streak = 0
		}
		return
	}
	if s.Played == 0 || r.Score > s.BestScore {
		s.BestScore = r.Score
	}
	s.Played++
	if !r.Won {
		s.Streak = 0
		return
	}
	if s.Won == 0 || r.Seconds < s.Fastest {
		s.Fastest = r.Seconds
	}
	s.Won++
	s.Streak++
	s.BestStreak = max(s.BestStreak, s.Streak)
}

// Figures returns the games played and won, the two streaks, the best score and
// the fastest win.
func (s Statistics) Figures(m *Mode) []string {
	fastest := "-"
	if s.Won > 0 {
		fastest = Minutes(s.Fastest)
	}
	return []string{Thousands(s.Played), Thousands(s.Won), Thousands(s.Streak), Thousands(s.BestStreak), m.Points(s.BestScore), fastest}
}
