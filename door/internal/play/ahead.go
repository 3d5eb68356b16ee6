package play

import (
	"context"
	"errors"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine/solver"
)

// sparesOfAKind lets a player end a game at once, and still not wait for the next.
const sparesOfAKind = 3

// DealTaken signals that MakeAhead may have work to do.
func (s *Service) DealTaken() <-chan struct{} { return s.dealTaken }

// MakeAhead finds the deals that callers will next ask for, with one for each of some
// orders besides. It has the solver only while no game that counts wants it.
func (s *Service) MakeAhead(ctx context.Context, more []Order) error {
	dailies, err := s.dailiesToCome()
	if err != nil {
		return err
	}
	dealer := s.Dealer()
	dealer.asker.practice = true
	wanted := map[string]int{}
	var kinds []string
	for _, order := range slices.Concat(dailies, more, slices.Repeat(s.playersOrders(), sparesOfAKind)) {
		kind := order.kind()
		kinds = append(kinds, kind)
		wanted[kind]++
		if err := dealer.stockUp(ctx, order, wanted[kind]); errors.Is(err, errSolverBusy) {
			return nil // the next deal that is taken brings another try
		} else if err != nil {
			return err
		}
	}
	return s.store.Spares.KeepOnly(kinds)
}

// stockUp adds a spare deal, unless there are so many already.
func (p *Player) stockUp(ctx context.Context, order Order, wanted int) error {
	spares := p.service.store.Spares
	if count, err := spares.Count(order.kind()); err != nil || count >= wanted {
		return err
	}
	deal, err := p.search(ctx, order)
	if err != nil {
		return err
	}
	return spares.Add(order.kind(), deal)
}

// dailiesToCome returns today's and tomorrow's, unless they are dealt or the league's. They are
// not stored as those days' deals yet, since the seed may change or a league be joined.
func (s *Service) dailiesToCome() (orders []Order, err error) {
	if s.settings.Terms(game.Daily).Off {
		return nil, nil
	}
	today := s.clock.Today()
	for _, day := range []game.Day{today, today.Plus(1)} {
		leagueDeals, err := s.store.LeagueCopy.Deals(game.LeagueDaily.On(day))
		if err != nil {
			return nil, err
		}
		if _, err := s.store.Dailies.Deal(day); len(leagueDeals) > 0 || !errors.Is(err, store.ErrNotFound) {
			continue
		}
		order, err := s.dailyOrder(day)
		if err != nil {
			return nil, err
		}
		orders = append(orders, order)
	}
	return orders, nil
}

// playersOrders returns every one that the options can lead to.
func (s *Service) playersOrders() (orders []Order) {
	for _, board := range s.settings.Boards() {
		if !board.Mode.OffersWinnable {
			continue
		}
		rules := board.Mode.Rules(board.Draw, s.settings.Terms(board.Mode).Passes)
		for grade := range solver.HardDeal + 1 {
			orders = append(orders, Order{Rules: rules, Grade: grade})
		}
	}
	return orders
}
