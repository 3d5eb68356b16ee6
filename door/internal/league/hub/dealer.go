package hub

import (
	"context"
	"fmt"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/play"
)

// daysAhead gives two whole weeks to a member whose day is ahead of UTC.
const daysAhead = 15

// A dealer knows the league's deals for the length of one answer.
type dealer struct {
	hub   *Hub
	known map[game.Contest][]uint64
}

func (h *Hub) newDealer() (*dealer, error) {
	known, err := h.store.HubTables.Deals()
	return &dealer{hub: h, known: known}, err
}

// deals returns the numbers of a contest's. They follow from the hub's seed, so that
// a hub restored from a backup deals again what its members already have.
func (d *dealer) deals(ctx context.Context, c game.Contest) ([]uint64, error) {
	if numbers, known := d.known[c]; known || c.Series.Deals == 0 {
		return numbers, nil
	}
	secrets, err := d.hub.store.Hub.Secrets()
	if err != nil {
		return nil, err
	}
	board := c.Series.Board
	rules := board.Mode.Rules(board.Draw, game.LeaguePasses)
	numbers := make([]uint64, c.Series.Deals)
	for i := range numbers {
		order := play.Order{Rules: rules, Grade: play.MixedGrade(i), Seed: secrets.Seed, Label: fmt.Sprint(c, " ", i)}
		if board.Mode.Daily {
			order.Grade = play.DailyGrade(c.First)
		}
		deal, err := d.hub.games.Dealer().FindDeal(ctx, order)
		if err != nil {
			return nil, err
		}
		numbers[i] = deal.Number
	}
	d.known[c] = numbers
	return numbers, d.hub.store.HubTables.AddDeals(c, numbers)
}

// dealsAfter returns those of the contests, under way or to come, that begin after a day.
func (d *dealer) dealsAfter(ctx context.Context, dealt, today game.Day) (map[game.Contest][]wire.Deal, error) {
	all := map[game.Contest][]wire.Deal{}
	last := today.Plus(daysAhead)
	if dealt > last {
		dealt = "" // a clock has been wrong
	}
	for day := today.Plus(-1); day <= last; day = day.Plus(1) {
		for _, series := range game.AllSeries {
			c := series.On(day)
			if c.First <= dealt || all[c] != nil {
				continue
			}
			numbers, err := d.deals(ctx, c)
			if err != nil {
				return nil, err
			}
			for _, number := range numbers {
				all[c] = append(all[c], wire.NewDeal(number))
			}
		}
	}
	return all, nil
}
