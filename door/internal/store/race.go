package store

import (
	"database/sql"
	"errors"
	"time"

	"soldoor/door/internal/game"
)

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

// firstRating is that of a player who has had no rated race.
const firstRating = 1500

const selectRaces = `SELECT r.id, deal, number, r.player, p.shown_name, ifnull(pr.rating, ?1), ifnull(pr.races, 0),
	ifnull(rival, 0), ifnull(q.shown_name, ''), ifnull(qr.rating, ?1), ifnull(qr.races, 0), challenge, strength, house, made, state, rated, gain, timed_out
	FROM races r JOIN event_deals d ON d.id = deal JOIN named_players p ON p.id = r.player LEFT JOIN named_players q ON q.id = rival
	LEFT JOIN ratings pr ON pr.player = r.player LEFT JOIN ratings qr ON qr.player = rival `

func scanRace(rows *sql.Rows, r *Race) error {
	var made int64
	err := rows.Scan(&r.ID, &r.Deal.ID, dealNumber{&r.Deal.Number}, &r.Player.ID, &r.Player.Name, &r.Player.Rating, &r.Player.Races,
		&r.Rival.ID, &r.Rival.Name, &r.Rival.Rating, &r.Rival.Races, &r.Challenge, &r.Strength, &r.House, &made, &r.State, &r.Rated, &r.Gain, &r.TimedOut)
	r.Made = time.UnixMilli(made)
	return err
}

// A Heat is a race with both attempts. One that has not begun has no ID.
type Heat struct {
	Race
	Players, Rivals Entry
}

func loadHeat(q querier, id int64) (h Heat, err error) {
	if h.Race, err = one(q, scanRace, selectRaces+"WHERE r.id = ?2", firstRating, id); err != nil {
		return h, err
	}
	if h.Players, err = loadEntry(q, h.Deal.ID, h.Player.ID); err != nil {
		return h, err
	}
	h.Rivals, err = loadEntry(q, h.Deal.ID, h.Rival.ID)
	return h, err
}

// Heat returns a race with its attempts, or ErrNotFound.
func (s *Store) Heat(id int64) (Heat, error) { return loadHeat(s.db, id) }

// OpenRaces returns those that a player has made or is challenged to, oldest first.
func (s *Store) OpenRaces(player game.PlayerID) ([]Race, error) {
	return all(s.db, scanRace, selectRaces+"WHERE state = 'open' AND (r.player = ?2 OR rival = ?2 AND challenge) ORDER BY made, r.id", firstRating, player)
}

// RecentRaces returns a player's latest decided races on either side, newest first.
func (s *Store) RecentRaces(player game.PlayerID, limit int) ([]Race, error) {
	return all(s.db, scanRace, selectRaces+"WHERE (r.player = ?2 OR rival = ?2) AND state NOT IN ('open', 'lapsed') ORDER BY r.id DESC LIMIT ?3", firstRating, player, limit)
}

// RacesToSettle returns the open races that were not made between two moments, or in which
// the player's attempt is over.
func (s *Store) RacesToSettle(from, to time.Time) ([]int64, error) {
	return all(s.db, scalar[int64], `SELECT id FROM races r WHERE state = 'open' AND (made NOT BETWEEN ? AND ?
		OR EXISTS (SELECT 1 FROM attempts WHERE deal = r.deal AND player = r.player AND game IS NULL)
		AND EXISTS (SELECT 1 WHERE NOT challenge UNION SELECT 1 FROM attempts WHERE deal = r.deal AND player = rival AND game IS NULL))`, from.UnixMilli(), to.UnixMilli())
}

// Recording returns a race, not yet stored, against the finished attempt at a deal
// new to the player whose owner is nearest in rating. One with no card up is no race.
func (s *Store) Recording(player Racer) (r Race, found bool, err error) {
	r, err = oneOrZero(s.db, func(rows *sql.Rows, r *Race) error { return rows.Scan(&r.Deal.ID, &r.Rival.ID) },
		`SELECT a.deal, a.player FROM races r JOIN attempts a ON a.deal = r.deal AND a.player = r.player
		JOIN players p ON p.id = a.player LEFT JOIN ratings ON ratings.player = a.player
		WHERE NOT challenge AND result IS NOT NULL AND cards_up > 0 AND NOT banned
		AND NOT EXISTS (SELECT 1 FROM races WHERE deal = a.deal AND player = ?1)
		AND NOT EXISTS (SELECT 1 FROM attempts WHERE deal = a.deal AND player = ?1)
		ORDER BY abs(ifnull(rating, ?2) - ?3), a.id DESC LIMIT 1`, player.ID, firstRating, player.Rating)
	return r, r.Deal.ID != 0, err
}

