package play

import (
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// An Outcome is how a game ended.
type Outcome struct {
	store.FinishedGame
	Parts    engine.Score
	Position engine.Position
	Prize    game.Prize
	Balance  *int // what it has left, if it counted toward one
	Practice bool
	// FromGuest means that it was dealt before its player had an account.
	FromGuest bool
	Cut       game.Cut // what has ended it early for the boards, if anything
	// AtFloor means that the keys came so quickly that their number has set the time.
	AtFloor bool
	// ChosenGrade is the one that its player asked for, if they did.
	ChosenGrade solver.Grade
	// OutOfActions means that the game was ended at MaxActions.
	OutOfActions bool
}

// settle ends a saved game. The record loses the game and gains its result and
// prizes in one change, which is why no result can be paid twice.
func (s *Service) settle(r *store.Record, saved store.SavedGame, g *recorded) *Outcome {
	now, mode := s.clock.Now(), saved.Board.Mode
	o := &Outcome{Parts: g.Score(), Position: g.Position()}
	o.AtFloor = g.Moves() > 0 && g.Clock() < g.floor()+time.Second
	o.OutOfActions = !g.Won() && g.actions.Len() >= MaxActions
	o.Replay, o.FromGuest = saved.Replay, saved.FromGuest
	o.ChosenGrade = saved.ChosenGrade
	o.Replay.Actions, o.Replay.Clock = g.actions, g.Clock()
	o.Result = game.Result{
		Board:    saved.Board,
		Ended:    now,
		Day:      game.DayOf(now),
		Number:   saved.Number,
		FromFile: saved.FromFile,
		Score:    o.Parts.Total(),
		Won:      g.Won(),
		Seconds:  int(g.Clock() / time.Second),
		Moves:    g.Moves(),
		Hints:    g.Hints(),
		OnBoards: saved.OnBoards,
	}
	o.RankedScore, o.RankedWon, o.Cut = o.Replay.RankedFigures(g.Game)
	o.CutShort = o.Cut != game.Uncut
	o.Attempt = saved.Attempt
	if o.Attempt.ID != 0 {
		o.Attempt.Showing = o.Replay.FinalShowing()
		o.Attempt.WalkedOut = saved.Attempt.WalkedOut && !o.Won
	}
	if mode.Daily {
		settleTry(r, o, saved.Day)
	}
	if saved.Cumulative {
		*balance(r, saved.Board.Draw) += winnings(o.Parts)
		o.Balance = new(*balance(r, saved.Board.Draw))
	}
	if o.Won && o.OnBoards {
		o.Prize.FreeGames += s.settings.Terms(mode).FreeGamesPerWin
	}
	r.Hints += o.Prize.Hints
	r.FreeGames += o.Prize.FreeGames
	delete(r.Saved, mode)
	r.Finished = append(r.Finished, o.FinishedGame)
	return o
}
