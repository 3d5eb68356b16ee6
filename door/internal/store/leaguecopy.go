package store

import (
	"database/sql"
	"errors"

	"soldoor/door/internal/game"
)

// A LeagueGame is another BBS's, or this one's as the hub has it.
type LeagueGame struct {
	ID      game.LeagueGameID
	Number  uint64
	Actions game.Actions
}

// A Delivery is what one answer from the hub changes in a member's copy of the league.
type Delivery struct {
	Cursor  int64
	Refusal string // if not empty
	BBSes   []game.BBS
	Deals   map[game.Contest][]uint64
	Tables  []game.LeagueTable
	Gone    []game.Contest
	Games   []LeagueGame
	// Asked are the games that are wanted no more, whether or not they have come.
	Asked  []game.LeagueGameID
	Wanted map[game.LeagueGameID]game.Contest
	Since  game.Day // what is older is forgotten
}

// Deliver stores all of a delivery, or returns ErrNoLeague if m no longer stands.
func (s *Store) Deliver(m Membership, d Delivery) error {
	return s.write(survivesKill, func(t *tx) error {
		err := t.change(ErrNoLeague, `UPDATE league SET cursor = ?1, refusal = iif(?2 = '', refusal, ?2), bbses = ?3, since = max(since, ?4)
			WHERE invitation = ?5 AND NOT removed`, d.Cursor, d.Refusal, asJSON(d.BBSes), d.Since, m.Invitation)
		if err != nil {
			return err
		}
		w := statements{tx: t}
		for contest, numbers := range d.Deals {
			w.exec("INSERT OR IGNORE INTO league_deals VALUES (?, ?)", contest.String(), asJSON(numbers))
		}
		for _, table := range d.Tables {
			w.exec("REPLACE INTO league_tables VALUES (?, ?, ?)", table.Contest.String(), table.Stamp, asJSON(table))
		}
		for _, contest := range d.Gone {
			w.exec("DELETE FROM league_tables WHERE contest = ?", contest.String())
		}
		for _, g := range d.Games {
			w.exec("UPDATE league_games SET number = ?, actions = CAST(? AS BLOB) WHERE id = ?", int64(g.Number), string(g.Actions), g.ID)
		}
		for _, id := range d.Asked {
			w.exec("DELETE FROM league_games WHERE id = ? AND actions IS NULL", id)
		}
		for id, contest := range d.Wanted {
			w.exec(wantGame, id, contest.String())
		}
		for _, table := range []string{"league_deals", "league_tables", "league_games"} {
			w.exec("DELETE FROM "+table+" WHERE contest < ?", d.Since)
		}
		return errors.Join(w.err, t.trimJournal(d.Since))
	})
}

// LeagueDeals returns the numbers of a contest's deals, which are none if the hub
// has not handed them out.
func (s *Store) LeagueDeals(c game.Contest) ([]uint64, error) {
	return oneOrZero(s.db, fromJSON[[]uint64], "SELECT numbers FROM league_deals WHERE contest = ?", c.String())
}

func loadStamps(q querier, table string) (map[game.Contest]int64, error) {
	stamps := map[game.Contest]int64{}
	_, err := all(q, func(rows *sql.Rows, stamp *int64) error {
		var c game.Contest
		err := rows.Scan(contestColumn{&c}, stamp)
		stamps[c] = *stamp
		return err
	}, "SELECT contest, stamp FROM "+table)
	return stamps, err
}

// LeagueStamps returns that of each table that the member has.
func (s *Store) LeagueStamps() (map[game.Contest]int64, error) {
	return loadStamps(s.db, "league_tables")
}

// LeagueTable returns the member's copy, which has no lines if there is none.
func (s *Store) LeagueTable(c game.Contest) (game.LeagueTable, error) {
	table, err := oneOrZero(s.db, fromJSON[game.LeagueTable], "SELECT content FROM league_tables WHERE contest = ?", c.String())
	table.Contest = c
	return table, err
}

const wantGame = "INSERT OR IGNORE INTO league_games (id, contest) SELECT ?, ? FROM league"

// LeagueGame returns ErrNotFound unless the game has been fetched.
func (s *Store) LeagueGame(c game.Contest, id game.LeagueGameID) (LeagueGame, error) {
	return one(s.db, func(rows *sql.Rows, g *LeagueGame) error {
		return rows.Scan(&g.ID, dealNumber{&g.Number}, &g.Actions)
	}, "SELECT id, number, actions FROM league_games WHERE id = ? AND contest = ? AND actions IS NOT NULL", id, c.String())
}

// WantGame has the next sync fetch a game.
func (s *Store) WantGame(c game.Contest, id game.LeagueGameID) error {
	return s.exec(survivesKill, wantGame, id, c.String())
}

// WantedGames returns up to limit of those that have yet to be fetched.
func (s *Store) WantedGames(limit int) ([]game.LeagueGameID, error) {
	return all(s.db, scalar[game.LeagueGameID], "SELECT id FROM league_games WHERE actions IS NULL LIMIT ?", limit)
}

// HasFinished reports whether a player is done with a numbered deal on a board,
// which for a daily challenge takes a win.
func (s *Store) HasFinished(player game.PlayerID, board game.Board, number uint64) (bool, error) {
	return one(s.db, scalar[bool], "SELECT EXISTS (SELECT 1 FROM results WHERE player = ? AND board = ? AND number = ? AND (won OR NOT ?))",
		player, board.ID(), int64(number), board.Mode.Daily)
}

// ReviseNews makes each topic's news say what is given, and with no text deletes it.
// Fresh news is posted anew when its words change; stale news is corrected in place.
func (s *Store) ReviseNews(m Membership, fresh, stale []game.News) (posted bool, err error) {
	err = s.write(survivesKill, func(t *tx) error {
		if err := t.change(ErrNoLeague, "UPDATE league SET name = name WHERE invitation = ? AND NOT removed", m.Invitation); err != nil {
			return err
		}
		w := statements{tx: t}
		for _, n := range stale {
			w.exec("UPDATE news SET text = ? WHERE topic = ?", n.Text, n.Topic)
		}
		for _, n := range fresh {
			if w.number("SELECT ? != ifnull((SELECT text FROM news WHERE topic = ?), '')", n.Text, n.Topic) != 0 {
				w.exec("REPLACE INTO news (time, kind, text, topic) VALUES (?, ?, ?, ?)", n.Time.Unix(), n.Kind, n.Text, n.Topic)
				posted = true
			}
		}
		w.exec("DELETE FROM news WHERE topic > '' AND text = ''")
		return w.err
	})
	return posted, err
}
