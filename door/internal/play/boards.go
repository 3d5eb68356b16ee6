package play

import (
	"errors"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// Boards returns the boards of the games that are switched on.
func (s *Service) Boards() []game.Board { return game.Boards(s.Modes()) }

// Leaders returns up to limit lines of each of a board's lists.
func (s *Service) Leaders(board game.Board, limit int) (l game.Leaders, err error) {
	l.Board, l.Day = board, s.Today()
	if board.Mode.Daily {
		if l.Today, err = s.Finishes(l.Day); err != nil {
			return l, err
		}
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

// Finishes returns the board of a day's challenge, best first.
func (s *Service) Finishes(day game.Day) ([]game.Result, error) {
	finishes, err := s.store.DailyFinishes(day)
	return game.RankFinishes(finishes), err
}

// ThisMonth returns the top of a board for the month.
func (s *Service) ThisMonth(board game.Board, limit int) ([]game.Standing, error) {
	return s.store.Standings(board, s.Today().Month(), limit)
}

// A Page is some rows of one list, and where a player stands on the whole of it.
type Page struct {
	game.List
	Games []int64 // the result behind each row
	More  bool    // rows follow
	Rule  string
	// Own is the player's row, if they have one. Unless they lead, they are Gap
	// behind Ahead.
	Own        *game.Row
	OwnGame    int64
	Gap, Ahead string
}

// StandingsPage returns the rows of a month, or of all time, that follow so many.
func (p *Player) StandingsPage(board game.Board, period game.Period, skipped, rows int) (Page, error) {
	db := p.service.store
	lines, err := db.StandingsAfter(board, period, skipped, rows+1)
	page := Page{List: board.List(period, lines).Top(rows), Games: gamesOf(lines), More: len(lines) > rows, Rule: board.Rule(period)}
	if err != nil {
		return page, err
	}
	own, err := db.Standing(p.ID, board, period)
	if own.Place == 0 {
		return page, err
	}
	page.Own, page.OwnGame = &board.List(period, []game.Standing{own}).Rows[0], own.Game
	ahead, err := db.Ahead(board, own)
	if errors.Is(err, store.ErrNotFound) {
		return page, nil
	}
	page.Gap, page.Ahead = board.Gap(own, ahead), ahead.Name
	return page, err
}

// ChampionsPage is like StandingsPage, for the winners of past months.
func (p *Player) ChampionsPage(board game.Board, skipped, rows int) (Page, error) {
	lines, err := p.service.store.Champions(board, p.service.Today().Month(), skipped+rows+1)
	lines = lines[min(skipped, len(lines)):]
	return Page{
		List: board.ChampionList(lines).Top(rows), Games: gamesOf(lines), More: len(lines) > rows,
		Rule: "First on the board as each month ended, by the ranking of that time.",
	}, err
}

func gamesOf(lines []game.Standing) (games []int64) {
	for _, s := range lines {
		games = append(games, s.Game)
	}
	return games
}

// DayPage is like StandingsPage, for a day's challenge.
func (p *Player) DayPage(title string, day game.Day, skipped, rows int) (Page, error) {
	ranked, err := p.service.Finishes(day)
	page := Page{List: game.FinishList(title, nil), More: len(ranked) > skipped+rows, Rule: game.DayRule}
	for i := skipped; i < min(len(ranked), skipped+rows); i++ {
		page.Rows, page.Games = append(page.Rows, game.FinishRow(ranked, i)), append(page.Games, ranked[i].ID)
	}
	if own := slices.IndexFunc(ranked, func(r game.Result) bool { return r.Player == p.ID }); own >= 0 {
		page.Own, page.OwnGame = new(game.FinishRow(ranked, own)), ranked[own].ID
		if better := game.FinishPlace(ranked, own) - 1; better > 0 {
			page.Gap, page.Ahead = game.FinishGap(ranked[own], ranked[better-1]), ranked[better-1].Name
		}
	}
	return page, err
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
				summary.Careers = append(summary.Careers, game.Career{Player: leader.Player, Name: leader.Name, BareName: leader.BareName, Statistics: statistics})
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
