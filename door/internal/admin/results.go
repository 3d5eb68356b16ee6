package admin

import (
	"context"
	"errors"
	"fmt"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// ScoreLines is how much of each list the sysop is shown.
const ScoreLines = 25

// Scores is the top of every board.
type Scores struct {
	Name   string
	Day    game.Day
	Boards []game.Leaders
	League league.Tables
}

// Scores reads the boards as they stand, with the daily challenge of a day.
func (a *Admin) Scores(day game.Day) (Scores, error) {
	today := a.Clock.Today()
	if !day.Valid() {
		return Scores{}, fmt.Errorf("%q is not a day: write one as %s", string(day), today)
	}
	boards, err := a.Games.AllLeaders(ScoreLines)
	if err != nil {
		return Scores{}, err
	}
	for i, b := range boards {
		if !b.Board.Mode.Daily || day == today {
			continue
		}
		ranking, err := a.Games.DayRanking(string(day), day)
		if err != nil {
			return Scores{}, err
		}
		boards[i].Today = ranking.Top(ScoreLines)
	}
	if err := a.League.SyncOwn(context.Background()); err != nil {
		return Scores{}, err
	}
	tables, err := a.League.Tables(day)
	return Scores{Name: a.Settings.Config().Name, Day: day, Boards: boards, League: tables}, err
}

// LatestResults returns so many of everyone's, the newest first.
func (a *Admin) LatestResults(count int) ([]game.Result, error) { return a.Store.Results.Latest(count) }

// A Replay is a finished game that the engine has played again.
type Replay struct {
	store.FinishedGame
	Played *engine.Game
}

// Replay returns the game behind a result, provided that it bears the result out.
func (a *Admin) Replay(result int64) (r Replay, err error) {
	r.FinishedGame, err = a.Store.Results.Game(result)
	if errors.Is(err, store.ErrNotFound) {
		return r, noSuchResult(result)
	}
	if err != nil {
		return r, fmt.Errorf("result %d has no replay: %w", result, err)
	}
	if r.Played, err = r.Replay.Prove(r.Result); err != nil {
		return r, fmt.Errorf("result %d does not match its replay: %w", result, err)
	}
	return r, nil
}

// A Removal is a result that has been struck.
type Removal struct {
	game.Result
	// Of the prize that was to be taken back, the player still had Taken.
	Prize, Taken game.Prize
}

// RemoveResult strikes a result and returns it, even if the bulletins then fail.
// It asks takeBack about any prize.
func (a *Admin) RemoveResult(number int64, takeBack func(prize string) bool) (r Removal, err error) {
	// Any fault in reading it comes again in striking it.
	found, _ := a.Store.Results.Game(number)
	if prize := a.Games.PrizeOf(found.Result); prize != (game.Prize{}) && takeBack(prize.String()) {
		r.Prize = prize
	}
	r.Result, err = a.Store.Results.Remove(number, func(record *store.Record) {
		r.Taken.Hints = min(r.Prize.Hints, record.Hints)
		r.Taken.FreeGames = min(r.Prize.FreeGames, record.FreeGames)
		record.Hints -= r.Taken.Hints
		record.FreeGames -= r.Taken.FreeGames
	})
	if errors.Is(err, store.ErrNotFound) {
		return Removal{}, noSuchResult(number)
	}
	if err != nil {
		return Removal{}, err
	}
	a.Log.Info("sysop removed a result",
		"player", r.Name, "game", r.Board.ID(), "score", r.Score, "took_back", r.Taken.String())
	return r, a.republish()
}

func noSuchResult(number int64) error {
	const cure = `"soldoor players show" lists a player's results with their numbers`
	return fmt.Errorf("there is no result %d: %s", number, cure)
}
