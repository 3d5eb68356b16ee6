package store

import (
	"database/sql"
	"errors"

	"soldoor/door/internal/game"
)

// Why a hub cannot take a result that is sound in itself.
var (
	ErrOthersPlayer   = errors.New("its player belongs to another BBS")
	ErrSecondResult   = errors.New("its player has a result for that deal already")
	ErrTooManyGames   = errors.New("its player has had all the games that count on that day")
	ErrTooManyPlayers = errors.New("its BBS has all the players that a league takes from one")
)

// A HubResult is a result that the hub has proved.
type HubResult struct {
	game.LeagueResult
	Contest game.Contest
	Day     game.Day
	Name    string
	Moves   string
}

// A Batch is the part of a member's journal between two marks.
type Batch struct {
	BBS         int64
	After, Upto int64
	Names       map[game.Tag]string // empty for a player who is gone
	Withdrawn   []game.LeagueGameID
	Results     []HubResult
	MostPlayers int

	// Where each BBS deals its own, the hub keeps more of a player's day than it counts,
	// so that the next game can take the place of one that is struck.
	CountedPerDay, KeptPerDay int
	// Running is the first day of the earliest month that is not over.
	Running game.Day
}

// formerGamesPerDay were kept and counted in the months that ended under format 2.
const formerGamesPerDay = 10

const selectHubResults = "SELECT contest, player, deal, game, day, figure, count, moves FROM hub_results JOIN hub_games USING (game) "

func scanHubResult(rows *sql.Rows, r *HubResult) error {
	return rows.Scan(contestColumn{&r.Contest}, &r.Player, dealNumber{&r.Deal}, &r.Game, &r.Day, &r.Figure, &r.Count, &r.Moves)
}

// TakeBatch stores a batch and moves its BBS's cursor, in one transaction. It returns
// ErrStale unless the batch follows that cursor or starts the journal again.
func (s *Store) TakeBatch(b Batch) (refused map[game.LeagueGameID]error, err error) {
	err = s.write(survivesKill, func(t *tx) error {
		err := t.change(ErrStale, "UPDATE hub_bbses SET cursor = ? WHERE id = ? AND ? IN (0, cursor) AND state IN (?, ?)",
			b.Upto, b.BBS, b.After, game.BBSHub, game.BBSMember)
		if err != nil {
			return err
		}
		w := &batchWriter{statements: statements{tx: t}, Batch: b, changed: map[contestant]bool{}}
		w.exec("DELETE FROM hub_former_months WHERE contest >= ?", b.Running)
		// What goes comes first, since it may make room: two merged players keep one win.
		for tag, name := range b.Names {
			w.rename(tag, name)
		}
		for _, id := range b.Withdrawn {
			w.withdraw(id)
		}
		refused = map[game.LeagueGameID]error{}
		for _, r := range b.Results {
			if r.Moves == "" && w.isFormer(r.Contest) {
				continue // a deal left unplayed was not one of the day's games then
			}
			if refusal := w.add(r); refusal != nil {
				refused[r.Game] = refusal
			} else if r.Contest.Series.Deals == 0 {
				w.touch("INSERT OR IGNORE INTO hub_arrivals (game, contest) VALUES (?, ?) RETURNING contest, ?",
					r.Game, r.Contest.String(), r.Player)
			}
		}
		return w.finish()
	})
	return refused, err
}

// NoteRefusal records the last of a BBS's results to be refused.
func (s *Store) NoteRefusal(bbs int64, words string) error {
	return s.exec(survivesKill, "UPDATE hub_bbses SET refusal = ? WHERE id = ?", words, bbs)
}

type contestant struct {
	contest game.Contest
	player  game.Tag
}

type batchWriter struct {
	statements
	Batch
	changed map[contestant]bool
}

// touch runs a query that returns the contests and players whose lines are changing.
func (w *batchWriter) touch(query string, args ...any) {
	if w.err != nil {
		return
	}
	_, w.err = all(w.tx, func(rows *sql.Rows, c *contestant) error {
		err := rows.Scan(contestColumn{&c.contest}, &c.player)
		w.changed[*c] = true
		return err
	}, query, args...)
}

func (w *batchWriter) isFormer(c game.Contest) bool {
	return w.number("SELECT count(*) FROM hub_former_months WHERE contest = ?", c.String()) > 0
}

// perDay returns a limit on a player's games in a day, unless the contest has the former one.
func (w *batchWriter) perDay(c game.Contest, limit int) int64 {
	if w.isFormer(c) {
		return formerGamesPerDay
	}
	return int64(limit)
}

// nextNamesake numbers a player named ?3 on BBS ?2, whose tag is ?1.
const nextNamesake = "(SELECT ifnull(max(namesake), 0) + 1 FROM hub_players WHERE bbs = ?2 AND name = ?3 COLLATE NOCASE AND tag != ?1)"

