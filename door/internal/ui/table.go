package ui

import (
	"cmp"
	"context"
	"errors"
	"time"

	"soldoor/door/internal/game"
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
	ended      func(*play.Outcome) step // leads on from the end of the game
	shownBy    screen                   // if it is not the table itself
	motion     motion
	drag       *drag // while the mouse button is down
	lastClick  click
}

var _ timed = (*tableScreen)(nil)

func toTable(v *visit, table *play.Table) step {
	v.inPlay = table
	s := (&tableScreen{visit: v, table: table, ended: func(o *play.Outcome) step { return toResult(v, o) }}).show()
	if table.Moves() > 0 {
		s.say = "Here is your game, as you left it."
	}
	return s
}

func (t *tableScreen) show() step {
	t.table.Resume()
	return step{to: cmp.Or(t.shownBy, screen(t))}
}

// pauseFor stops the clock for a screen that leads back to the table.
func (t *tableScreen) pauseFor(to func(v *visit, back func() step) step) step {
	return to(t.visit, t.show).with(t.table.Pause())
}

func (t *tableScreen) key(key rune) step {
	t.drag, t.motion = nil, motion{}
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
		return func() step { return t.act(t.table.PlaySafe) }
	case '-', 'U':
		if options.ShowUndos {
			return t.undo
		}
	case '+', 'H':
		if options.ShowHints {
			return t.hint
		}
	case 'N':
		return t.askToEnd
	case 'R':
		return t.askToReplay
	case 'Q':
		return t.askToLeave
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

// act does something to the game, shows what moved, and returns what follows:
// nothing, unless it failed or ended the game.
func (t *tableScreen) act(action func() error) step { return t.follow(action, false) }

// place is act for a move whose card and pile the player has both named.
func (t *tableScreen) place(m engine.Move) step {
	return t.follow(func() error { return t.table.Play(m) }, true)
}

func (t *tableScreen) follow(action func() error, placed bool) step {
	before := t.table.Position()
	switch err := action(); {
	case errors.Is(err, play.ErrGameGone):
		return toMenu(t.visit).with(err).droppingKeys()
	case t.table.Outcome() != nil:
		return t.finish(before).with(err)
	case err != nil:
		return step{err: err}
	}
	t.showMotion(before, placed)
	return step{}
}

// goesOn reports whether an action went through and left the game in play.
func (s step) goesOn() bool { return s.to == nil && s.err == nil }

func (t *tableScreen) drawCards() step {
	t.moveTo(look.TalonSpot)
	return t.place(engine.Move{})
}

func (t *tableScreen) undo() step {
	undo := func() step { return t.act(t.table.Undo) }
	if t.table.UndoUnranks() {
		return ask("That showed a card: the boards keep your score so far, and no win. Undo?", undo)
	}
	return undo()
}

func (t *tableScreen) hint() step {
	find := step{say: "Thinking...", work: func(ctx context.Context) step {
		var moves []engine.Move
		s := t.act(func() (err error) {
			moves, err = t.table.Hint(ctx)
			return err
		})
		if errors.Is(s.err, play.ErrNoHint) {
			return step{}
		} else if s.goesOn() {
			s.say = t.hintInWords(moves)
		}
		return s
	}}
	if t.table.Rules().Aids && t.table.HintUnranks() && !t.table.Stuck() {
		return ask("One hint too many: the boards keep your score so far, and no win. Go on?", func() step { return find })
	}
	return find
}

// pace redraws the clock each second. For an idle player it waits until the
// clock next costs points.
func (t *tableScreen) pace(active bool) Pace {
	if t.motion.frames > 0 {
		return Pace{After: glideTime}
	}
	period := 30 * time.Second
	if active {
		period = time.Second
	}
	if clock, running := t.table.Clock(); running && t.showsClock() {
		return Pace{After: period - clock%period}
	}
	if t.table.Mode().Daily { // the player is told of midnight
		return Pace{After: t.visit.Games.UntilTomorrow()%game.DailyGrace + time.Second}
	}
	return Pace{}
}

// tick moves a glide on. The frame reads the clock by itself.
func (t *tableScreen) tick() step {
	t.motion.frames = max(0, t.motion.frames-1)
	return step{}
}

// Abandoned says that the call is ending because no key has come for so long.
func (u *UI) Abandoned(silence time.Duration) {
	if t := u.visit.inPlay; t != nil {
		t.Abandoned(silence)
	}
}
