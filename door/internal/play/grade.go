package play

import (
	"context"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// DailyGrade returns that of a day's challenge, which grows harder through the week.
func DailyGrade(day game.Day) solver.Grade {
	date, _ := time.Parse(time.DateOnly, string(day)) // a day that is dealt is a date
	switch date.Weekday() {
	case time.Monday, time.Tuesday:
		return solver.EasyDeal
	case time.Friday, time.Saturday:
		return solver.HardDeal
	default:
		return solver.MediumDeal
	}
}

// DailyRating returns the grade and par of a day's challenge. They are zero until it is dealt,
// and for a deal from before there were grades.
func (s *Service) DailyRating(day game.Day) solver.Rating {
	daily, _ := s.store.Dailies.Deal(day) // the game goes on without them
	return daily.Rating
}

// Day returns the one on which the game was dealt.
func (t *Table) Day() game.Day { return t.saved.Day }

// ChosenGrade returns the grade that the player asked for, which keeps a game off the boards.
func (t *Table) ChosenGrade() solver.Grade { return t.saved.ChosenGrade }

// PracticeOfGrade lays out a deal of a grade, to be played for nothing.
func (p *Player) PracticeOfGrade(ctx context.Context, mode *game.Mode, grade solver.Grade) (*Table, error) {
	deal, err := p.FindDeal(ctx, Order{Rules: p.newReplay(mode, engine.Deal{}).Rules(), Grade: grade})
	if err != nil {
		return nil, err
	}
	return p.Practice(mode, deal.Number)
}

// MaySwapForEasy reports whether this is an untouched deal that an easy one could replace.
func (t *Table) MaySwapForEasy() bool {
	random := !t.IsPractice() && !t.saved.FromFile && t.saved.ChosenGrade == solver.NoGrade
	return random && t.Mode().OffersWinnable && t.game.actions.Len() == 0
}

// SwapForEasy puts an easy deal in place of an untouched one, with no result and no charge.
func (t *Table) SwapForEasy(ctx context.Context) (*Table, error) {
	const errBegun engine.Refusal = "This game has begun. Easy deals are in the options."
	if !t.MaySwapForEasy() {
		return nil, errBegun
	}
	p, mode := t.player, t.Mode()
	deal, err := p.FindDeal(ctx, Order{Rules: t.Rules(), Grade: solver.EasyDeal})
	if err != nil {
		return nil, err
	}
	err = p.change(func(r *store.Record) error {
		g, saved := r.Saved[mode]
		if !saved || g.ID != t.saved.ID || g.Actions.Len() > 0 {
			return errBegun // at another node
		}
		g.ID = 0 // to be stored anew
		g.Number, g.Deal = deal.Number, engine.Numbered(deal.Number)
		g.ChosenGrade, g.OnBoards = solver.EasyDeal, false
		r.Saved[mode] = g
		return nil
	})
	if err != nil {
		return nil, err
	}
	return p.resume(mode)
}

// HasPlayed reports whether the player has a recorded game on any of some boards.
func (p *Player) HasPlayed(boards ...game.Board) (bool, error) {
	if p.IsGuest() {
		return false, nil
	}
	for _, board := range boards {
		statistics, err := p.service.store.Boards.Statistics(p.ID, board)
		if err != nil || statistics.Played > 0 {
			return true, err
		}
	}
	return false, nil
}
