package play

import "soldoor/door/internal/game"

// Boards returns the boards of the games that are switched on.
func (s *Service) Boards() []game.Board { return game.Boards(s.Modes()) }

// Leaders returns up to limit lines of each of a board's lists.
func (s *Service) Leaders(board game.Board, limit int) (l game.Leaders, err error) {
	l.Board, l.Day = board, s.Today()
	if board.Mode.Daily {
		if l.Today, err = s.store.DailyFinishes(l.Day); err != nil {
			return l, err
		}
		l.Today = game.RankFinishes(l.Today)
		l.Today = l.Today[:min(len(l.Today), limit)]
	}
	if l.ThisMonth, err = s.ThisMonth(board, limit); err != nil {
		return l, err
	}
	if l.AllTime, err = s.store.Standings(board, game.AllTime, limit); err != nil {
		return l, err
	}
	l.Champions, err = s.store.Champions(board, l.Day.Month(), limit)
	return l, err
}

// ThisMonth returns the top of a board for the month.
func (s *Service) ThisMonth(board game.Board, limit int) ([]game.Standing, error) {
	return s.store.Standings(board, s.Today().Month(), limit)
}

// A Summary is a board's leaders, with the careers of those of all time.
type Summary struct {
	game.Leaders
	Careers []game.Career
}

// Summaries returns up to limit lines of each list of every board.
func (s *Service) Summaries(limit int) (all []Summary, err error) {
	for _, board := range s.Boards() {
		var summary Summary
		if summary.Leaders, err = s.Leaders(board, limit); err != nil {
			return nil, err
		}
		for _, leader := range summary.AllTime {
			if statistics, err := s.store.Statistics(leader.Player, board); err != nil {
				return nil, err
			} else if statistics.Played > 0 {
				summary.Careers = append(summary.Careers, game.Career{Player: leader.Player, Name: leader.Name, Statistics: statistics})
			}
		}
		all = append(all, summary)
	}
	return all, nil
}

// Place returns the player's place on a board this month, or 0 if they have none.
func (p *Player) Place(board game.Board) (int, error) {
	return p.service.store.Place(p.ID, board, p.service.Today().Month())
}

// Statistics returns the player's totals on a board, and up to limit of their
// latest results, newest first.
func (p *Player) Statistics(board game.Board, limit int) (game.Statistics, []game.Result, error) {
	stats, err := p.service.store.Statistics(p.ID, board)
	if err != nil {
		return stats, nil, err
	}
	recent, err := p.service.store.RecentResults(p.ID, board, limit)
	return stats, recent, err
}
