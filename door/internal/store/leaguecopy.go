package store

import "soldoor/door/internal/game"

// LeagueCopy is what a member has had from its hub: deals, tables and games to watch.
type LeagueCopy struct{ *database }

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
	BBS     string // what the league now calls this one
	Address string // that the hub gives as its own, if it does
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

// Deliver stores all of a delivery that has come from m's address, or returns ErrNoLeague
// if m no longer stands.
func (s LeagueCopy) Deliver(m Membership, d Delivery) error {
	return s.write(survivesKill, func(t *tx) error {
		err := t.change(ErrNoLeague, `UPDATE league
			SET cursor = ?1, refusal = iif(?2 = '', refusal, ?2), bbses = ?3, since = max(since, ?4)
			WHERE invitation = ?5 AND NOT removed`, d.Cursor, d.Refusal, asJSON(d.BBSes), d.Since, m.Invitation)
		if err != nil {
			return err
		}
		w := statements{tx: t}
		if !m.IsHub() {
			w.exec(renameOwnBBS, d.BBS)
			w.takeAddress(m.Address, d.Address)
		}
		w.takeTables(d)
		w.takeGames(d)
		for _, table := range []string{"league_deals", "league_tables", "league_games"} {
			w.exec("DELETE FROM "+table+" WHERE contest < ?", d.Since)
		}
		w.trimJournal(d.Since)
		return w.err
	})
}

// takeAddress follows only a change in what the hub announces, since a member's sysop may
// know a better way to it. The address that was reached is kept until the new one answers.
func (w *statements) takeAddress(reached, announced string) {
	w.exec("UPDATE league SET address = ?1, announced = ?1, former_address = ?2 WHERE ?1 NOT IN ('', announced)",
		announced, reached)
	w.exec("UPDATE league SET former_address = '' WHERE address = ?", reached)
}

func (w *statements) takeTables(d Delivery) {
	for contest, numbers := range d.Deals {
		w.exec("INSERT OR IGNORE INTO league_deals (contest, numbers) VALUES (?, ?)", contest.String(), asJSON(numbers))
	}
	for _, table := range d.Tables {
		w.exec("REPLACE INTO league_tables (contest, stamp, content) VALUES (?, ?, ?)",
			table.Contest.String(), table.Stamp, asJSON(table))
	}
	for _, contest := range d.Gone {
		w.exec("DELETE FROM league_tables WHERE contest = ?", contest.String())
	}
}

func (w *statements) takeGames(d Delivery) {
	for _, g := range d.Games {
		w.exec("UPDATE league_games SET number = ?, actions = CAST(? AS BLOB) WHERE id = ?",
			int64(g.Number), g.Actions, g.ID)
	}
	for _, id := range d.Asked {
		w.exec("DELETE FROM league_games WHERE id = ? AND actions IS NULL", id)
	}
	for id, contest := range d.Wanted {
		w.exec(wantGame, id, contest.String())
	}
}

// Deals returns the numbers of a contest's deals, which are none if the hub has not handed them out.
func (s LeagueCopy) Deals(c game.Contest) ([]uint64, error) {
	return oneFromJSON[[]uint64](s.readers, "SELECT numbers FROM league_deals WHERE contest = ?", c.String())
}

func loadStamps(q querier, table string) (map[game.Contest]int64, error) {
	type stampRow struct {
		Contest contestName
		Stamp   int64
	}
	rows, err := all[stampRow](q, "SELECT contest, stamp FROM "+table)
	stamps := map[game.Contest]int64{}
	for _, r := range rows {
		contest, err := r.Contest.contest()
		if err != nil {
			return nil, err
		}
		stamps[contest] = r.Stamp
	}
	return stamps, err
}

// Stamps returns that of each table that the member has.
func (s LeagueCopy) Stamps() (map[game.Contest]int64, error) {
	return loadStamps(s.readers, "league_tables")
}

// Table returns a contest's, which has no lines if there is none.
func (s LeagueCopy) Table(c game.Contest) (game.LeagueTable, error) {
	const query = "SELECT content FROM league_tables WHERE contest = ?"
	table, err := oneFromJSON[game.LeagueTable](s.readers, query, c.String())
	table.Contest = c
	return table, err
}

type leagueGameRow struct {
	LeagueGame
	Number int64
}

func (r leagueGameRow) value() (LeagueGame, error) {
	g := r.LeagueGame
	g.Number = uint64(r.Number)
	return g, nil
}

// Game returns ErrNotFound unless the game has been fetched.
func (s LeagueCopy) Game(c game.Contest, id game.LeagueGameID) (LeagueGame, error) {
	const query = "SELECT id, number, actions FROM league_games WHERE id = ? AND contest = ? AND actions IS NOT NULL"
	return oneOf[leagueGameRow](s.readers, query, id, c.String())
}

const wantGame = "INSERT OR IGNORE INTO league_games (id, contest) SELECT ?, ? FROM league"

// WantGame has the next sync fetch a game.
func (s LeagueCopy) WantGame(c game.Contest, id game.LeagueGameID) error {
	return s.exec(survivesKill, wantGame, id, c.String())
}

// WantedGames returns up to limit of those that have yet to be fetched.
func (s LeagueCopy) WantedGames(limit int) ([]game.LeagueGameID, error) {
	return all[game.LeagueGameID](s.readers, "SELECT id FROM league_games WHERE actions IS NULL LIMIT +?", limit)
}

// ReviseNews makes each topic's news say what is given, and with no text deletes it.
// Fresh news is posted anew when its words change; stale news is corrected in place.
func (s LeagueCopy) ReviseNews(m Membership, fresh, stale []game.News) (posted bool, err error) {
	err = s.write(survivesKill, func(t *tx) error {
		w := statements{tx: t}
		stands := w.number("SELECT 1 FROM league WHERE invitation = ? AND NOT removed", m.Invitation) != 0
		if !stands && w.err == nil {
			return declined{ErrNoLeague}
		}
		for _, n := range stale {
			w.exec("UPDATE news SET text = ? WHERE topic = ?", n.Text, n.Topic)
		}
		for _, n := range fresh {
			if w.number("SELECT ? = ifnull((SELECT text FROM news WHERE topic = ?), '')", n.Text, n.Topic) != 0 {
				continue
			}
			w.exec("REPLACE INTO news (time, kind, text, topic) VALUES (?, ?, ?, ?)",
				n.Time.Unix(), n.Kind, n.Text, n.Topic)
			posted = true
		}
		w.exec("DELETE FROM news WHERE topic > '' AND text = ''")
		return w.err
	})
	return posted, err
}
