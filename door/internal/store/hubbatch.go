package store

import "soldoor/door/internal/game"

// A Stretch is the part of a member's journal between two marks.
type Stretch struct{ BBS, After, Upto int64 }

// A HubBatch is the transaction in which a hub takes one BBS's changes. After a fault its
// methods do nothing and return zeros, and the whole batch fails.
type HubBatch struct {
	w       statements
	bbs     int64
	changed map[contestant]bool
}

type contestant struct {
	contest game.Contest
	player  game.Tag
}

type contestantRow struct {
	Contest contestName
	Player  game.Tag
}

func (r contestantRow) value() (contestant, error) {
	contest, err := r.Contest.contest()
	return contestant{contest: contest, player: r.Player}, err
}

// Take moves a BBS's cursor over a stretch, and lets apply store what that holds, in one
// transaction. Apply may be called more than once, and must end with [HubBatch.AddUp]. It
// returns ErrStale unless the stretch follows that cursor or starts the journal again.
func (s HubTables) Take(stretch Stretch, apply func(*HubBatch)) error {
	return s.write(survivesKill, func(t *tx) error {
		err := t.change(ErrStale, `UPDATE hub_bbses SET cursor = ?
			WHERE id = ? AND ? IN (0, cursor) AND state IN (?, ?)`,
			stretch.Upto, stretch.BBS, stretch.After, game.BBSHub, game.BBSMember)
		if err != nil {
			return err
		}
		b := &HubBatch{w: statements{tx: t}, bbs: stretch.BBS, changed: map[contestant]bool{}}
		apply(b)
		b.w.followHidden(b.bbs)
		return b.w.err
	})
}

// Result returns the one for a game, whose Game is 0 if the hub has none.
func (b *HubBatch) Result(id game.LeagueGameID) (r HubResult) {
	if b.w.err == nil {
		r, b.w.err = orZero(oneOf[hubResultRow](b.w.tx, selectHubResults+"WHERE game = ?", id))
	}
	return r
}

// BBSOf returns the ID of a player's BBS, or 0 for a player who is new.
func (b *HubBatch) BBSOf(player game.Tag) int64 {
	return b.w.number("SELECT bbs FROM hub_players WHERE tag = ?", player)
}

// Players counts those of the batch's BBS.
func (b *HubBatch) Players() int {
	return int(b.w.number("SELECT count(*) FROM hub_players WHERE bbs = ?", b.bbs))
}

// HasAnother reports whether a result's player has another game on its deal.
func (b *HubBatch) HasAnother(r HubResult) bool {
	return b.w.number("SELECT 1 FROM hub_results WHERE contest = ? AND player = ? AND deal = ? AND game != ?",
		r.Contest.String(), r.Player, int64(r.Deal), r.Game) != 0
}

// GamesThatDay counts those that a result's player has in its contest, on its day.
func (b *HubBatch) GamesThatDay(r HubResult) int {
	return int(b.w.number(`SELECT count(*) FROM hub_results INDEXED BY hub_results_by_player
		WHERE player = ? AND day = ? AND contest = ?`, r.Player, r.Day, r.Contest.String()))
}

// IsFormer reports whether a contest is a month that was counted under format 2.
func (b *HubBatch) IsFormer(c game.Contest) bool {
	return b.w.number("SELECT 1 FROM hub_former_months WHERE contest = ?", c.String()) != 0
}

// CountAnewFrom makes no month former that starts on a day or later.
func (b *HubBatch) CountAnewFrom(first game.Day) {
	b.w.exec("DELETE FROM hub_former_months WHERE contest >= ?", first)
}

// touch runs a query that returns the contests and players whose lines are changing.
func (b *HubBatch) touch(query string, args ...any) {
	if b.w.err != nil {
		return
	}
	var touched []contestant
	touched, b.w.err = allOf[contestantRow](b.w.tx, query, args...)
	for _, c := range touched {
		b.changed[c] = true
	}
}

// nextNamesake numbers a player named ?3 on BBS ?2, whose tag is ?1.
const nextNamesake = `(SELECT ifnull(max(namesake), 0) + 1 FROM hub_players
	WHERE bbs = ?2 AND name = ?3 COLLATE NOCASE AND tag != ?1)`

