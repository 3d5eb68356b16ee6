package play

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// MaxActions is the number of actions at which a game is ended.
const MaxActions = 5000

// A Table is a game in play. Each action is saved before its method returns.
type Table struct {
	player    *Player
	options   *Options        // the real player's, in practice too
	saved     store.SavedGame // as the ledger has it
	game      *recorded
	clock     stopwatch
	left      time.Time // when the table went off screen; zero while it is on
	coach     solver.Coach
	stuck     bool
	gaveUp    bool // the house has been asked for a hint here, and had none
	canFinish bool
	cutShort  bool
	justMoved []engine.Move
	outcome   *Outcome
}

// resume plays back the record's saved game. The clock is paused until Resume.
func (p *Player) resume(mode *game.Mode) (*Table, error) {
	saved, now := p.record.Saved[mode], p.service.clock.Steady
	t := &Table{player: p, options: &p.options, clock: stopwatch{now: now}, left: saved.Seen}
	if !saved.Attempt.Starts.IsZero() {
		t.clock = raceClock(now, saved)
	}
	if err := t.load(saved); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Table) load(saved store.SavedGame) error {
	g, err := resumeGame(saved)
	if err != nil {
		return err
	}
	t.saved, t.game = saved, g
	t.justMoved = nil
	t.assessPosition()
	t.noteCut()
	t.clock.catchUp(g.Clock())
	return nil
}

// assessPosition works out, once for each position, what every frame asks about.
func (t *Table) assessPosition() {
	position := t.Position()
	t.gaveUp = false
	t.stuck, t.canFinish = solver.Stuck(position), position.Finish() != nil
}

// Mode returns which game this is.
func (t *Table) Mode() *game.Mode { return t.saved.Board.Mode }

// IsPractice reports whether the game counts for nothing.
func (t *Table) IsPractice() bool { return t.player.asker.practice }

// Position returns where the cards lie.
func (t *Table) Position() engine.Position { return t.game.Position() }

// Rules returns the rules in force.
func (t *Table) Rules() engine.Rules { return t.game.Rules() }

// Moves returns how many moves have been made.
func (t *Table) Moves() int { return t.game.Moves() }

// CanUndo reports whether there is a move to take back.
func (t *Table) CanUndo() bool { return t.game.CanUndo() }

// Stuck reports whether it is proved that no move can lead anywhere.
func (t *Table) Stuck() bool { return t.stuck }

// CanFinish reports whether the win has become mechanical, and is offered.
func (t *Table) CanFinish() bool { return t.canFinish }

// JustMoved returns the moves that the last action made, or the one that it undid.
func (t *Table) JustMoved() []engine.Move { return t.justMoved }

// ActionsLeft returns how many actions remain before the game is ended.
func (t *Table) ActionsLeft() int { return MaxActions - t.game.actions.Len() }

// Outcome returns how the game ended, or nil while it goes on.
func (t *Table) Outcome() *Outcome { return t.outcome }

// Score returns the score as of this moment.
func (t *Table) Score() int {
	// A copy, because looking at the score must not move the game's clock.
	now := *t.game.Game
	t.syncClock(&now)
	return now.Score().Total()
}

func (t *Table) syncClock(g *engine.Game) {
	// Only a won game refuses, and its clock has stopped.
	_ = g.Do(engine.Action{Kind: engine.Wait, Clock: t.clock.read()})
}

// Leave keeps the game for later, or wins it if it offers to finish.
func (t *Table) Leave() error {
	if t.canFinish || t.Late() || t.TimeUp() {
		return t.End()
	}
	if err := t.Pause(); err != nil {
		return err
	}
	if t.hasEndedElsewhere() {
		return ErrGameGone
	}
	if t.outcome != nil || t.player.IsGuest() {
		return nil
	}
	// Pause may have had nothing to write, and so not have noticed.
	return t.player.service.store.InPlace()
}

// hasEndedElsewhere is for an attempt, whose event may have closed while the table stood idle.
func (t *Table) hasEndedElsewhere() bool {
	if t.saved.Attempt.ID == 0 || t.outcome != nil || t.player.Refresh() != nil {
		return false
	}
	return t.player.record.Saved[t.Mode()].ID != t.saved.ID
}

// End ends the game with the score that it has.
func (t *Table) End() error {
	if t.outcome != nil {
		return nil
	}
	t.syncClock(t.game.Game)
	t.justMoved = nil
	if !t.Late() {
		t.justMoved = t.game.finishIfOffered()
	}
	return t.commit(nil, true)
}

// Play makes a move that the player chose.
func (t *Table) Play(m engine.Move) error { return t.do(engine.Keyed, nil, m) }

// Undo takes back the last move.
func (t *Table) Undo() error {
	standing := game.Replay{Actions: t.game.actions}.Moves()
	err := t.do(engine.Undo, nil, engine.Move{})
	if err == nil && t.outcome == nil {
		t.justMoved = standing[len(standing)-1:]
	}
	return err
}

// Tap moves a card to its suit stack, or else to any column that takes it.
func (t *Table) Tap(card engine.Card) error {
	position := t.Position()
	var moves []engine.Move
	for to := range engine.SuitStack + 1 {
		m := engine.Move{Card: card, To: to}
		if card != 0 && position.Check(m) == nil {
			moves = append(moves, m)
		}
	}
	if len(moves) == 0 {
		return t.Miss("That card has nowhere to go.")
	}
	m := moves[len(moves)-1]
	if m.To != engine.SuitStack {
		m = moves[t.player.service.random()%uint64(len(moves))]
	}
	return t.Play(m)
}

// PlaySafe finishes the game if that is offered, and else plays up all that is safe.
func (t *Table) PlaySafe() error {
	moves := safeMoves(t.Position())
	switch {
	case t.canFinish:
		return t.End()
	case len(moves) > 0:
		return t.do(engine.Keyed, nil, moves...)
	case t.Rules().Draw > 1:
		return t.Miss("No column card is safe to play up. At draw 3, 9 takes column cards only.")
	}
	return t.Miss("No card is safe to play up.")
}

// do makes the moves of one key, with the safe ones that then follow unasked.
func (t *Table) do(kind engine.ActionKind, cost func(*store.Record) error, moves ...engine.Move) error {
	switch {
	case t.outcome != nil:
		return ErrGameGone
	case t.TimeUp() || t.Late():
		return t.End()
	case t.clock.early():
		return errNotYet
	}
	before := t.Position()
	err := t.game.add(kind, t.clock.read(), moves...)
	if refusal, refused := errors.AsType[engine.Refusal](err); refused && !moves[0].IsDraw() {
		return t.Miss(refusal)
	}
	if err != nil {
		return err
	}
	t.clock.catchUp(t.game.Clock())
	// A card that has just been brought down must not go straight back up.
	last := moves[len(moves)-1].Card
	tookBack := last != 0 && before.Stack(last.Suit()) == last.Rank()
	// Nor does anything follow a hint, which would take the game off the house's winning line.
	if t.options.AutoSafe && t.Rules().Aids && kind == engine.Keyed && !tookBack {
		safe := safeMoves(t.Position())
		_ = t.game.add(engine.Auto, t.game.Clock(), safe...) // the engine has just chosen them
		moves = append(moves, safe...)
	}
	t.justMoved = moves
	if kind != engine.Keyed {
		defer t.noteCut()
	}
	return t.commit(cost, false)
}