func (w *batchWriter) rename(tag game.Tag, name string) {
	if w.number("SELECT count(*) FROM hub_players WHERE tag = ? AND bbs = ? AND name != ?", tag, w.BBS, name) == 0 {
		return
	}
	w.touch("SELECT DISTINCT contest, player FROM hub_results WHERE player = ?", tag)
	if name == "" {
		w.exec("DELETE FROM hub_players WHERE tag = ?", tag)
	} else {
		w.exec("UPDATE hub_players SET name = ?3, namesake = "+nextNamesake+" WHERE tag = ?1", tag, w.BBS, name)
	}
}

func (w *batchWriter) withdraw(id game.LeagueGameID) {
	w.touch("DELETE FROM hub_results WHERE game = ? AND (SELECT bbs FROM hub_players WHERE tag = player) = ? RETURNING contest, player", id, w.BBS)
}

// add takes a result that it has already as no news. A merge of players may change
// whose a game is and what led up to it, but never the game.
func (w *batchWriter) add(r HubResult) (refusal error) {
	var before HubResult
	if w.err == nil {
		before, w.err = oneOrZero(w.tx, scanHubResult, selectHubResults+"WHERE game = ?", r.Game)
	}
	contest, owner := r.Contest.String(), w.number("SELECT bbs FROM hub_players WHERE tag = ?", r.Player)
	switch {
	case owner != 0 && owner != w.BBS:
		return ErrOthersPlayer
	case before.Game != 0 && before.LeagueResult == r.LeagueResult && before.Contest == r.Contest && before.Moves == r.Moves:
		w.rename(r.Player, r.Name)
		return nil
	case before.Game != 0 && (before.Contest != r.Contest || before.Deal != r.Deal || before.Moves != r.Moves),
		w.number("SELECT count(*) FROM hub_results WHERE contest = ? AND player = ? AND deal = ? AND game != ?", contest, r.Player, int64(r.Deal), r.Game) > 0:
		return ErrSecondResult
	case r.Contest.Series.Deals == 0 && w.number("SELECT count(*) FROM hub_results INDEXED BY hub_results_by_player WHERE player = ? AND day = ? AND contest = ?",
		r.Player, r.Day, contest) >= w.perDay(r.Contest, w.KeptPerDay):
		return ErrTooManyGames
	case owner == 0 && w.number("SELECT count(*) FROM hub_players WHERE bbs = ?", w.BBS) >= int64(w.MostPlayers):
		return ErrTooManyPlayers
	case owner == 0:
		w.exec("INSERT INTO hub_players VALUES (?1, ?2, ?3, "+nextNamesake+")", r.Player, w.BBS, r.Name)
	default:
		w.rename(r.Player, r.Name)
	}
	if before.Game != 0 {
		w.withdraw(r.Game)
	}
	w.exec("INSERT INTO hub_results VALUES (?, ?, ?, ?, ?, ?, ?)", contest, r.Player, int64(r.Deal), r.Game, r.Day, r.Figure, r.Count)
	w.exec("INSERT INTO hub_games VALUES (?, ?)", r.Game, r.Moves)
	w.changed[contestant{r.Contest, r.Player}] = true
	return nil
}

// addUpFirstGames totals each day's first games of one player. A deal left unplayed is one
// of them, or more deals would be a choice of deals; but it puts nobody on the table.
// With max, SQLite takes game from the row that has it.
const addUpFirstGames = `INSERT INTO hub_totals SELECT contest, player, game, total, wins FROM (
	SELECT contest, player, game, max(figure), sum(figure) AS total, sum(count) AS wins
	FROM (
		SELECT r.*, row_number() OVER (PARTITION BY day ORDER BY position, game) AS turn
		FROM hub_results r LEFT JOIN hub_arrivals USING (game) WHERE r.contest = ? AND player = ?
	) JOIN hub_games USING (game)
	WHERE turn <= ? AND moves != '' GROUP BY player)`

// finish brings the sums and the stamps up to date.
func (w *batchWriter) finish() error {
	stamped := map[game.Contest]bool{}
	for c := range w.changed {
		if !stamped[c.contest] {
			stamped[c.contest] = true
			w.exec("REPLACE INTO hub_tables (contest) VALUES (?)", c.contest.String())
		}
		if c.contest.Series.Deals == 0 {
			w.exec("DELETE FROM hub_totals WHERE contest = ? AND player = ?", c.contest.String(), c.player)
			w.exec(addUpFirstGames, c.contest.String(), c.player, w.perDay(c.contest, w.CountedPerDay))
		}
	}
	w.exec("DELETE FROM hub_players WHERE bbs = ? AND NOT EXISTS (SELECT 1 FROM hub_results WHERE player = tag)", w.BBS)
	return w.err
}
