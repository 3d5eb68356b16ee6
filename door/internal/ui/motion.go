package ui

import (
	"slices"
	"time"

	"soldoor/door/internal/look"
	"soldoor/engine"
)

const glideTime = 30 * time.Millisecond // a frame

// A motion is what the last action did to the cards. The next key forgets it.
type motion struct {
	marked  []engine.Card
	gliding []engine.Card
	from    *engine.Position // as it was before the glide
	frames  int              // of the glide, still to come
}

// showMotion marks the cards that have just moved, and sets the last of them
// gliding. One that the player has placed needs no mark.
func (t *tableScreen) showMotion(before engine.Position, placed bool) {
	v, now := t.visit, t.table.Position()
	t.motion = motion{}
	for i, m := range t.table.JustMoved() {
		if m.IsDraw() {
			continue
		}
		if t.motion.gliding = withRun(&now, m.Card); i > 0 || !placed {
			t.motion.marked = append(t.motion.marked, t.motion.gliding...)
		}
	}
	if t.motion.gliding != nil && v.terminal.FastLine && v.options().Animations && !v.style().Plain {
		t.motion.from, t.motion.frames = new(before), look.GlideFrames
	}
}

// withRun returns a card with all that lies on it.
func withRun(p *engine.Position, card engine.Card) []engine.Card {
	for pile := range engine.Pile(engine.Columns) {
		if _, up := p.Column(pile); slices.Contains(up, card) {
			return up[slices.Index(up, card):]
		}
	}
	return []engine.Card{card}
}

// flight returns the cards that are in the air, if any.
func (t *tableScreen) flight(p *engine.Position) *look.Flight {
	if m := t.motion; m.frames > 0 {
		style := t.visit.style()
		return style.Layout(p).Glide(m.gliding, style.Layout(m.from), m.frames)
	}
	if d := t.drag; d != nil && d.at != d.from && t.hand.holding() {
		return t.visit.style().Layout(p).Carry(t.hand.cards, d.from, d.at)
	}
	return nil
}

// targets returns the piles that would take the hand.
func (h hand) targets(p *engine.Position) (piles []engine.Pile) {
	for to := range engine.SuitStack + 1 {
		if h.holding() && p.Check(h.moveTo(p, to)) == nil {
			piles = append(piles, to)
		}
	}
	return piles
}
