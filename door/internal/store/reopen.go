package store

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
)

// MarkTimedOut notes that the date has stopped a tournament that stays open.
func (s *Store) MarkTimedOut(tournament int64) error {
	return s.exec(survivesKill, "UPDATE tournaments SET timed_out = 1 WHERE id = ? AND state = 'open'", tournament)
}

// TournamentsToReopen returns those that the date has stopped, and that are not over on a day.
func (s *Store) TournamentsToReopen(today game.Day) ([]Tournament, error) {
	return all(s.db, scanTournament,
		selectTournaments+"WHERE timed_out AND last_day >= ?1 AND (state = 'closed' OR first_day <= ?1)", today)
}

// ReopenTournament undoes its closing, and takes down the news with a topic. An attempt
// that was scored unwon on a day outside the tournament is under way again, unless its
// player has begun another of its kind.
func (s *Store) ReopenTournament(reopened Tournament, topic string) error {
	err := s.write(survivesPowerCut, func(t *tx) error {
		err := t.change(ErrStale, "UPDATE tournaments SET state = 'open', timed_out = 0 WHERE id = ? AND timed_out", reopened.ID)
		if err != nil {
			return err
		}
		if err := t.deleteNews(topic); err != nil {
			return err
		}
		results, err := all(t, scalar[int64], `SELECT r.id FROM event_deals d
			JOIN attempts a ON a.deal = d.id JOIN results r ON r.id = a.result
			WHERE tournament = ? AND day NOT BETWEEN ? AND ? AND NOT won`, reopened.ID, reopened.First, reopened.Last)
		if err != nil {
			return err
		}
		for _, result := range results {
			if err := t.resumeAttempt(result, reopened.Board); err != nil {
				return err
			}
		}
		return nil
	})
	if errors.Is(err, ErrStale) {
		return nil // another node was first
	}
	return err
}

// resumeAttempt turns an attempt's result back into a saved game.
func (t *tx) resumeAttempt(result int64, board game.Board) error {
	saved, err := oneOrZero(t, scalar[int64], `INSERT OR IGNORE INTO games
		(player, kind, rules_version, draw, passes, cards, number, from_file, day, cumulative, on_boards, ranked_hints, milliseconds, actions)
		SELECT player, ?, rules_version, ?, passes, cards, number, 0, day, 0, 0, ranked_hints, clock, actions
		FROM results JOIN replays ON result = id WHERE id = ? RETURNING id`, board.Mode.ID, board.Draw, result)
	if err != nil || saved == 0 {
		return err
	}
	_, err = t.exec("UPDATE attempts SET game = ?, cards_up = 0, moves = 0, took = 0 WHERE result = ?", saved, result)
	if err != nil {
		return err
	}
	player, err := one(t, scalar[game.PlayerID], "DELETE FROM results WHERE id = ? RETURNING player", result)
	if err != nil {
		return err
	}
	return t.retally(player)
}

func (t *tx) deleteNews(topic string) error {
	_, err := t.exec("DELETE FROM news WHERE topic = ?", topic)
	return err
}

// RacesToReopen returns those that the date has ended, and that were made between two moments.
func (s *Store) RacesToReopen(from, to time.Time) ([]Race, error) {
	return all(s.db, scanRace, selectRaces+"WHERE timed_out AND NOT rated AND made BETWEEN ?2 AND ?3", firstRating, from.UnixMilli(), to.UnixMilli())
}

// ReopenRace undoes a race's end, takes down the news with a topic, and adds other news.
func (s *Store) ReopenRace(id int64, topic string, news ...game.News) error {
	err := s.write(survivesPowerCut, func(t *tx) error {
		if err := t.change(ErrStale, "UPDATE races SET state = 'open', timed_out = 0 WHERE id = ? AND timed_out", id); err != nil {
			return err
		}
		if err := t.deleteNews(topic); err != nil {
			return err
		}
		return t.addAllNews(news)
	})
	if errors.Is(err, ErrStale) {
		return nil // another node was first
	}
	return err
}

// RestartRaceClocks moves back the start of each race under way whose clock reads more
// than the time since then, by over a margin. Only a clock set back does that.
func (s *Store) RestartRaceClocks(now time.Time, margin time.Duration) error {
	const ahead = " attempts.game = games.id AND starts > 0 AND starts + milliseconds > ?1 + ?2"
	// Reading first spares the write lock.
	found, err := one(s.db, scalar[bool], "SELECT EXISTS (SELECT 1 FROM attempts CROSS JOIN games WHERE game IS NOT NULL AND"+ahead+")",
		now.UnixMilli(), margin.Milliseconds())
	if err != nil || !found {
		return err
	}
	return s.exec(survivesKill, "UPDATE attempts SET starts = ?1 - milliseconds, ends = ?1 - milliseconds + ends - starts FROM games WHERE"+ahead,
		now.UnixMilli(), margin.Milliseconds())
}
