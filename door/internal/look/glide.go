package look

import (
	"time"

	"soldoor/door/internal/view"
	"soldoor/engine"
)

const (
	glideFrames = 4
	// GlideTime is how long one frame of a glide shows.
	GlideTime = 30 * time.Millisecond
)

// A glide shows a table's motion, a frame at a time.
type glide struct {
	motion     *view.Motion
	framesLeft int
}

func (g *glide) follow(motion *view.Motion, wanted bool) {
	if motion == g.motion {
		return
	}
	*g = glide{motion: motion}
	if motion != nil && wanted {
		g.framesLeft = glideFrames
	}
}

// Gliding reports whether cards are in the air, and so Tick is due after [GlideTime].
func (t *Terminal) Gliding() bool { return t.glide.framesLeft > 0 }

// Tick moves a glide on.
func (t *Terminal) Tick() { t.glide.framesLeft = max(0, t.glide.framesLeft-1) }

// A flight is cards that are drawn away from their place, as they glide or are dragged.
type flight struct {
	cards []engine.Card // a column's last, or another pile's top card; none if all lie still
	at    Point         // the first one's top left corner
}

func (t *Terminal) flight(s Style, table *view.Table) flight {
	if t.Gliding() {
		// The cards slow as they arrive.
		const whole = (glideFrames + 1) * (glideFrames + 1)
		left := t.glide.framesLeft * t.glide.framesLeft
		cards := t.glide.motion.Cards
		from := s.layout(&t.glide.motion.From).place(cards[0])
		to := s.layout(&table.Piles).place(cards[0])
		return flight{cards: cards, at: to.plus((from.X-to.X)*left/whole, (from.Y-to.Y)*left/whole)}
	}
	if d := t.mouse.drag; d != nil && d.at != d.from && len(table.Held) > 0 {
		home := s.layout(&table.Piles).place(table.Held[0])
		return flight{cards: table.Held, at: home.plus(d.at.X-d.from.X, d.at.Y-d.from.Y)}
	}
	return flight{}
}
