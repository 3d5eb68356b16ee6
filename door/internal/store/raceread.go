package store

import (
	"fmt"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/race"
)

type sideRow struct {
	race.Side
	Took int64
}

func (row sideRow) side() race.Side {
	side := row.Side
	side.Took = duration(row.Took)
	return side
}

type raceRow struct {
	race.Race
	Number, Made int64
	Maker, Rival sideRow
}

func (row raceRow) value() (race.Race, error) {
	r := row.Race
	r.Number = uint64(row.Number)
	r.Made = time.UnixMilli(row.Made)
	r.Sides[race.Maker] = row.Maker.side()
	r.Sides[race.Rival] = row.Rival.side()
	if r.Kind == race.House {
		r.SeatHouse()
	}
	return r, nil
}

// gameLost is true of a side, given by its name in a query, whose game has gone from under it.
const gameLost = `CASE %[1]s.stage
	WHEN 'finished' THEN %[1]s.result IS NULL
	WHEN 'racing' THEN NOT EXISTS (
		SELECT 1 FROM attempts WHERE deal = r.deal AND player = %[1]s.player AND game IS NOT NULL)
	ELSE 0 END`

func sideColumns(side string) string {
	return fmt.Sprintf(`ifnull(%[1]s.player, 0) AS "%[1]s.id",
		ifnull((SELECT shown_name FROM named_players WHERE id = %[1]s.player), '') AS "%[1]s.name",
		ifnull((SELECT rating FROM ratings WHERE player = %[1]s.player), %[2]d) AS "%[1]s.rating",
		ifnull((SELECT races FROM ratings WHERE player = %[1]s.player), 0) AS "%[1]s.races",
		ifnull((SELECT banned FROM players WHERE id = %[1]s.player), 1) AS "%[1]s.gone",
		%[1]s.stage AS "%[1]s.stage", ifnull(%[1]s.result, 0) AS "%[1]s.result",
		%[1]s.cards_up AS "%[1]s.cards_up", %[1]s.took AS "%[1]s.took",
		%[1]s.walked_out AS "%[1]s.walked_out", %[1]s.in_rating AS "%[1]s.in_rating",
		`+gameLost+` AS "%[1]s.game_lost"`, side, game.FirstRating)
}

const racesWithSides = ` FROM races r
	CROSS JOIN race_sides maker ON maker.race = r.id AND maker.seat = 0
	CROSS JOIN race_sides rival ON rival.race = r.id AND rival.seat = 1 `

var selectRaces = `SELECT r.id, kind, deal, (SELECT number FROM event_deals WHERE id = deal) AS number,
	strength, house, made, state, cause, caused_by, rated, gain, timed_out, ` +
	sideColumns("maker") + ", " + sideColumns("rival") + racesWithSides

func loadRaces(q querier, where string, args ...any) ([]race.Race, error) {
	return allOf[raceRow](q, selectRaces+"WHERE "+where, args...)
}

func loadRace(q querier, id int64) (race.Race, error) { return first(loadRaces(q, "r.id = ?", id)) }

// Find returns a race, or ErrNotFound.
func (s Races) Find(id int64) (race.Race, error) { return loadRace(s.readers, id) }

// Conditions on races, for a player ?1.
const (
	openWith = "state = 'open' AND ?1 IN (maker.player, rival.player)"
	openFor  = openWith + " AND (maker.player = ?1 OR kind = 'challenge') ORDER BY made, r.id"
)

// Open returns the open races that a player has made or is challenged to, oldest first.
func (s Races) Open(player game.PlayerID) ([]race.Race, error) {
	return loadRaces(s.readers, openFor, player)
}

// A Listed game is a race of a player's, their last try at a day's challenge, or else their
// attempt at a tournament's deal.
type Listed struct {
	Daily        game.Result
	Race         int64
	Tournament   string
	TournamentID int64 `db:"tournament_id"`
	Deal         int   // which of the tournament's, from 1
	Entry        Entry
}

type listedRow struct {
	Listed
	Attempt, Try int64
}

