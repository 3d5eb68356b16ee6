package play

import (
	"soldoor/door/internal/game"
	"soldoor/engine"
)

// OffBoards reports whether this deal is beyond those of its day that the boards take.
func (t *Table) OffBoards() bool {
	return t.Mode().RankedPerDay > 0 && !t.saved.OnBoards && !t.player.IsGuest()
}

// CutShort reports whether a hint or an undo has ended the game for the boards.
func (t *Table) CutShort() bool { return t.cutShort }

// noteCut follows each hint and undo, since it takes the whole game to tell.
func (t *Table) noteCut() {
	if t.saved.OnBoards && !t.player.IsGuest() {
		_, cut := t.saved.Ranked()
		t.cutShort = cut != game.Uncut
	}
}

// FixedDeal reports whether the deal is from the sysop's file.
func (t *Table) FixedDeal() bool { return t.saved.FromFile }

// HintUnranks reports whether one more hint would end the game for the boards.
func (t *Table) HintUnranks() bool { return t.unranks(engine.FreeHint) }

// UndoUnranks reports whether an undo would.
func (t *Table) UndoUnranks() bool { return t.CanUndo() && t.unranks(engine.Undo) }

func (t *Table) unranks(next engine.ActionKind) bool {
	if !t.saved.OnBoards || t.player.IsGuest() {
		return false
	}
	replay := t.saved.Replay
	if _, cut := replay.Ranked(); cut != game.Uncut {
		return false
	}
	replay.Actions = replay.Actions.With(engine.Action{Kind: next})
	_, cut := replay.Ranked()
	return cut != game.Uncut
}
