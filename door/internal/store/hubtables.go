package store

import (
	"encoding/json"

	"soldoor/door/internal/game"
)

// HubTables are a league's deals and proved results, from which its hub makes the tables.
type HubTables struct{ *database }

// Deals returns the numbers of the deals that have been worked out so far.
func (s HubTables) Deals() (map[game.Contest][]uint64, error) {
	type dealsRow struct {
		Contest contestName
		Numbers []byte // JSON
	}
	rows, err := all[dealsRow](s.readers, "SELECT contest, numbers FROM hub_deals")
	deals := map[game.Contest][]uint64{}
	for _, r := range rows {
		contest, err := r.Contest.contest()
		if err != nil {
			return nil, err
		}
		var numbers []uint64
		if err := json.Unmarshal(r.Numbers, &numbers); err != nil {
			return nil, err
		}
		deals[contest] = numbers
	}
	return deals, err
}

const addHubDeals = "INSERT OR IGNORE INTO hub_deals (contest, numbers) SELECT ?, ? FROM hub"

// AddDeals saves the work of dealing a contest again.
func (s HubTables) AddDeals(c game.Contest, numbers []uint64) error {
	return s.exec(survivesKill, addHubDeals, c.String(), asJSON(numbers))
}

// KeptFrom returns the first day that the hub has not forgotten.
func (s HubTables) KeptFrom() (game.Day, error) {
	return one[game.Day](s.readers, "SELECT ifnull(substr(min(contest), 1, 10), '') FROM hub_deals")
}

// Stamps returns that of each table.
func (s HubTables) Stamps() (map[game.Contest]int64, error) {
	return loadStamps(s.readers, "hub_tables")
}

// Players returns how each is shown, and leaves out those who are hidden.
func (s HubTables) Players() (map[game.Tag]game.LeaguePlayer, error) {
	type playerRow struct {
		game.LeaguePlayer
		Tag game.Tag
	}
	rows, err := all[playerRow](s.readers, "SELECT tag, b.name AS bbs, p.name FROM "+shownPlayers+
		" p JOIN hub_bbses b ON id = p.bbs WHERE tag NOT IN "+hiddenMarks)
	players := map[game.Tag]game.LeaguePlayer{}
	for _, r := range rows {
		players[r.Tag] = r.LeaguePlayer
	}
	return players, err
}

// leagueResultRow has plain numbers, which scan without reflection: a table can have many rows.
type leagueResultRow struct{ Player, Deal, Game, Figure, Count int64 }

func (r leagueResultRow) value() (game.LeagueResult, error) {
	return game.LeagueResult{
		Player: game.Tag(r.Player),
		Deal:   uint64(r.Deal),
		Game:   game.LeagueGameID(r.Game),
		Figure: int(r.Figure),
		Count:  int(r.Count),
	}, nil
}

// Results returns a contest's, or their sums where it adds them up.
func (s HubTables) Results(c game.Contest) ([]game.LeagueResult, error) {
	query := "SELECT player, deal, game, figure, count FROM hub_results WHERE contest = ?"
	if c.Series.Deals == 0 {
		query = "SELECT player, game, figure, count FROM hub_totals WHERE contest = ?"
	}
	return allOf[leagueResultRow](s.readers, query, c.String())
}

// A HubResult is a result that the hub has proved.
type HubResult struct {
	game.LeagueResult
	Contest game.Contest
	Day     game.Day
	Name    string
	Moves   string
}

type hubResultRow struct {
	HubResult
	Contest contestName
	Deal    int64
}

func (row hubResultRow) value() (r HubResult, err error) {
	r = row.HubResult
	r.Deal = uint64(row.Deal)
	r.Contest, err = row.Contest.contest()
	return r, err
}

const selectHubResults = `SELECT contest, player, deal, game, day, figure, count, moves
	FROM hub_results JOIN hub_games USING (game) `

// Games returns those of some games that are there, and are no hidden player's.
func (s HubTables) Games(ids []game.LeagueGameID) ([]HubResult, error) {
	const query = selectHubResults + "WHERE game IN (SELECT value FROM json_each(?)) AND player NOT IN " +
		hiddenMarks
	return allOf[hubResultRow](s.readers, query, asJSON(ids))
}

// Forget deletes the tables of the contests that began before a day, and some of
// their results: all of a large league's month would hold the lock for too long.
func (s HubTables) Forget(before game.Day) error {
	return s.write(survivesKill, func(t *tx) error {
		w := statements{tx: t}
		for _, table := range []string{"hub_tables", "hub_deals", "hub_totals", "hub_former_months"} {
			w.exec("DELETE FROM "+table+" WHERE contest < ?", before)
		}
		w.exec(`DELETE FROM hub_results
			WHERE game IN (SELECT game FROM hub_results WHERE contest < ? LIMIT 1000)`, before)
		w.exec(`DELETE FROM hub_arrivals
			WHERE position IN (SELECT position FROM hub_arrivals WHERE contest < ? LIMIT 1000)`, before)
		return w.err
	})
}
