package store

import (
	"database/sql"

	"soldoor/door/internal/game"
)

func loadCalendar(q querier) (game.Calendar, error) {
	return one(q, func(rows *sql.Rows, c *game.Calendar) error {
		return rows.Scan(&c.Trusted, &c.Today, &c.Doubted)
	}, "SELECT trusted, last_run, doubted FROM calendar")
}

// CalendarOn notes that the game has run on a day. It writes only if that is news.
func (s *Store) CalendarOn(today game.Day) (game.Calendar, error) {
	c, err := loadCalendar(s.db)
	if err != nil || c.Today == today {
		return c, err
	}
	err = s.write(survivesKill, func(t *tx) error {
		stored, err := loadCalendar(t)
		if err != nil {
			return err
		}
		c = stored.On(today)
		_, err = t.exec("UPDATE calendar SET trusted = ?, last_run = ?, doubted = ?", c.Trusted, c.Today, c.Doubted)
		return err
	})
	return c, err
}
