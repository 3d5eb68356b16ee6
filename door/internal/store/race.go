package store

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
)

// Races are the races and challenges, and the ratings that come of them.
type Races struct{ *database }

// A RaceState is how a race stands, from the side of the player who made it.
type RaceState string

// The states of a race.
const (
	RaceOpen   RaceState = "open"
	RaceWon    RaceState = "won"
	RaceLost   RaceState = "lost"
	RaceTied   RaceState = "tied"
	RaceLapsed RaceState = "lapsed" // declined, or never played
)

// A Racer is one side of a race, with their rating. The house has no ID.
type Racer struct {
	ID            game.PlayerID
	Name          string
	Rating, Races int
}

// A Race sets one player's attempt at a deal against another's, or the house's.
type Race struct {
	ID            int64
	Deal          EventDeal
	Player, Rival Racer
	Challenge     bool // the player chose the rival
	Strength      int  // the house's
	House         game.Actions
	Made          time.Time
	State         RaceState
	Rated         bool
	Gain          int  // to the player's rating
	TimedOut      bool // the date ended it before both had played
}

type raceRow struct {
	Race
	Number, Made int64
}

func (row raceRow) value() (Race, error) {
	r := row.Race
	r.Deal.Number = uint64(row.Number)
	r.Made = time.UnixMilli(row.Made)
	return r, nil
}

// selectRaces takes the rating of a player who has none as ?1.
const selectRaces = `SELECT r.id, deal AS "deal.id", number, challenge, strength, house, made,
		state, rated, gain, timed_out,
		r.player AS "player.id", p.shown_name AS "player.name",
		ifnull(pr.rating, ?1) AS "player.rating", ifnull(pr.races, 0) AS "player.races",
		ifnull(rival, 0) AS "rival.id", ifnull(q.shown_name, '') AS "rival.name",
		ifnull(qr.rating, ?1) AS "rival.rating", ifnull(qr.races, 0) AS "rival.races"
	FROM races r JOIN event_deals d ON d.id = deal
	JOIN named_players p ON p.id = r.player LEFT JOIN named_players q ON q.id = rival
	LEFT JOIN ratings pr ON pr.player = r.player LEFT JOIN ratings qr ON qr.player = rival `

// A RaceWithEntries has both attempts. One that has not begun has no ID.
type RaceWithEntries struct {
	Race
	PlayerEntry, RivalEntry Entry
}

func loadRace(q querier, id int64) (r RaceWithEntries, err error) {
	if r.Race, err = oneOf[raceRow](q, selectRaces+"WHERE r.id = ?2", game.FirstRating, id); err != nil {
		return r, err
	}
	if r.PlayerEntry, err = loadEntry(q, r.Deal.ID, r.Player.ID); err != nil {
		return r, err
	}
	r.RivalEntry, err = loadEntry(q, r.Deal.ID, r.Rival.ID)
	return r, err
}

// Find returns a race with its attempts, or ErrNotFound.
func (s Races) Find(id int64) (RaceWithEntries, error) { return loadRace(s.readers, id) }

// Open returns the open races that a player has made or is challenged to, oldest first.
func (s Races) Open(player game.PlayerID) ([]Race, error) {
	const query = selectRaces + `WHERE state = 'open' AND (r.player = ?2 OR rival = ?2 AND challenge)
		ORDER BY made, r.id`
	return allOf[raceRow](s.readers, query, game.FirstRating, player)
}

// Recent returns a player's latest decided races on either side, newest first.
func (s Races) Recent(player game.PlayerID, limit int) ([]Race, error) {
	const query = selectRaces + `WHERE (r.player = ?2 OR rival = ?2) AND state NOT IN ('open', 'lapsed')
		ORDER BY r.id DESC LIMIT +?3`
	return allOf[raceRow](s.readers, query, game.FirstRating, player, limit)
}

// ToSettle returns the open races that were not made between two moments, or in which
// the attempts are over.
func (s Races) ToSettle(from, to time.Time) ([]int64, error) {
	return all[int64](s.readers, `SELECT id FROM races r WHERE state = 'open' AND (
		made NOT BETWEEN ? AND ?
		OR EXISTS (SELECT 1 FROM attempts WHERE deal = r.deal AND player = r.player AND game IS NULL)
		AND (NOT challenge
			OR EXISTS (SELECT 1 FROM attempts WHERE deal = r.deal AND player = rival AND game IS NULL)))`,
		from.UnixMilli(), to.UnixMilli())
}