// AddPlayer gives the BBS a player who is new to the hub.
func (b *HubBatch) AddPlayer(tag game.Tag, name string) {
	b.w.exec("INSERT INTO hub_players (tag, bbs, name, namesake) VALUES (?1, ?2, ?3, "+nextNamesake+")",
		tag, b.bbs, name)
}

// Rename is for one of the BBS's own players. An empty name deletes them, with their results.
func (b *HubBatch) Rename(tag game.Tag, name string) {
	if b.w.number("SELECT 1 FROM hub_players WHERE tag = ? AND bbs = ? AND name != ?", tag, b.bbs, name) == 0 {
		return
	}
	b.touch("SELECT DISTINCT contest, player FROM hub_results WHERE player = ?", tag)
	if name == "" {
		b.w.exec("DELETE FROM hub_players WHERE tag = ?", tag)
		return
	}
	b.w.exec("UPDATE hub_players SET name = ?3, namesake = "+nextNamesake+" WHERE tag = ?1", tag, b.bbs, name)
}

// Withdraw deletes a game, if it is one of the BBS's own.
func (b *HubBatch) Withdraw(id game.LeagueGameID) {
	b.touch(`DELETE FROM hub_results WHERE game = ? AND (SELECT bbs FROM hub_players WHERE tag = player) = ?
		RETURNING contest, player`, id, b.bbs)
}

// Add stores a result of a player whom the hub has.
func (b *HubBatch) Add(r HubResult) {
	b.w.exec("INSERT INTO hub_results (contest, player, deal, game, day, figure, count) VALUES (?, ?, ?, ?, ?, ?, ?)",
		r.Contest.String(), r.Player, int64(r.Deal), r.Game, r.Day, r.Figure, r.Count)
	b.w.exec("INSERT INTO hub_games (game, moves) VALUES (?, ?)", r.Game, r.Moves)
	b.changed[contestant{contest: r.Contest, player: r.Player}] = true
}

// NoteArrival gives a game its turn in its player's day, unless it has had one.
func (b *HubBatch) NoteArrival(r HubResult) {
	b.touch("INSERT OR IGNORE INTO hub_arrivals (game, contest) VALUES (?, ?) RETURNING contest, ? AS player",
		r.Game, r.Contest.String(), r.Player)
}

// addUpFirstGames totals each day's first games of one player. A deal left unplayed is one
// of them, or more deals would be a choice of deals; but it puts nobody on the table.
// With max, SQLite takes game from the row that has it.
const addUpFirstGames = `INSERT INTO hub_totals (contest, player, game, figure, count)
	SELECT contest, player, game, total, wins FROM (
		SELECT contest, player, game, max(figure), sum(figure) AS total, sum(count) AS wins
		FROM (
			SELECT r.*, row_number() OVER (PARTITION BY day ORDER BY position, game) AS turn
			FROM hub_results r LEFT JOIN hub_arrivals USING (game) WHERE r.contest = ? AND player = ?
		) JOIN hub_games USING (game)
		WHERE turn <= ? AND moves != '' GROUP BY player)`

// AddUp brings the sums and the stamps up to date, and forgets players who have no result left.
func (b *HubBatch) AddUp(countedPerDay func(game.Contest) int) {
	stamped := map[game.Contest]bool{}
	for c := range b.changed {
		name := c.contest.String()
		if !stamped[c.contest] {
			stamped[c.contest] = true
			b.w.exec("REPLACE INTO hub_tables (contest) VALUES (?)", name)
		}
		if c.contest.Series.Deals == 0 {
			b.w.exec("DELETE FROM hub_totals WHERE contest = ? AND player = ?", name, c.player)
			b.w.exec(addUpFirstGames, name, c.player, countedPerDay(c.contest))
		}
	}
	b.w.exec("DELETE FROM hub_players WHERE bbs = ? AND NOT EXISTS (SELECT 1 FROM hub_results WHERE player = tag)",
		b.bbs)
}
