package ui

import (
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/look"
	"soldoor/door/internal/look/art"
	"soldoor/engine"
)

const (
	frameTime = 70 * time.Millisecond
	// cascadeTime ends the show early on a slow line.
	cascadeTime   = 4 * time.Second
	movesPerFrame = 4
	// unseenTime is how long keys are taken to have been typed before the show
	// was seen, so that one still on its way does not skip it.
	unseenTime = 500 * time.Millisecond
	// posterTime is how long the sysop's picture stays without a key.
	posterTime = 5 * time.Second
)

// A cascade shows the last cards going up, and then the kings bouncing away or
// the sysop's picture.
type cascade struct {
	visit  *visit
	then   func() step
	last   look.Frame // the table's
	cards  look.Cards
	moves  []engine.Move // still to be shown
	until  time.Time
	begun  time.Time    // by the real clock, as the line's other delays are
	poster *ansi.Canvas // once it shows
}

// start leaves out all but the sysop's picture for a player without animations.
func (c *cascade) start() step {
	if !c.visit.options().Animations {
		if c.poster = c.visit.art(art.Win); c.poster == nil {
			return c.then()
		}
	}
	c.begun = time.Now()
	return step{to: c}.droppingKeys()
}

func (c *cascade) key(rune) step {
	if time.Since(c.begun) < unseenTime {
		return step{}
	}
	return c.then()
}

func (c *cascade) mouse(_ look.Point, pressed bool) step {
	if pressed {
		return c.key(anyKey)
	}
	return step{}
}

func (c *cascade) pace(bool) Pace {
	if c.poster != nil {
		return Pace{After: posterTime}
	}
	return Pace{After: frameTime, Animated: true}
}

func (c *cascade) tick() step {
	const lingering = 9
	if c.poster != nil {
		return c.then()
	}
	late := c.visit.Games.Now().After(c.until)
	if len(c.moves) == 0 || late {
		if c.poster = c.visit.art(art.Win); c.poster != nil {
			return step{}
		}
	}
	if len(c.moves) == 0 {
		c.cards.Bounces++
	}
	for i := 0; i < movesPerFrame && len(c.moves) > 0 && c.cards.Position.Apply(c.moves[0]) == nil; i++ {
		c.moves = c.moves[1:]
	}
	if c.cards.Bounces > look.BounceSteps+lingering || late {
		return c.then()
	}
	return step{}
}

func (c *cascade) frame() *look.Frame {
	f := &look.Frame{
		Title: c.last.Title, Readings: c.last.Readings, Body: &c.cards, Standing: "You won!",
		Keys: []look.Legend{{Cap: "Any key", Does: "shows the result"}},
	}
	if c.poster != nil {
		f.Body = look.Poster{Art: c.poster}
	}
	return f
}