// Recording returns a race, not yet stored, against the finished attempt at a deal
// new to the player whose owner is nearest in rating. One with no card up is no race.
func (s Races) Recording(player Racer) (r Race, found bool, err error) {
	r, err = orZero(one[Race](s.readers, `SELECT a.deal AS "deal.id", a.player AS "rival.id"
		FROM races r JOIN attempts a ON a.deal = r.deal AND a.player = r.player
		JOIN players p ON p.id = a.player LEFT JOIN ratings ON ratings.player = a.player
		WHERE NOT challenge AND result IS NOT NULL AND cards_up > 0 AND NOT banned
		AND NOT EXISTS (SELECT 1 FROM races WHERE deal = a.deal AND player = ?1)
		AND NOT EXISTS (SELECT 1 FROM attempts WHERE deal = a.deal AND player = ?1)
		ORDER BY abs(ifnull(rating, ?2) - ?3), a.id DESC LIMIT 1`, player.ID, game.FirstRating, player.Rating))
	return r, r.Deal.ID != 0, err
}

// Add stores a race with its news, and with its deal unless that has an ID. It returns
// ErrNotFound if one of its players is gone.
func (s Races) Add(r Race, news ...game.News) (id int64, err error) {
	err = s.write(survivesPowerCut, func(t *tx) error {
		if err := t.needPlayers(r.Player.ID, r.Rival.ID); err != nil {
			return err
		}
		w := statements{tx: t}
		deal := r.Deal.ID
		if deal == 0 {
			deal = w.number("INSERT INTO event_deals (number) VALUES (?) RETURNING id", int64(r.Deal.Number))
		}
		// Another node may have paired the player with the same recording.
		id = w.number(`INSERT INTO races (deal, player, rival, challenge, strength, house, made)
			VALUES (?, ?, nullif(?, 0), ?, ?, CAST(? AS BLOB), ?) ON CONFLICT DO UPDATE SET made = made RETURNING id`,
			deal, r.Player.ID, r.Rival.ID, r.Challenge, r.Strength, r.House, r.Made.UnixMilli())
		if w.err != nil {
			return w.err
		}
		return t.addNews(news...)
	})
	return id, err
}

// Settle lets decide give an open race its last state and the racers their ratings, and
// stores those with the news that it returns, all at once. Decide is told how many rated
// races the two have had within a span. If it leaves the race open, or that was settled
// already, nothing changes.
func (s Races) Settle(id int64, counted Span, decide func(r *RaceWithEntries, rated int) []game.News) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		r, err := loadRace(t, id)
		if errors.Is(err, ErrNotFound) {
			return nil
		}
		if err != nil || r.State != RaceOpen {
			return err
		}
		rated, err := one[int](t, `SELECT count(*) FROM races
			WHERE rated AND made BETWEEN ?3 AND ?4 AND (player = ?1 AND rival = ?2 OR player = ?2 AND rival = ?1)`,
			r.Player.ID, r.Rival.ID, counted.From.UnixMilli(), counted.To.UnixMilli())
		if err != nil {
			return err
		}
		news := decide(&r, rated)
		if err := t.saveRace(r.Race); err != nil {
			return err
		}
		return t.addNews(news...)
	})
}

func (t *tx) saveRace(r Race) error {
	_, err := put(t, `UPDATE races SET state = :state, rated = :rated, gain = :gain, timed_out = :timed_out
		WHERE id = :id`, r)
	if err != nil || !r.Rated {
		return err
	}
	_, err = put(t, `REPLACE INTO ratings (player, rating, races)
		VALUES (:player.id, :player.rating, :player.races), (:rival.id, :rival.rating, :rival.races)`, r)
	return err
}

// ToReopen returns those that the date has ended, and that were made between two moments.
func (s Races) ToReopen(from, to time.Time) ([]Race, error) {
	const query = selectRaces + "WHERE timed_out AND NOT rated AND made BETWEEN ?2 AND ?3"
	return allOf[raceRow](s.readers, query, game.FirstRating, from.UnixMilli(), to.UnixMilli())
}

// Reopen undoes a race's end, takes down the news with a topic, and adds other news.
func (s Races) Reopen(id int64, topic string, news ...game.News) error {
	return ignoreStale(s.write(survivesPowerCut, func(t *tx) error {
		if err := t.reopen("races", id, topic); err != nil {
			return err
		}
		return t.addNews(news...)
	}))
}

// Racer returns a player with their rating.
func (s Races) Racer(player game.PlayerID) (Racer, error) {
	return one[Racer](s.readers, `SELECT id, name, ifnull(rating, ?) AS rating, ifnull(races, 0) AS races
		FROM players LEFT JOIN ratings ON player = id WHERE id = ?`, game.FirstRating, player)
}

// Ratings returns everyone who has had a rated race, the highest first.
func (s Races) Ratings() ([]Racer, error) {
	return all[Racer](s.readers, `SELECT id, shown_name AS name, rating, races
		FROM ratings JOIN named_players ON id = player WHERE NOT banned ORDER BY rating DESC, id`)
}
