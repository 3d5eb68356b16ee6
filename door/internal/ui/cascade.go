package ui

import (
	"time"

	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
	"soldoor/engine"
)

const (
	frameTime = 70 * time.Millisecond
	// cascadeTime ends the show early on a slow line.
	cascadeTime   = 3 * time.Second
	movesPerFrame = 4
)

// A cascade shows the last cards going up, and then the kings bouncing away.
type cascade struct {
	visit   *visit
	outcome *play.Outcome
	last    look.Frame // the table's
	cards   look.Cards
	moves   []engine.Move // still to be shown
	until   time.Time
}

func (c *cascade) key(rune) step { return toResult(c.visit, c.outcome) }

func (c *cascade) mouse(_ look.Point, pressed bool) step {
	if pressed {
		return c.key(anyKey)
	}
	return step{}
}

func (c *cascade) pace(bool) Pace { return Pace{After: frameTime, Animated: true} }

func (c *cascade) tick() step {
	const lingering = 6
	if len(c.moves) == 0 {
		c.cards.Bounces++
	}
	for i := 0; i < movesPerFrame && len(c.moves) > 0 && c.cards.Position.Apply(c.moves[0]) == nil; i++ {
		c.moves = c.moves[1:]
	}
	if c.cards.Bounces > look.BounceSteps+lingering || c.visit.Games.Now().After(c.until) {
		return c.key(anyKey)
	}
	return step{}
}

func (c *cascade) frame() *look.Frame {
	return &look.Frame{
		Title: c.last.Title, Readings: c.last.Readings, Body: &c.cards, Standing: "You won!",
		Keys: []look.Legend{{Cap: "Any key", Does: "shows the result"}},
	}
}