// List returns a page of a player's games: those that are open, and then the latest first.
// A race against their recording is theirs once it has been played.
func (s Races) List(player game.PlayerID, skipped, limit int) ([]Listed, error) {
	rows, err := all[listedRow](s.readers, `SELECT race, tournament, tournament_id, deal, attempt, try FROM (
		SELECT DISTINCT r.id AS race, '' AS tournament, 0 AS tournament_id, 0 AS deal, 0 AS attempt, 0 AS try,
			state = 'open' AS open, made AS time
		FROM race_sides mine JOIN races r ON r.id = mine.race
		JOIN race_sides maker ON maker.race = r.id AND maker.seat = 0
		WHERE mine.player = ?1
		AND (mine.seat = 0 OR kind = 'challenge' OR maker.stage = 'finished' AND cause != 'merged')
		UNION ALL
		SELECT 0, t.name, t.id, (SELECT count(*) FROM event_deals WHERE tournament = t.id AND id <= d.id), a.id, 0,
			game IS NOT NULL, ifnull((SELECT 1000 * ended FROM results WHERE id = result), 1000 * unixepoch(first_day))
		FROM attempts a JOIN event_deals d ON d.id = a.deal JOIN tournaments t ON t.id = d.tournament
		WHERE player = ?1
		UNION ALL
		SELECT 0, '', 0, 0, 0, max(id), 0, 1000 * ended FROM results
		WHERE player = ?1 AND board = 'daily' AND on_boards AND moves > 0 GROUP BY day
	) ORDER BY open DESC, time DESC, race DESC, attempt DESC, try DESC LIMIT +?3 OFFSET +?2`, player, skipped, limit)
	listed := make([]Listed, len(rows))
	for i, row := range rows {
		listed[i] = row.Listed
		if row.Attempt != 0 && err == nil {
			listed[i].Entry, err = oneOf[entryRow](s.readers, selectEntries+"WHERE a.id = ?", row.Attempt)
		}
		if row.Try != 0 && err == nil {
			listed[i].Daily, err = loadResult(s.readers, row.Try)
		}
	}
	return listed, err
}

// A Tally is how one player's races against another have gone.
type Tally struct{ Won, Lost, Tied int }

// Between returns a player's tally against another.
func (s Races) Between(player, other game.PlayerID) (Tally, error) {
	return one[Tally](s.readers, `SELECT
			count(*) FILTER (WHERE state = iif(mine.seat = 0, 'won', 'lost')) AS won,
			count(*) FILTER (WHERE state = iif(mine.seat = 0, 'lost', 'won')) AS lost,
			count(*) FILTER (WHERE state = 'tied') AS tied
		FROM race_sides mine JOIN races r ON r.id = mine.race
		JOIN race_sides theirs ON theirs.race = r.id AND theirs.seat != mine.seat
		WHERE mine.player = ? AND theirs.player = ?`, player, other)
}

// A Recording is a finished game of a race that was no challenge.
type Recording struct {
	Deal int64
	Side race.Side
}

type recordingRow struct {
	Deal int64
	Side sideRow
}

// Recording returns the one, on a deal new to a player, whose owner is nearest in rating.
// It has no Deal if there is none.
func (s Races) Recording(player race.Racer) (Recording, error) {
	row, err := orZero(one[recordingRow](s.readers, `SELECT r.deal, s.player AS "side.id", s.result AS "side.result",
			s.cards_up AS "side.cards_up", s.took AS "side.took"
		FROM races r JOIN race_sides s ON s.race = r.id AND seat = 0
		JOIN attempts a ON a.result = s.result
		JOIN players p ON p.id = s.player LEFT JOIN ratings ON ratings.player = s.player
		WHERE kind != 'challenge' AND cause != 'merged' AND NOT banned
		AND NOT EXISTS (SELECT 1 FROM attempts WHERE deal = r.deal AND player = ?1)
		ORDER BY abs(ifnull(rating, ?2) - ?3), a.id DESC LIMIT 1`, player.ID, game.FirstRating, player.Rating))
	side := row.Side.side()
	return Recording{Deal: row.Deal, Side: side}, err
}

// Racer returns a player with their rating, or ErrNotFound if they are banned or gone.
func (s Races) Racer(player game.PlayerID) (race.Racer, error) {
	return one[race.Racer](s.readers, `SELECT id, shown_name AS name,
			ifnull(rating, ?) AS rating, ifnull(races, 0) AS races
		FROM named_players LEFT JOIN ratings ON player = id WHERE id = ? AND NOT banned`, game.FirstRating, player)
}

// Ratings returns everyone who has had a rated race, the highest first.
func (s Races) Ratings() ([]race.Racer, error) {
	return all[race.Racer](s.readers, `SELECT id, shown_name AS name, rating, races
		FROM ratings JOIN named_players ON id = player WHERE NOT banned ORDER BY rating DESC, id`)
}
