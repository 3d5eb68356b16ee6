package play

import "soldoor/door/internal/game"

// dailyPrize is for the finished day that brings the bar to a point.
func dailyPrize(progress int) game.Prize {
	prize := game.Milestone(progress)
	prize.Hints++
	return prize
}

// PrizeOf returns what a result has paid, as far as the settings are still the same.
func (s *Service) PrizeOf(r game.Result) (prize game.Prize) {
	if !r.Won || !r.OnBoards {
		return prize
	}
	if r.Board.Mode.Daily {
		prize = dailyPrize(r.Progress)
	}
	prize.FreeGames += s.settings.Terms(r.Board.Mode).FreeGamesPerWin
	return prize
}