// AddRace stores a race with its news, and with its deal unless that has an ID. It returns
// ErrNotFound if one of its players is gone.
func (s *Store) AddRace(r Race, news ...game.News) (id int64, err error) {
	err = s.write(survivesPowerCut, func(t *tx) (err error) {
		if err := t.needPlayers(r.Player.ID, r.Rival.ID); err != nil {
			return err
		}
		deal := r.Deal.ID
		if deal == 0 {
			if deal, err = t.insert("INSERT INTO event_deals (number) VALUES (?)", int64(r.Deal.Number)); err != nil {
				return err
			}
		}
		// Another node may have paired the player with the same recording.
		id, err = one(t, scalar[int64], `INSERT INTO races (deal, player, rival, challenge, strength, house, made)
			VALUES (?, ?, nullif(?, 0), ?, ?, CAST(? AS BLOB), ?) ON CONFLICT DO UPDATE SET made = made RETURNING id`,
			deal, r.Player.ID, r.Rival.ID, r.Challenge, r.Strength, string(r.House), r.Made.UnixMilli())
		if err != nil {
			return err
		}
		return t.addAllNews(news)
	})
	return id, err
}

// needPlayers declines with ErrNotFound if a player is gone. It passes over the ID 0.
func (t *tx) needPlayers(players ...game.PlayerID) error {
	for _, player := range players {
		there, err := one(t, scalar[bool], "SELECT ?1 = 0 OR EXISTS (SELECT 1 FROM players WHERE id = ?1)", player)
		if err != nil {
			return err
		}
		if !there {
			return declined{ErrNotFound}
		}
	}
	return nil
}

// SettleRace lets decide give an open race its last state and the racers their
// ratings, and stores those with the news that it returns, all at once. Decide is
// told how many rated races the two have had in the week from a moment. If it leaves the race
// open, or that was settled already, nothing changes.
func (s *Store) SettleRace(id int64, since time.Time, decide func(h *Heat, ratedSince int) []game.News) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		h, err := loadHeat(t, id)
		if errors.Is(err, ErrNotFound) || err == nil && h.State != RaceOpen {
			return nil
		} else if err != nil {
			return err
		}
		rated, err := one(t, scalar[int], "SELECT count(*) FROM races WHERE rated AND made BETWEEN ?3 AND ?4 AND (player = ?1 AND rival = ?2 OR player = ?2 AND rival = ?1)",
			h.Player.ID, h.Rival.ID, since.UnixMilli(), since.AddDate(0, 0, 7).UnixMilli())
		if err != nil {
			return err
		}
		news := decide(&h, rated)
		if _, err := t.exec("UPDATE races SET state = ?, rated = ?, gain = ?, timed_out = ? WHERE id = ?", h.State, h.Rated, h.Gain, h.TimedOut, id); err != nil {
			return err
		}
		if h.Rated {
			_, err = t.exec("REPLACE INTO ratings VALUES (?, ?, ?), (?, ?, ?)", h.Player.ID, h.Player.Rating, h.Player.Races, h.Rival.ID, h.Rival.Rating, h.Rival.Races)
		}
		if err != nil {
			return err
		}
		return t.addAllNews(news)
	})
}

// Challengeable returns the others who have not switched challenges off, the latest to call first.
func (s *Store) Challengeable(by game.PlayerID) ([]Player, error) {
	return all(s.db, scanPlayer, selectPlayers+`WHERE id != ? AND NOT banned AND iif(json_valid(options), options ->> 'no_challenges', 0) IS NOT 1 ORDER BY seen DESC, id`, by)
}

func scanRacer(rows *sql.Rows, r *Racer) error { return rows.Scan(&r.ID, &r.Name, &r.Rating, &r.Races) }

// Racer returns a player with their rating.
func (s *Store) Racer(player game.PlayerID) (Racer, error) {
	return one(s.db, scanRacer, "SELECT id, name, ifnull(rating, ?), ifnull(races, 0) FROM players LEFT JOIN ratings ON player = id WHERE id = ?", firstRating, player)
}

// Ratings returns everyone who has had a rated race, the highest first.
func (s *Store) Ratings() ([]Racer, error) {
	return all(s.db, scanRacer, "SELECT id, shown_name, rating, races FROM ratings JOIN named_players ON id = player WHERE NOT banned ORDER BY rating DESC, id")
}
