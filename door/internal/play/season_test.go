package play

import (
	"math/rand/v2"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// A habit is how well and how much somebody plays.
type habit struct {
	dealsADay int
	overlooks float64 // the share of useful moves that they do not see
}

// usefulMove returns one that plays a card up, leaves the talon or uncovers a card, or else a draw.
func (h habit) usefulMove(p *engine.Position, dice *rand.Rand) engine.Move {
	for _, m := range p.Moves() {
		if isProgress(p, m) && dice.Float64() >= h.overlooks {
			return m
		}
	}
	return engine.Move{}
}

func isProgress(p *engine.Position, m engine.Move) bool {
	talon := p.Talon()
	switch {
	case m.IsDraw():
		return false
	case m.To == engine.SuitStack || len(talon) > 0 && m.Card == talon[len(talon)-1]:
		return true
	}
	for pile := range engine.Pile(engine.Columns) {
		if down, up := p.Column(pile); len(up) > 0 && up[0] == m.Card {
			return len(down) > 0 || m.Card.Rank() != engine.King
		}
	}
	return false
}

// play goes on, two seconds to a move, until a whole pass has brought nothing. It passes
// by the table, which would save each move.
func (h habit) play(table *Table, dice *rand.Rand) {
	g := table.game
	for idle := 0; idle < 25/g.Rules().Draw+2 && !g.Won(); idle++ {
		m := h.usefulMove(new(g.Position()), dice)
		if g.add(engine.Keyed, g.Clock()+2*time.Second, m) != nil {
			return
		}
		if !m.IsDraw() {
			idle = 0
		}
	}
}

// season returns a player's standing after a month.
func (in *installation) season(board game.Board, h habit) (month, allTime game.Standing) {
	dice, p := rand.New(rand.NewPCG(1, 2)), in.guest()
	in.choose(p, func(o *Options) { o.DrawThree = board.Draw == 3 })
	month.Period, allTime.Period = "2026-11", game.AllTime
	for day := range 30 {
		in.now = time.Date(2026, time.November, 1+day, 18, 0, 0, 0, time.UTC)
		for range h.dealsADay {
			table := in.open(p, board.Mode)
			h.play(table, dice)
			in.ok(table.End())
			if r := table.Outcome().Result; r.Periods() != nil {
				month.Add(r)
				allTime.Add(r)
			}
		}
	}
	return month, allTime
}

func TestOverASeasonTheStrongerPlayerLeadsTheBusier(t *testing.T) {
	in := install(t, nil)
	for _, board := range game.Boards([]*game.Mode{game.Standard, game.Vegas}) {
		strongMonth, strongAllTime := in.season(board, habit{dealsADay: 4})
		busyMonth, busyAllTime := in.season(board, habit{dealsADay: 20, overlooks: 0.5})
		t.Logf("%s: stronger %d, busier %d", board.Name(), strongMonth.Points, busyMonth.Points)
		equal(t, "the busier player's deals that count", busyMonth.Games, 30*5)
		if strongMonth.Points <= busyMonth.Points || strongAllTime.Points <= busyAllTime.Points {
			t.Errorf("on %s the stronger has %d and the busier %d", board.Name(), strongMonth.Points, busyMonth.Points)
		}
	}
}
