package play

import (
	"errors"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// AllLeaders returns the Leaders of every board.
func (s *Service) AllLeaders(limit int) ([]game.Leaders, error) {
	var all []game.Leaders
	for _, board := range s.settings.Boards() {
		leaders, err := s.Leaders(board, limit)
		if err != nil {
			return nil, err
		}
		all = append(all, leaders)
	}
	return all, nil
}

// Leaders returns up to limit rows of each of a board's rankings.
func (s *Service) Leaders(board game.Board, limit int) (game.Leaders, error) {
	today := s.clock.Today()
	leaders := game.Leaders{Board: board}
	if board.Mode.Daily {
		finishes, err := s.DayRanking("Today", today)
		if err != nil {
			return leaders, err
		}
		leaders.Today = finishes.Top(limit)
	}
	var err error
	if leaders.ThisMonth, err = s.ranking(board, today.Month(), 0, limit); err != nil {
		return leaders, err
	}
	if leaders.AllTime, err = s.ranking(board, game.AllTime, 0, limit); err != nil {
		return leaders, err
	}
	if leaders.Champions, err = s.champions(board, limit); err != nil {
		return leaders, err
	}
	leaders.Careers, err = s.careers(board, leaders.AllTime)
	return leaders, err
}

// MonthsLeaders lists who is first on each board this month.
func (s *Service) MonthsLeaders() (game.Ranking, error) {
	month := s.clock.Today().Month()
	leaders := game.Ranking{Title: "Leaders, " + month.Name(), Columns: []game.Column{{Measure: game.Points}}}
	for _, board := range s.settings.Boards() {
		top, err := s.ranking(board, month, 0, 1)
		if err != nil {
			return leaders, err
		}
		for _, row := range top.Rows {
			row.Label = board.ShortName()
			leaders.Rows = append(leaders.Rows, row)
		}
	}
	return leaders, nil
}

// DayRanking returns the whole board of a day's challenge.
func (s *Service) DayRanking(title string, day game.Day) (game.Ranking, error) {
	finishes, err := s.store.Dailies.Finishes(day)
	return game.DayRanking(title, finishes), err
}

// ranking returns the rows of a month, or of all time, that follow so many.
func (s *Service) ranking(board game.Board, period game.Period, skipped, limit int) (game.Ranking, error) {
	standings, err := s.store.Boards.After(board, period, skipped, limit)
	return board.Ranking(period, standings), err
}

func (s *Service) champions(board game.Board, limit int) (game.Ranking, error) {
	standings, err := s.store.Boards.Champions(board, s.clock.Today().Month(), limit)
	return board.ChampionRanking(standings), err
}

// careers lists the statistics of a ranking's players.
func (s *Service) careers(board game.Board, of game.Ranking) (game.Ranking, error) {
	careers := game.Careers()
	for _, leader := range of.Rows {
		statistics, err := s.PublicStatistics(leader.Player, board)
		if err != nil {
			return careers, err
		}
		if statistics.Played == 0 {
			continue
		}
		careers.Rows = append(careers.Rows, game.Row{
			Player:   leader.Player,
			Name:     leader.Name,
			BareName: leader.BareName,
			Figures:  statistics.Figures(board.Mode),
		})
	}
	return careers, nil
}

// StandingsPage returns a page of a month, or of all time, with where the player stands.
func (p *Player) StandingsPage(board game.Board, period game.Period, skipped, rows int) (game.Ranking, error) {
	// One more row shows whether another page follows.
	ranking, err := p.service.ranking(board, period, skipped, rows+1)
	if err == nil {
		ranking, err = p.withOwn(ranking, board, period)
	}
	return ranking.Page(0, rows), err
}

func (p *Player) withOwn(ranking game.Ranking, board game.Board, period game.Period) (game.Ranking, error) {
	db := p.service.store
	own, err := db.Boards.Standing(p.ID, board, period)
	if own.Place == 0 {
		return ranking, err
	}
	ahead, err := db.Boards.Ahead(board, own)
	if errors.Is(err, store.ErrNotFound) {
		return ranking.WithOwn(board.Row(own), nil), nil
	}
	if err != nil {
		return ranking, err
	}
	return ranking.WithOwn(board.Row(own), new(board.Row(ahead))), nil
}

// ChampionsPage returns a page of the winners of past months.
func (p *Player) ChampionsPage(board game.Board, skipped, rows int) (game.Ranking, error) {
	ranking, err := p.service.champions(board, skipped+rows+1)
	return ranking.Page(skipped, rows), err
}

// DayPage is like StandingsPage, for a day's challenge.
func (p *Player) DayPage(title string, day game.Day, skipped, rows int) (game.Ranking, error) {
	ranking, err := p.service.DayRanking(title, day)
	return ranking.For(p.ID).Page(skipped, rows), err
}

// Place returns the player's place on a board this month, or 0 if they have none.
func (p *Player) Place(board game.Board) (int, error) {
	return p.service.store.Boards.Place(p.ID, board, p.service.clock.Today().Month())
}

// Statistics returns the player's totals on a board, and up to limit of their
// latest results, newest first.
func (p *Player) Statistics(board game.Board, limit int) (game.Statistics, []game.Result, error) {
	stats, err := p.service.store.Boards.Statistics(p.ID, board)
	if err != nil {
		return stats, nil, err
	}
	recent, err := p.service.store.Results.Recent(p.ID, board, limit)
	return stats, slices.DeleteFunc(recent, game.Result.IsOfPastSeason), err
}

// PublicStatistics returns those of a player's totals on a board that others may see.
func (s *Service) PublicStatistics(player game.PlayerID, board game.Board) (game.Statistics, error) {
	return s.store.Boards.PublicStatistics(player, board)
}
