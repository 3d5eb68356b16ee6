package play

import (
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine/solver"
)

// GamesLeft returns how many more games the player may deal today, free games
// included. If limited is false there is no limit.
func (p *Player) GamesLeft(mode *game.Mode) (left int, limited bool) {
	perDay := p.service.settings.Terms(mode).GamesPerDay
	if perDay == 0 {
		return 0, false
	}
	left = max(0, perDay-dealtAsOf(&p.record, p.service.clock.Today()).Games[mode.ID])
	if mode.SpendsFreeGames {
		left += p.record.FreeGames
	}
	return left, true
}

// charge takes a game from the allowance: the day's first, then a free one.
func (s *Service) charge(r *store.Record, g *store.SavedGame) error {
	mode, dealt := g.Board.Mode, dealtOn(r, g.Day)
	perDay := s.settings.Terms(mode).GamesPerDay
	switch {
	case perDay == 0 || dealt[mode.ID] < perDay:
		dealt[mode.ID]++
	case mode.SpendsFreeGames && r.FreeGames > 0:
		r.FreeGames--
	default:
		return ErrNoGamesLeft
	}
	g.OnBoards = mode.RankedPerDay == 0 || dealt[mode.ID] <= mode.RankedPerDay
	g.OnBoards = g.OnBoards && g.ChosenGrade == solver.NoGrade
	if g.Cumulative {
		*balance(r, g.Board.Draw) += stake(g.Board.Mode)
	}
	return nil
}

// setAsideIfDamaged returns errSetAside once it has taken a saved game that will
// not play back out of the player's way, and given back what it cost.
func (p *Player) setAsideIfDamaged(mode *game.Mode) error {
	saved, ok := p.record.Saved[mode]
	if !ok {
		return nil
	}
	damage := saved.Damage()
	if damage == nil {
		return nil
	}
	err := p.change(func(r *store.Record) error {
		if r.Saved[mode] != saved {
			return nil // another node was first
		}
		delete(r.Saved, mode)
		r.Damaged = append(r.Damaged, saved)
		dealtOn(r, p.service.clock.Today())[mode.ID]--
		if saved.Cumulative {
			staked := saved.Board
			if !slices.Contains(mode.Draws, staked.Draw) {
				staked = mode.Board(p.options.DrawThree) // the best guess that is left
			}
			*balance(r, staked.Draw) -= stake(mode)
		}
		return nil
	})
	if err != nil {
		return err
	}
	p.Log.Error("a damaged saved game was set aside", "game", mode.ID, "cause", damage)
	return errSetAside
}
