package store

import "soldoor/door/internal/game"

// Installation is what the database holds once.
type Installation struct{ *database }

// Secret returns the random bytes made with the database.
func (s Installation) Secret() ([]byte, error) {
	return one[[]byte](s.readers, "SELECT secret FROM installation")
}

func loadClosingWords(q querier) (string, error) {
	return one[string](q, "SELECT closing_words FROM installation")
}

// ClosingWords returns those that turn callers away, which are none while the game is open.
func (s Installation) ClosingWords() (string, error) { return loadClosingWords(s.readers) }

func loadCalendar(q querier) (game.Calendar, error) {
	return one[game.Calendar](q, "SELECT trusted, last_run AS today, doubted FROM calendar")
}

// CalendarOn notes that the game has run on a day. It writes only if that is news.
func (s Installation) CalendarOn(today game.Day) (game.Calendar, error) {
	c, err := loadCalendar(s.readers)
	if err != nil || c.Today == today {
		return c, err
	}
	err = s.write(survivesKill, func(t *tx) error {
		stored, err := loadCalendar(t)
		if err != nil {
			return err
		}
		c = stored.On(today)
		return t.exec("UPDATE calendar SET trusted = ?, last_run = ?, doubted = ?", c.Trusted, c.Today, c.Doubted)
	})
	return c, err
}
