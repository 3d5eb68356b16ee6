package game

import "soldoor/engine"

// A Cut is what ended a game early for the boards.
type Cut int

// The cuts.
const (
	Uncut Cut = iota
	TooManyHints
	Peek // an undo of a move that had shown a card for the first time
)

// Ranked returns the game as the boards take it: as it stood just before the
// action that cut it short, if one did.
func (r Replay) Ranked() (Replay, Cut) {
	if r.RankedHints < 0 {
		return r.Until(0), TooManyHints
	}
	hints := 0
	for i := range r.Actions.Len() {
		if kind := r.Actions.At(i).Kind; kind == engine.FreeHint || kind == engine.PaidHint {
			hints++
		}
		if hints > r.RankedHints {
			return r.cutBefore(i).beforePeek(TooManyHints)
		}
	}
	return r.beforePeek(Uncut)
}

// beforePeek cuts the game at its first peek, and without one returns otherwise.
func (r Replay) beforePeek(otherwise Cut) (Replay, Cut) {
	if !r.Board.Mode.BarsPeeks {
		return r, otherwise
	}
	g, err := r.Until(0).Play()
	if err != nil {
		return r, otherwise
	}
	for i := range r.Actions.Len() {
		before := unseen(g.Position())
		if g.Do(r.Actions.At(i)) != nil {
			break
		}
		if unseen(g.Position()) > before {
			return r.cutBefore(i), Peek
		}
	}
	return r, otherwise
}

// cutBefore returns the game without an action and those after it, at that action's time.
func (r Replay) cutBefore(action int) Replay {
	cut := r.Until(action)
	cut.Clock = r.Actions.At(action).Clock
	return cut
}

// unseen counts the cards that the moves which stand have never shown.
func unseen(p engine.Position) (count int) {
	for pile := range engine.Pile(engine.Columns) {
		down, _ := p.Column(pile)
		count += len(down)
	}
	if p.Pass() == 1 {
		count += len(p.Stock())
	}
	return count
}

// RankedFigures returns the score and the win that the boards take from the game,
// which must have been played through as whole.
func (r Replay) RankedFigures(whole *engine.Game) (score int, won bool, cut Cut) {
	ranked, cut := r.Ranked()
	if cut == Uncut {
		return whole.Score().Total(), whole.Won(), cut
	}
	soFar, _ := ranked.Play() // it is a part of what has been played
	return soFar.Score().Total(), false, cut
}

// CountedMoves returns the moves made, undone ones included, and the undos.
func (r Replay) CountedMoves() (count int) {
	for i := range r.Actions.Len() {
		if r.Actions.At(i).Kind != engine.Wait {
			count++
		}
	}
	return count
}
