package game

// countedGames is how many of a player's best make their figure in Standard and Vegas.
const countedGames = 10

// A Standing is the stored sum of a player's results on a board, for a month or for
// all time. The higher Points come first, then Wins, then Tiebreak.
type Standing struct {
	Player         PlayerID
	Name, BareName string // as in a Result
	Period         Period
	Former         bool // the month had ended under the first release's rules
	Older          bool // or under those of either release before format 3

	Points, Games, Wins, Tiebreak int

	Placed bool // it has earned a place, and shows
	Place  int  // from 1, where it has been read from a board

	Game      int64 // the result with the best score, which is the one to watch
	GameScore int
	Best      [countedGames]int // scores above nothing, the highest first
}

// Periods returns those in which the boards hear of a result, if any.
func (r Result) Periods() []Period {
	if !r.OnBoards {
		return nil
	}
	if r.Moves == 0 && !r.Board.ruleFor(Standing{Former: true}).chargesUnplayed {
		return nil
	}
	month := r.Day.Month()
	switch {
	case !r.IsOfPastSeason():
		return []Period{month, AllTime}
	case month < r.ResetIn:
		return []Period{month}
	}
	return nil
}

// Add counts a result.
func (s *Standing) Add(r Result) {
	rule := r.Board.ruleFor(*s)
	if r.Surplus && !s.Older || r.Moves == 0 && !rule.chargesUnplayed {
		return
	}
	rule.add(s, r)
	if r.Moves > 0 {
		s.Games++
	}
	if r.RankedWon {
		s.Wins++
	}
	worthWatching := r.Moves > 0 && (r.RankedWon || !rule.countsDays)
	if worthWatching && (s.Game == 0 || r.RankedScore > s.GameScore) {
		s.Game = r.ID
		s.GameScore = r.RankedScore
	}
	// An older month keeps the places that it gave for no points.
	s.Placed = s.Points > 0 || s.Older && !rule.countsDays
}

func (s Standing) levelWith(other Standing) bool {
	return s.Points == other.Points && s.Wins == other.Wins && s.Tiebreak == other.Tiebreak
}

// Number gives places to standings that follow each other on a board. The first
// has its place already, and skipped lines come before it.
func Number(standings []Standing, skipped int) {
	for i, place := range sharedPlaces(standings, Standing.levelWith) {
		if place == 1 {
			standings[i].Place = standings[0].Place
		} else {
			standings[i].Place = skipped + place
		}
	}
}

// Champions returns those of a month's leaders who won it. A former month had
// one champion, even if others were level.
func Champions(leaders []Standing) []Standing {
	if len(leaders) > 0 && leaders[0].Former {
		return leaders[:1]
	}
	return leaders
}
