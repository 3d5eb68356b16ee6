package store

import (
	"database/sql"
	"encoding/json"
	"strings"
	"time"
	"unicode"

	"soldoor/door/internal/game"
)

// nameGap is where a name goes in the stored text of news.
const nameGap = "\x1f"

// addNews belongs in the transaction of the event that it tells of, which is what
// makes it happen once. It drops news that is for, or names, a player who is gone.
func (t *tx) addNews(n game.News) error {
	var named []game.PlayerID
	text := n.Naming(func(player game.PlayerID) string {
		named = append(named, player)
		return nameGap
	})
	for _, player := range append(named, n.For) {
		there, err := one(t, scalar[bool], "SELECT ?1 = 0 OR EXISTS (SELECT 1 FROM players WHERE id = ?1)", player)
		if err != nil || !there {
			return err
		}
	}
	id, err := t.insert("REPLACE INTO news (time, kind, text, reader, result, topic) VALUES (?, ?, ?, nullif(?, 0), nullif(?, 0), nullif(?, ''))",
		n.Time.Unix(), n.Kind, text, n.For, n.Result, n.Topic)
	for i := 0; i < len(named) && err == nil; i++ {
		_, err = t.exec("INSERT INTO news_names VALUES (?, ?, ?)", id, i, named[i])
	}
	return err
}

// PostNews adds news that is an event in itself, and returns its ID.
func (s *Store) PostNews(n game.News) (id int64, err error) {
	err = s.write(survivesPowerCut, func(t *tx) error {
		if err = t.addNews(n); err == nil {
			id, err = one(t, scalar[int64], "SELECT max(id) FROM news")
		}
		return err
	})
	return id, err
}

// RemoveNews takes down public news, or returns ErrNotFound.
func (s *Store) RemoveNews(id int64) error {
	return s.write(survivesPowerCut, func(t *tx) error {
		return t.change(ErrNotFound, "UPDATE news SET removed = 1 WHERE id = ? AND reader IS NULL AND NOT removed", id)
	})
}

const selectNews = `SELECT n.id, time, kind, text, ifnull(reader, 0),
		(SELECT json_group_array(json_object('ID', player, 'Name', shown_name) ORDER BY position)
			FROM news_names JOIN named_players p ON p.id = player WHERE news = n.id)
	FROM news n WHERE NOT removed AND NOT EXISTS (SELECT 1 FROM news_names JOIN players p ON p.id = player WHERE news = n.id AND banned) `

// scanNews lets no control code out, whoever wrote the row: on a screen they are inks.
func scanNews(rows *sql.Rows, n *game.News) error {
	var seconds int64
	var text string
	var namesJSON []byte
	if err := rows.Scan(&n.ID, &seconds, &n.Kind, &text, &n.For, &namesJSON); err != nil {
		return err
	}
	var named []struct {
		ID   game.PlayerID
		Name string
	}
	if err := json.Unmarshal(namesJSON, &named); err != nil {
		return err
	}
	n.Time, n.Names = time.Unix(seconds, 0), map[game.PlayerID]string{}
	for i, words := range strings.Split(text, nameGap) {
		if n.Text += withoutControls(words); i < len(named) {
			n.Text += game.Mention(named[i].ID)
			n.Names[named[i].ID] = withoutControls(named[i].Name)
		}
	}
	return nil
}

func withoutControls(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), "")
}

// A NewsQuery chooses news.
type NewsQuery struct {
	For   game.PlayerID // whose own affairs; 0 for public news
	After int64         // an ID
	Since time.Time
	// Now hides a champion who was named by a clock that was ahead.
	Now     time.Time
	Remarks bool
	Limit   int // negative for all
}

// News returns the latest first.
func (s *Store) News(q NewsQuery) ([]game.News, error) {
	// The plus keeps SQLite on the index that is already in order.
	return all(s.db, scanNews, selectNews+"AND reader IS nullif(?, 0) AND n.id > ? AND +time >= ? AND (? OR kind != 'remark') "+
		"AND (kind != 'champion' OR time <= ?) ORDER BY n.id DESC LIMIT ?",
		q.For, q.After, q.Since.Unix(), q.Remarks, q.Now.Unix(), q.Limit)
}

// NewsRead returns the ID of the latest news that a player has been shown.
func (s *Store) NewsRead(player game.PlayerID) (int64, error) {
	return oneOrZero(s.db, scalar[int64], "SELECT news_read FROM players WHERE id = ?", player)
}

// MarkNewsRead never goes back, since a player may be on two nodes.
func (s *Store) MarkNewsRead(player game.PlayerID, id int64) error {
	return s.exec(survivesKill, "UPDATE players SET news_read = max(news_read, ?) WHERE id = ?", id, player)
}
