package play

import "soldoor/door/internal/store"

// Boards returns the boards of the games that are switched on.
func (s *Service) Boards() []store.Board {
	var boards []store.Board
	for _, kind := range s.Kinds() {
		boards = append(boards, kind.Board(1))
		if kind.Board(3) != kind.Board(1) {
			boards = append(boards, kind.Board(3))
		}
	}
	return boards
}

// Rankings are the top of one board.
type Rankings struct {
	Board     store.Board
	Month     store.Period
	ThisMonth []store.Standing
	AllTime   []store.Standing
	Champions []store.Standing // of past months, latest first
}

// Rankings returns up to limit lines of each of a board's tables.
func (s *Service) Rankings(board store.Board, limit int) (Rankings, error) {
	r := Rankings{Board: board, Month: s.Today().Month()}
	var err error
	if r.ThisMonth, err = s.store.Standings(board, r.Month, limit); err != nil {
		return r, err
	}
	if r.AllTime, err = s.store.Standings(board, store.AllTime, limit); err != nil {
		return r, err
	}
	r.Champions, err = s.store.Champions(board, r.Month, limit)
	return r, err
}

// A Leader is first on a board this month.
type Leader struct {
	Board store.Board
	store.Standing
}

// Leaders returns the leader of each board that has one.
func (s *Service) Leaders() ([]Leader, error) {
	var leaders []Leader
	for _, board := range s.Boards() {
		top, err := s.store.Standings(board, s.Today().Month(), 1)
		if err != nil {
			return nil, err
		}
		if len(top) > 0 {
			leaders = append(leaders, Leader{board, top[0]})
		}
	}
	return leaders, nil
}

// Place returns the player's place on a board this month, or 0 if they have none.
func (p *Player) Place(board store.Board) (int, error) {
	return p.service.store.Place(p.ID, board, p.service.Today().Month())
}

// Statistics returns the player's totals on a board, and up to limit of their
// latest results, newest first.
func (p *Player) Statistics(board store.Board, limit int) (store.Statistics, []store.Result, error) {
	stats, err := p.service.store.Statistics(p.ID, board)
	if err != nil {
		return stats, nil, err
	}
	recent, err := p.service.store.RecentResults(p.ID, board, limit)
	return stats, recent, err
}
