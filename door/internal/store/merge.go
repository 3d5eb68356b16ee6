package store

import "soldoor/door/internal/game"

// A Pair is two players' records, with the results of both in the order they came.
type Pair struct {
	From, Into Record
	Results    []game.Result
}

func loadPair(q querier, from, into game.PlayerID) (p Pair, err error) {
	if p.From, err = loadRecord(q, from); err != nil {
		return p, err
	}
	if p.Into, err = loadRecord(q, into); err != nil {
		return p, err
	}
	p.Results, err = allOf[resultRow](q, selectResults+"WHERE player IN (?, ?) ORDER BY r.id", from, into)
	return p, err
}

// Pair reads what Merge would combine, or returns ErrNotFound.
func (s Records) Pair(from, into game.PlayerID) (Pair, error) { return loadPair(s.readers, from, into) }

// Merge makes one player of two, in one transaction. Combine returns the record
// that is left, and those results whose tries, moves or place on the boards it has
// changed. It may be called more than once.
func (s Records) Merge(from, into game.PlayerID, combine func(Pair) (Record, []game.Result)) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		pair, err := loadPair(t, from, into)
		if err != nil {
			return declineIfMissing(err)
		}
		if err := t.mergeRaces(from, into); err != nil {
			return err
		}
		merged, amended := combine(pair)
		if err := t.saveRecord(into, pair.Into, merged); err != nil {
			return err
		}
		w := statements{tx: t}
		for _, r := range amended {
			w.exec("UPDATE results SET on_boards = ?, tries = ?, day_moves = ? WHERE id = ?",
				r.OnBoards, r.Tries, r.DayMoves, r.ID)
		}
		for _, query := range handOver {
			w.exec(query, from, into)
		}
		if w.err != nil {
			return w.err
		}
		return t.retally(into)
	})
}

const keptRating = "FROM ratings WHERE player IN (?1, ?2) ORDER BY races DESC, player = ?1 LIMIT 1"

// handOver gives player ?2 what player ?1 has. Whatever refers to a player and is
// not moved here is deleted by the last statement.
var handOver = []string{
	"UPDATE results SET player = ?2 WHERE player = ?1",
	// Of two attempts at one deal the first stands, since the second had seen it.
	`DELETE FROM attempts AS a WHERE player IN (?1, ?2)
		AND EXISTS (SELECT 1 FROM attempts WHERE deal = a.deal AND player IN (?1, ?2) AND id < a.id)`,
	"UPDATE attempts SET player = ?2 WHERE player = ?1",
	// The rating that rests on more races says more. A strike has nothing to take back from the other.
	"UPDATE race_sides SET in_rating = 0 WHERE player IN (?1, ?2) AND player != (SELECT player " + keptRating + ")",
	"REPLACE INTO ratings (player, rating, races) SELECT ?2, rating, races " + keptRating,
	"UPDATE race_sides SET player = ?2 WHERE player = ?1",
	"UPDATE news SET reader = ?2 WHERE reader = ?1",
	"UPDATE OR IGNORE news_shown SET player = ?2 WHERE player = ?1",
	"UPDATE news_names SET player = ?2 WHERE player = ?1",
	// Nobody passes or challenges themselves, and a second win of one Daily is void.
	"DELETE FROM news WHERE reader = ?2 AND id IN (SELECT news FROM news_names WHERE player = ?2)",
	"DELETE FROM news WHERE kind = 'remark' AND NOT (SELECT on_boards FROM results WHERE id = news.result)",
	"UPDATE damaged_games SET player = ?2 WHERE player = ?1",
	"DELETE FROM sysops WHERE player = ?2 AND ?1 NOT IN (SELECT player FROM sysops)",
	"UPDATE merged_logins SET player = ?2 WHERE player = ?1",
	`INSERT INTO merged_logins (realm, login, player, password)
		SELECT realm, login, ?2, password FROM players WHERE id = ?1`,
	`UPDATE players SET last_address = (
		SELECT last_address FROM players WHERE id IN (?1, ?2) ORDER BY last_address = '', seen DESC LIMIT 1)
		WHERE id = ?2`,
	`UPDATE players SET (banned, joined, seen, news_read) =
		(SELECT max(banned), min(joined), max(seen), min(news_read) FROM players WHERE id IN (?1, ?2))
		WHERE id = ?2`,
	"DELETE FROM players WHERE id = ?1 AND id != ?2",
}
