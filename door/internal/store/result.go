package store

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// Results are the finished games. [Records.Change] adds them.
type Results struct{ *database }

// ErrNoReplay is the error for a result from format 1, which kept none.
var ErrNoReplay = errors.New("it was played before replays were kept")

// A FinishedGame is a result with the replay that proves it.
type FinishedGame struct {
	game.Result
	Replay  game.Replay
	Attempt game.Attempt // of an event, when the game has just been settled
}

type resultRow struct {
	game.Result
	Board         string
	Ended, Number int64
}

func (row resultRow) value() (r game.Result, err error) {
	r = row.Result
	r.Ended = time.Unix(row.Ended, 0)
	r.Number = uint64(row.Number)
	r.Board, err = game.BoardByID(row.Board)
	return r, err
}

const selectResults = `SELECT r.id, player, shown_name AS name, p.name AS bare_name, board, ended, day, number,
		from_file, score, won, seconds, moves, hints, on_boards, ranked_score, ranked_won,
		tries, progress, day_moves, ifnull(shared, 0) AS shared, former, older, cut_short, surplus,
		` + resetIn + ` AS reset_in
	FROM results r JOIN named_players p ON p.id = player `

const insertResult = `INSERT INTO results (player, board, ended, day, number, from_file, score, won, seconds, moves,
		hints, on_boards, ranked_score, ranked_won, tries, progress, day_moves, cut_short, former, older)
	VALUES (:player, :board, :ended, :day, :number, :from_file, :score, :won, :seconds, :moves,
		:hints, :on_boards, :ranked_score, :ranked_won, :tries, :progress, :day_moves, :cut_short, 0, 0)`

type replayRow struct {
	game.Replay
	Result       int64
	RulesVersion int
	Cards        string
	Clock        int64
}

// value has no Board, which is the result's.
func (row replayRow) value() (r game.Replay, err error) {
	r = row.Replay
	r.Version = row.RulesVersion
	r.Clock = duration(row.Clock)
	r.Deal, err = engine.ParseDeal(row.Cards)
	return r, err
}

const selectReplay = "SELECT rules_version, passes, cards, clock, actions, ranked_hints FROM replays WHERE result = ?"

const insertReplay = `INSERT INTO replays (result, rules_version, passes, cards, clock, actions, ranked_hints)
	VALUES (:result, :rules_version, :passes, :cards, :clock, CAST(:actions AS BLOB), :ranked_hints)`

func (t *tx) addResult(player game.PlayerID, g FinishedGame) (err error) {
	g.Player = player
	g.ID, err = put(t, insertResult, resultRow{
		Result: g.Result,
		Board:  g.Board.ID(),
		Ended:  g.Ended.Unix(),
		Number: int64(g.Number),
	})
	if err != nil {
		return err
	}
	_, err = put(t, insertReplay, replayRow{
		Replay:       g.Replay,
		Result:       g.ID,
		RulesVersion: g.Replay.Version,
		Cards:        g.Replay.Deal.String(),
		Clock:        g.Replay.Clock.Milliseconds(),
	})
	if err != nil {
		return err
	}
	if err := t.finishAttempt(g); err != nil {
		return err
	}
	return t.tally(g.Result)
}

func loadResult(q querier, id int64) (game.Result, error) {
	return oneOf[resultRow](q, selectResults+"WHERE r.id = ?", id)
}

// Game returns a result with its replay, or ErrNotFound. With ErrNoReplay it still
// returns the result.
func (s Results) Game(id int64) (g FinishedGame, err error) {
	if g.Result, err = loadResult(s.readers, id); err != nil {
		return g, err
	}
	g.Replay, err = oneOf[replayRow](s.readers, selectReplay, id)
	if errors.Is(err, ErrNotFound) {
		return g, ErrNoReplay
	}
	g.Replay.Board = g.Board
	return g, err
}

// HasFixedDeal reports whether a player has a result for a deal from the file.
func (s Results) HasFixedDeal(player game.PlayerID, deal engine.Deal) (bool, error) {
	return one[bool](s.readers, `SELECT EXISTS (SELECT 1 FROM results JOIN replays ON result = id
		WHERE player = ? AND from_file AND cards = ?)`, player, deal.String())
}

// HasFinished reports whether a player is done with a numbered deal on a board,
// which for a daily challenge takes a win.
func (s Results) HasFinished(player game.PlayerID, board game.Board, number uint64) (bool, error) {
	return one[bool](s.readers, `SELECT EXISTS (SELECT 1 FROM results
		WHERE player = ? AND board = ? AND number = ? AND (won OR NOT ?))`,
		player, board.ID(), int64(number), board.Mode.Daily)
}

// Recent returns a player's latest results on a board, newest first.
func (s Results) Recent(player game.PlayerID, board game.Board, limit int) ([]game.Result, error) {
	const query = selectResults + "WHERE player = ? AND board = ? ORDER BY r.id DESC LIMIT +?"
	return allOf[resultRow](s.readers, query, player, board.ID(), limit)
}

// Latest returns everyone's latest results, newest first.
func (s Results) Latest(limit int) ([]game.Result, error) {
	return allOf[resultRow](s.readers, selectResults+"ORDER BY r.id DESC LIMIT +?", limit)
}

// Remove strikes a result from the boards and its player's statistics, and returns it.
// In the same transaction edit changes that player's record; it may be called more than once.
func (s Results) Remove(id int64, edit func(*Record)) (removed game.Result, err error) {
	err = s.write(survivesPowerCut, func(t *tx) error {
		if removed, err = loadResult(t, id); err != nil {
			return declineIfMissing(err)
		}
		if err := t.strikeRaces(id); err != nil {
			return err
		}
		if err := t.exec("DELETE FROM results WHERE id = ?", id); err != nil {
			return err
		}
		before, err := loadRecord(t, removed.Player)
		if err != nil {
			return err
		}
		after := before.Clone()
		edit(&after)
		if err := t.saveRecord(removed.Player, before, after); err != nil {
			return err
		}
		return t.retally(removed.Player)
	})
	return removed, err
}
