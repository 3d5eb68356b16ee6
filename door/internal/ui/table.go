package ui

import (
	"context"
	"errors"
	"time"

	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
	"soldoor/engine"
)

// A tableScreen has a game on it. It holds only what undo must not restore: the
// cursor and the hand.
type tableScreen struct {
	visit      *visit
	table      *play.Table
	cursor     look.Spot
	lastColumn engine.Pile
	hand       hand
	pressedAt  *look.Point // where the mouse button went down, while it is down
}

func toTable(v *visit, table *play.Table) step {
	v.inPlay = table
	s := (&tableScreen{visit: v, table: table}).show()
	if table.Moves() > 0 {
		s.say = "Here is your game, as you left it."
	}
	return s
}

func (t *tableScreen) show() step {
	t.table.Resume()
	return step{to: t}
}

// pauseFor stops the clock for a screen that leads back to the table.
func (t *tableScreen) pauseFor(to func(v *visit, back func() step) step) step {
	return to(t.visit, t.show).with(t.table.Pause())
}

func (t *tableScreen) key(key rune) step {
	t.pressedAt = nil
	if s, ok := t.cursorKey(key); ok {
		return s
	}
	// Every other key that means anything puts a held card back.
	if action := t.action(key); action != nil {
		t.hand = hand{}
		return action()
	}
	return step{}
}

func (t *tableScreen) action(key rune) func() step {
	switch options := t.visit.options(); key {
	case enter:
		return t.drawCards
	case escape:
		return func() step { return step{} }
	case '8':
		return t.playUp
	case '0':
		return func() step { return t.tap(t.handAt(t.cursor)) }
	case '9':
		return t.playSafe
	case '-', 'U':
		if options.ShowUndos {
			return func() step { return t.after(t.table.Undo()) }
		}
	case '+', 'H':
		if options.ShowHints {
			return t.hint
		}
	case 'N':
		return func() step { return ask("End this game?", func() step { return t.after(t.table.End()) }) }
	case 'R':
		return func() step { return ask("End this game and replay the deal?", t.endAndDealAgain) }
	case 'Q':
		return t.leave
	case '*':
		return t.visit.switchSuits
	case 'L':
		return redraw
	case 'O':
		return func() step { return t.pauseFor(toOptions) }
	case '?':
		return func() step { return t.pauseFor(toHelp) }
	}
	return nil
}

// after returns what follows an action: nothing, unless it failed or ended the game.
func (t *tableScreen) after(err error) step {
	switch {
	case errors.Is(err, play.ErrGameGone):
		return toMenu(t.visit).with(err).droppingKeys()
	case t.table.Outcome() != nil:
		return t.finish(t.table.Position(), nil).with(err)
	}
	return step{err: err}
}

// goesOn reports whether an action went through and left the game in play.
func (s step) goesOn() bool { return s.to == nil && s.err == nil }

func (t *tableScreen) drawCards() step {
	t.moveTo(look.TalonSpot)
	return t.after(t.table.Play(engine.Move{}))
}

func (t *tableScreen) playSafe() step {
	before := t.table.Position()
	moves, err := t.table.PlaySafe()
	if err == nil && t.table.Outcome() != nil {
		return t.finish(before, moves)
	}
	return t.after(err)
}

func (t *tableScreen) hint() step {
	find := step{say: "Thinking...", work: func(ctx context.Context) step {
		m, err := t.table.Hint(ctx)
		if errors.Is(err, play.ErrNoHint) {
			return step{}
		}
		s := t.after(err)
		if s.goesOn() {
			s.say = t.hintInWords(m)
		}
		return s
	}}
	if t.table.Rules().Aids && t.table.HintUnranks() && !t.table.Stuck() {
		return ask("One hint too many: the boards keep your score so far, and no win. Go on?", func() step { return find })
	}
	return find
}

func (t *tableScreen) leave() step {
	s := t.after(t.table.Leave())
	if s.to == nil {
		// Every move is saved already, so even a fault need not keep the player here.
		return toMenu(t.visit).with(s.err)
	}
	return s
}

func (t *tableScreen) endAndDealAgain() step {
	s := t.after(t.table.End())
	if o := t.table.Outcome(); o != nil && !o.Won {
		// The result is there to fall back on, should the deal fail.
		again := dealAgain(t.visit, o)
		s.say, s.work = again.say, again.work
	}
	return s
}

// finish leaves the table after the game's last moves, made from a position.
func (t *tableScreen) finish(from engine.Position, moves []engine.Move) step {
	v, o := t.visit, t.table.Outcome()
	v.inPlay = nil
	if !o.Won || !v.options().Animations || v.style().Plain {
		return toResult(v, o)
	}
	show := &cascade{visit: v, outcome: o, last: *t.frame(), cards: look.Cards{Position: from}, moves: moves, until: v.Games.Now().Add(cascadeTime)}
	return step{to: show}.droppingKeys()
}

// pace redraws the clock each second. For an idle player it waits until the
// clock next costs points.
func (t *tableScreen) pace(active bool) Pace {
	period := 30 * time.Second
	if active {
		period = time.Second
	}
	if clock, running := t.table.Clock(); running && t.showsClock() {
		return Pace{After: period - clock%period}
	}
	return Pace{}
}

// tick has nothing to do: the frame reads the clock.
func (t *tableScreen) tick() step { return step{} }
