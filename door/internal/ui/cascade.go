package ui

import (
	"time"

	"soldoor/ansi"
	"soldoor/engine"
)

const (
	frameTime = 70 * time.Millisecond
	// cascadeTime ends the show early on a slow line.
	cascadeTime   = 3 * time.Second
	movesPerFrame = 4
)

// bounce is a card's height above the floor at each step, in rows.
var bounce = [...]int{14, 13, 11, 8, 4, 0, 4, 7, 9, 9, 7, 4, 0, 3, 5, 5, 3, 0, 2, 2, 0}

// A cascade shows the last cards going up, and then the kings bouncing away.
type cascade struct {
	table    *table
	position engine.Position
	moves    []engine.Move // still to be shown
	steps    int
	until    time.Time
}

func newCascade(t *table, from engine.Position, moves []engine.Move) *cascade {
	return &cascade{table: t, position: from, moves: moves, until: t.Games.Now().Add(cascadeTime)}
}

func (s *cascade) key(key) {
	s.table.request.DropKeys = true
	s.table.showResult()
}

func (s *cascade) nextTick() time.Duration { return frameTime }

func (s *cascade) tick() {
	const lingering = 6
	if len(s.moves) == 0 {
		s.steps++
	}
	for i := 0; i < movesPerFrame && len(s.moves) > 0 && s.position.Apply(s.moves[0]) == nil; i++ {
		s.moves = s.moves[1:]
	}
	if s.steps > len(bounce)+lingering || s.table.Games.Now().After(s.until) {
		s.table.showResult()
	}
}

func (s *cascade) view() view { return s }

func (s *cascade) draw(c *canvas) {
	t := s.table
	l := t.layout(&s.position)
	c.table(l, nil)
	for i, height := range bounce[:min(s.steps, len(bounce))] {
		// The upper stacks' kings fall the whole way, the lower ones' from halfway.
		for _, king := range []struct {
			suit        engine.Suit
			speed, fall int
		}{{engine.Diamonds, 3, 1}, {engine.Spades, 4, 2}} {
			at := point{l.stack(king.suit).x + l.side(1, -1)*king.speed*(i+1), stockTop + 1 - height/king.fall}
			c.card(at, engine.NewCard(engine.King, king.suit), pose{whole: true})
		}
	}
	c.topLine(t.title(), t.readings())
	c.bottomLines("You won!", []legend{{cap: "Any key", does: "shows the result"}})
	c.clickable(rect{0, 0, ansi.Width, ansi.Height}, anyKey)
}

// sections is reached only if plain mode begins during the show.
func (s *cascade) sections() []section {
	return []section{{lines: []string{"You won! Press any key."}}}
}
