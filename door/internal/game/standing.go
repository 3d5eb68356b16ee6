package game

// countedProfits is how many of a month's games make a Vegas player's figure.
const countedProfits = 10

// A Standing is the stored sum of a player's results on a board, for a month or for
// all time. The higher Points come first, then Wins, then Tiebreak.
type Standing struct {
	Player         PlayerID
	Name, BareName string // as in a Result
	Period         Period
	Former         bool // the month had ended under the first release's rules

	Points, Games, Wins, Tiebreak int

	Placed bool // it has earned a place, and shows
	Place  int  // from 1, where it has been read from a board

	Game      int64 // the result with the best score, which is the one to watch
	GameScore int
	Profits   [countedProfits]int // the best first
}

// Periods returns those in which the boards hear of a result, if any.
func (r Result) Periods() []Period {
	if !r.OnBoards {
		return nil
	}
	if r.Moves == 0 && !r.Board.ruleFor(Standing{Period: AllTime}).chargesUnplayed {
		return nil
	}
	return []Period{r.Day.Month(), AllTime}
}

// Add counts a result.
func (s *Standing) Add(r Result) {
	rule := r.Board.ruleFor(*s)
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
	if rule.countsDays {
		s.Placed = s.Wins > 0
	} else {
		s.Placed = s.Wins > 0 || s.Games > 0 || rule.chargesUnplayed
	}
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
