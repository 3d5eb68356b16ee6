package play

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"

	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// An Order asks for a deal that the hard house wins, and so hints do too.
type Order struct {
	Rules engine.Rules
	Grade solver.Grade // NoGrade takes any
	// With a Seed, the deal is always the same for one Label. Without, it is random.
	Seed  []byte
	Label string
}

// candidate returns one of the numbers that a seeded order tries in turn, from 1.
func (o Order) candidate(try int) uint64 {
	mac := hmac.New(sha256.New, o.Seed)
	fmt.Fprintf(mac, "%s/%d", o.Label, try)
	return binary.BigEndian.Uint64(mac.Sum(nil))
}

// kind is the same for two orders only if one deal would do for either.
func (o Order) kind() string {
	kind := fmt.Sprintf("%v %d", o.Rules, o.Grade)
	if o.Seed != nil {
		kind += fmt.Sprintf(" %x", o.candidate(0))
	}
	return kind
}

// MixedGrade returns the grade of a tournament's deal, counting from 0.
func MixedGrade(deal int) solver.Grade {
	return [...]solver.Grade{solver.EasyDeal, solver.MediumDeal, solver.HardDeal}[deal%3]
}

// FindDeal returns a deal that has been made ahead, or else waits for the search.
func (p *Player) FindDeal(ctx context.Context, order Order) (store.RatedDeal, error) {
	s := p.service
	// The search needs no database, so a fault is left for whatever stores the deal.
	spare, err := s.store.Spares.Take(order.kind())
	select {
	case s.dealTaken <- struct{}{}:
	default:
	}
	if err == nil {
		return spare, nil
	}
	return p.search(ctx, order)
}

// search keeps its turn at the solver for a caller who waits. With nobody waiting, it gives
// way after each deal that it tries.
func (p *Player) search(ctx context.Context, order Order) (deal store.RatedDeal, err error) {
	s, tries := p.service, 0
	searching := func() bool { return deal.Grade == solver.NoGrade && err == nil && ctx.Err() == nil }
	tryNext := func() {
		tries++
		if order.Seed != nil {
			deal.Number = order.candidate(tries)
		} else {
			deal.Number = s.random()
		}
		deal.Rating, err = s.rater(ctx, order.Rules, engine.Numbered(deal.Number), order.Grade)
	}
	for {
		busy := s.solver.run(ctx, p.asker, solverWait, func() {
			tryNext()
			for searching() && !p.asker.practice {
				tryNext()
			}
		})
		if busy != nil || deal.Grade != solver.NoGrade || err != nil {
			return deal, cmp.Or(busy, err)
		}
	}
}

// rate returns a zero rating for a deal that the house loses.
func (p *Player) rate(ctx context.Context, rules engine.Rules, number uint64) (rating solver.Rating, err error) {
	busy := p.service.solver.run(ctx, p.asker, solverWait, func() {
		rating, err = p.service.rater(ctx, rules, engine.Numbered(number), solver.NoGrade)
	})
	return rating, cmp.Or(busy, err)
}

// A rater is [solver.Rate], or its stand-in.
type rater func(context.Context, engine.Rules, engine.Deal, solver.Grade) (solver.Rating, error)

// rateForTests stands in for the house, whose games would be most of the tests' time. It gives
// the wanted grade to any deal that a short search wins.
func rateForTests(
	ctx context.Context, rules engine.Rules, deal engine.Deal, wanted solver.Grade,
) (solver.Rating, error) {
	const shortSearch = 2000
	start, err := engine.NewPosition(rules, deal)
	if err != nil {
		return solver.Rating{}, err
	}
	found := solver.Solve(ctx, start, shortSearch)
	if found.Verdict != solver.Winnable {
		return solver.Rating{}, nil
	}
	return solver.Rating{Grade: cmp.Or(wanted, solver.MediumDeal), Par: len(found.Moves)}, nil
}
