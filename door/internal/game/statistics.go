package game

// Statistics sums up a player's games on one board.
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

// AddInPublic is Add for the statistics that others see. A game that the boards have cut
// short is not in them, but it ends a streak, or hints would save one from any loss.
func (s *Statistics) AddInPublic(r Result) {
	if r.CutShort {
		s.Streak = 0
		return
	}
	if r.Older {
		// Or a pasted win would hold a record that nobody can reach.
		r.Seconds = max(r.Seconds, (r.Moves+1)/2)
	}
	s.Add(r)
}

// Figures returns those that a row of Careers has.
func (s Statistics) Figures(m *Mode) Figures {
	figures := Figures{
		Games:      UnitCount.Of(s.Played),
		Wins:       UnitWins.Of(s.Won),
		Streak:     UnitWins.Of(s.Streak),
		BestStreak: UnitWins.Of(s.BestStreak),
		Score:      m.scoreUnit().Of(s.BestScore),
	}
	if s.Won > 0 {
		figures[Time] = UnitTime.Of(s.Fastest)
	}
	return figures
}

// Careers returns a list of players' statistics, with no rows yet.
func Careers() Ranking {
	return Ranking{
		Title: "Statistics",
		Columns: []Column{
			{Heading: "Played", Measure: Games},
			{Heading: "Won", Measure: Wins},
			{Heading: "Streak", Measure: Streak},
			{Heading: "Longest", Measure: BestStreak},
			{Heading: "Best", Measure: Score},
			{Heading: "Fastest", Measure: Time},
		},
	}
}
