package play

import (
	"soldoor/door/internal/game"
	"soldoor/engine"
)

// LatestOutcome returns how the player's last game on a board ended, as far as that is kept.
// Its prize is not.
func (p *Player) LatestOutcome(board game.Board) (*Outcome, error) {
	recent, err := p.service.store.Results.Recent(p.ID, board, 1)
	if err != nil {
		return nil, err
	}
	if len(recent) == 0 {
		return nil, engine.Refusal("You have no game on that board.")
	}
	kept, err := p.Kept(recent[0].ID)
	if err != nil {
		return nil, err
	}
	played, _ := kept.Replay.Play() // Kept has played it through
	o := &Outcome{Parts: played.Score(), Position: played.Position()}
	o.Result, o.Replay, o.Opened = kept.Result, kept.Replay, kept.Opened
	_, _, o.Cut = o.Replay.RankedFigures(played)
	o.CutShort = o.Cut != game.Uncut
	return o, nil
}
