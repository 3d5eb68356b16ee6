package play

import (
	"cmp"
	"slices"

	"soldoor/door/internal/game"
)

// A Career is what anyone may see of a player's games.
type Career struct {
	Boards     []BoardCareer
	DaysInARow int           // of the Daily, up to today or yesterday
	Recent     []game.Result // on the boards, the latest first
}

// A BoardCareer is a player's places on a board, which are 0 if they have none, and their statistics.
type BoardCareer struct {
	Board              game.Board
	ThisMonth, AllTime int
	game.Statistics
}

// Career returns a player's, with up to so many recent games.
func (s *Service) Career(player game.PlayerID, recent int) (c Career, err error) {
	today := s.clock.Today()
	for _, board := range s.settings.Boards() {
		b, err := s.boardCareer(player, board, today.Month())
		if err != nil {
			return c, err
		}
		// Some of the latest may be off the boards.
		results, err := s.store.Results.Recent(player, board, 10*recent)
		if err != nil {
			return c, err
		}
		c.Boards = append(c.Boards, b)
		c.Recent = append(c.Recent, results...)
	}
	c.Recent = slices.DeleteFunc(c.Recent, func(r game.Result) bool { return !worthWatching(r) })
	slices.SortFunc(c.Recent, func(a, b game.Result) int { return cmp.Compare(b.ID, a.ID) })
	c.Recent = c.Recent[:min(len(c.Recent), recent)]
	if c.DaysInARow, err = s.store.Dailies.RankedRunOfDays(player, today); c.DaysInARow > 0 || err != nil {
		return c, err
	}
	c.DaysInARow, err = s.store.Dailies.RankedRunOfDays(player, today.Plus(-1))
	return c, err
}

func (s *Service) boardCareer(player game.PlayerID, board game.Board, month game.Period) (b BoardCareer, err error) {
	b.Board = board
	if b.ThisMonth, err = s.store.Boards.Place(player, board, month); err != nil {
		return b, err
	}
	if b.AllTime, err = s.store.Boards.Place(player, board, game.AllTime); err != nil {
		return b, err
	}
	b.Statistics, err = s.PublicStatistics(player, board)
	return b, err
}

// worthWatching holds of a game that has a replay, and that the boards take whole.
func worthWatching(r game.Result) bool {
	return r.OnBoards && !r.Former && r.Moves > 0 && !r.CutShort && !r.IsOfPastSeason()
}
