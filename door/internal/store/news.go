package store

import "soldoor/door/internal/game"

// nameGap is where a name goes in the stored text of news.
const nameGap = "\x1f"

// addNews belongs in the transaction of the event that it tells of, which is what
// makes it happen once. It drops news that is for, or names, a player who is gone.
func (t *tx) addNews(n game.News) error {
	named, text := n.Mentions(nameGap)
	for _, player := range append(named, n.For) {
		there, err := one(t, scalar[bool], "SELECT ?1 = 0 OR EXISTS (SELECT 1 FROM players WHERE id = ?1)", player)
		if err != nil || !there {
			return err
		}
	}
	id, err := t.insert("INSERT INTO news (time, kind, text, reader) VALUES (?, ?, ?, nullif(?, 0))", n.Time.Unix(), n.Kind, text, n.For)
	for i := 0; i < len(named) && err == nil; i++ {
		_, err = t.exec("INSERT INTO news_names VALUES (?, ?, ?)", id, i, named[i])
	}
	return err
}
