package ui

import (
	"context"
	"errors"
	"time"

	"soldoor/door/internal/play"
	"soldoor/engine"
)

// table is the screen with a game on it. It holds only what undo must not
// restore: the cursor and the hand.
type table struct {
	*UI
	game       *play.Table
	cursor     spot
	lastColumn engine.Pile
	hand       hand
	pressedAt  *point // where the mouse button went down, while it is down
}

func (u *UI) toTable(game *play.Table) {
	u.table = game
	t := &table{UI: u, game: game}
	t.comeBack()
	if game.Moves() > 0 {
		u.Say("Here is your game, as you left it.")
	}
}

func (t *table) comeBack() {
	t.show(t)
	t.game.Resume()
}

// lookAway stops the clock for a screen that leads back to the table.
func (t *table) lookAway(to func(back func())) {
	t.ok(t.game.Pause())
	to(t.comeBack)
}

func (t *table) key(k key) {
	t.pressedAt = nil
	if t.cursorKey(k) {
		return
	}
	// Every other key that means anything puts a held card back.
	if action := t.action(k); action != nil {
		t.hand = hand{}
		action()
	}
}

func (t *table) action(k key) func() {
	switch options := t.options(); k {
	case enter:
		return t.drawCards
	case escape:
		return func() {}
	case '8':
		return func() { t.playUp(t.cursor) }
	case '0':
		return t.tapAtCursor
	case '9':
		return t.playSafe
	case '-', 'U':
		if options.ShowUndos {
			return func() { t.acted(t.game.Undo()) }
		}
	case '+', 'H':
		if options.ShowHints {
			return t.hint
		}
	case 'N':
		return func() { t.confirm("End this game?", func() { t.end(t.game.End, t.showResult) }) }
	case 'R':
		return func() {
			t.confirm("End this game and replay the deal?", func() { t.end(t.game.End, t.replayAtOnce) })
		}
	case 'Q':
		return t.leave
	case '*':
		return t.switchSuits
	case 'L':
		return t.redraw
	case 'O':
		return func() { t.lookAway(t.toOptions) }
	case '?':
		return func() { t.lookAway(t.toHelp) }
	}
	return nil
}

// confirm drops the keys typed ahead, so that none of them can answer.
func (t *table) confirm(text string, yes func()) {
	t.request.DropKeys = true
	t.ask(text, yes)
}

// acted reports whether an action went through and the game goes on.
func (t *table) acted(err error) bool {
	switch {
	case errors.Is(err, play.ErrGameGone):
		t.request.DropKeys = true
		t.toMenu()
	case t.game.Outcome() != nil:
		t.finish(t.game.Position(), nil)
	}
	return t.ok(err) && t.game.Outcome() == nil
}

func (t *table) drawCards() {
	t.moveTo(talonSpot)
	t.acted(t.game.Play(engine.Move{}))
}

func (t *table) playSafe() {
	before := t.game.Position()
	moves, err := t.game.PlaySafe()
	if err == nil && t.game.Outcome() != nil {
		t.finish(before, moves)
	} else {
		t.acted(err)
	}
}

func (t *table) hint() {
	find := func() {
		t.later("Thinking...", func(ctx context.Context) {
			m, err := t.game.Hint(ctx)
			if !errors.Is(err, play.ErrNoHint) && t.acted(err) {
				t.Say(t.hintInWords(m))
			}
		})
	}
	if t.game.Rules().Aids && t.game.HintUnranks() && !t.game.Stuck() {
		t.confirm("One hint too many: the boards keep your score so far, and no win. Go on?", find)
	} else {
		find()
	}
}

func (t *table) leave() {
	t.end(t.game.Leave, t.showResult)
	if t.screen == screen(t) {
		// Every move is saved already, so even a fault need not keep the player here.
		t.toMenu()
	}
}

// end runs a way of ending the game and, if it has ended in a loss, then lost.
func (t *table) end(how func() error, lost func()) {
	err := how()
	if o := t.game.Outcome(); o == nil || o.Won {
		t.acted(err)
	} else {
		t.ended()
		lost()
	}
}

func (t *table) showResult() { t.toResult(t.game.Outcome()) }

func (t *table) replayAtOnce() {
	// The result is there to fall back on, should the deal fail.
	t.showResult()
	t.replay(t.game.Outcome())
}

// finish leaves the table after the game's last moves, made from a position.
func (t *table) finish(from engine.Position, moves []engine.Move) {
	o := t.game.Outcome()
	t.ended()
	if o.Won && t.options().Animations && !t.Look().Plain {
		t.show(newCascade(t, from, moves))
		return
	}
	t.showResult()
}

func (t *table) ended() {
	t.table = nil
	t.request.DropKeys = true
}

func (t *table) nextTick() time.Duration {
	if clock, running := t.game.Clock(); running && t.showsClock() {
		return time.Second - clock%time.Second
	}
	return 0
}

// tick has nothing to do: drawing reads the clock.
func (t *table) tick() {}
