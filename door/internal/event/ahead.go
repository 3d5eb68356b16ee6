package event

import (
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
)

// DealsWanted returns the orders that the next weekly tournament and the next few races will make.
func (s *Service) DealsWanted() (orders []play.Order) {
	if mode := s.weeksMode(); mode != nil {
		orders = tournamentOrders(mode.Board(false), s.settings.Terms(mode.Base).Passes, UsualDeals)
	}
	if s.settings.Config().Race.Enabled {
		orders = append(orders, raceOrder(), raceOrder(), raceOrder())
	}
	return orders
}

func tournamentOrders(board game.Board, passes, deals int) []play.Order {
	orders := make([]play.Order, deals)
	for i := range orders {
		orders[i] = play.Order{Rules: board.Mode.Rules(board.Draw, passes), Grade: play.MixedGrade(i)}
	}
	return orders
}

func raceOrder() play.Order { return play.Order{Rules: race.Deal(0).Rules()} }
