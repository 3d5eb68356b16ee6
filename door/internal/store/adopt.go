package store

import "soldoor/door/internal/game"

// A ruleChange is a release's change to how months are ranked. Those that had ended keep
// their figures.
type ruleChange struct {
	column  string // of installation: the first month under the new rules
	earlier string // of results: set for those from before the change
	rerank  func(t *tx, from game.Period) error
}

// ruleChanges are format 2's and format 3's.
var ruleChanges = []ruleChange{
	{column: "ranked_from", earlier: "former", rerank: (*tx).rerankEveryBoard},
	{column: "best_ten_from", earlier: "older", rerank: (*tx).rerankByBestTen},
}

// AdoptRankings ranks a month and those after it anew, if the database has just come from
// an earlier format, or did so while the clock was ahead.
func (s Boards) AdoptRankings(from game.Period) error {
	for _, change := range ruleChanges {
		if err := s.adopt(change, from); err != nil {
			return err
		}
	}
	return nil
}

func (s Boards) adopt(change ruleChange, from game.Period) error {
	present, err := one[game.Period](s.readers, "SELECT "+change.column+" FROM installation")
	if err != nil || present <= from {
		return err
	}
	lastMonth := "SELECT substr(day, 1, 7) FROM results WHERE " + change.earlier + " ORDER BY id DESC LIMIT 1"
	lastEarlier, err := orZero(one[game.Period](s.readers, lastMonth))
	if err != nil || from < lastEarlier {
		return err // the clock is behind
	}
	return ignoreStale(s.write(survivesKill, func(t *tx) error { return t.adopt(change, from, present) }))
}

// adoptAtUpgrade leaves alone a change that an earlier upgrade has adopted.
func (t *tx) adoptAtUpgrade(from game.Period) error {
	for _, change := range ruleChanges {
		if err := ignoreStale(t.adopt(change, from, game.AllTime)); err != nil {
			return err
		}
	}
	return nil
}

// adopt declines with ErrStale unless the change now holds from present.
func (t *tx) adopt(change ruleChange, from, present game.Period) error {
	query := "UPDATE installation SET " + change.column + " = ? WHERE " + change.column + " = ?"
	if err := t.change(ErrStale, query, from, present); err != nil {
		return err
	}
	return change.rerank(t, from)
}

func (t *tx) rerankEveryBoard(from game.Period) error {
	if err := t.exec("DELETE FROM standings WHERE period >= ? AND period != ?", from, game.AllTime); err != nil {
		return err
	}
	results, err := allOf[resultRow](t, selectResults+"WHERE day >= ? AND NOT banned ORDER BY r.id", from)
	if err != nil {
		return err
	}
	for _, r := range results {
		if r.Periods() == nil {
			continue
		}
		if err := t.addToStanding(r.Day.Month(), r); err != nil {
			return err
		}
	}
	return nil
}

// rerankByBestTen does in one statement what game.Standing.Add would, since all time may
// have a million results.
func (t *tx) rerankByBestTen(from game.Period) error {
	const bestTen = `WITH counted AS (
			SELECT player, board, id, ranked_score AS score, ranked_won,
				iif(whole, 'all', substr(day, 1, 7)) AS period
			FROM results r CROSS JOIN (SELECT 0 AS whole UNION SELECT 1)
			WHERE (board GLOB 'standard?' OR board GLOB 'vegas?') AND on_boards AND NOT surplus AND moves > 0
				AND (whole OR day >= ?1 AND board GLOB 'standard?')
				AND (` + thisSeason + ` OR NOT whole AND day < ` + resetIn + `)
		), ranked AS (
			SELECT *, row_number() OVER (PARTITION BY player, board, period ORDER BY score DESC, id) AS nth
			FROM counted
		), summed AS (
			SELECT player, board, period, count(*) AS games, sum(ranked_won) AS wins,
				sum(iif(nth <= 10, max(score, 0), 0)) AS points, max(iif(nth = 1, id, 0)) AS game, max(score) AS score,
				json_group_array(score ORDER BY nth) FILTER (WHERE nth <= 10 AND score > 0) AS best
			FROM ranked GROUP BY player, board, period
		)
		INSERT INTO standings (player, board, period, points, games, wins, total, placed, game, game_score, best)
		SELECT player, board, period, points, games, wins, 0, 1, game, score, best FROM summed
		WHERE player NOT IN (SELECT id FROM players WHERE banned)`
	w := statements{tx: t}
	w.exec("DELETE FROM standings WHERE board GLOB 'standard?' AND period >= ? OR board GLOB 'vegas?' AND period = ?",
		from, game.AllTime)
	w.exec(bestTen, from)
	w.exec("UPDATE standings SET placed = 0 WHERE period >= ? AND points <= 0", from)
	return w.err
}
