package store

import (
	"encoding/json"
	"errors"
	"strings"
	"time"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/game"
)

// News is what has happened, and how far each player has read.
type News struct{ *database }

// nameGap is where a name goes in the stored text of news.
const nameGap = "\x1f"

// addNews belongs in the transaction of the event that it tells of, which is what
// makes it happen once. It drops news that is for, or names, a player who is gone.
func (t *tx) addNews(news ...game.News) error {
	for _, n := range news {
		if _, err := t.addItem(n); err != nil {
			return err
		}
	}
	return nil
}

// addItem returns the item's ID, or 0 if it is dropped.
func (t *tx) addItem(n game.News) (int64, error) {
	var named []game.PlayerID
	text := n.Naming(func(player game.PlayerID) string {
		named = append(named, player)
		return nameGap
	})
	err := t.needPlayers(append(named, n.For)...)
	if errors.Is(err, ErrNotFound) {
		return 0, nil
	}
	w := statements{tx: t, err: err}
	id := w.number(`REPLACE INTO news (time, kind, text, reader, result, topic)
		VALUES (?, ?, ?, nullif(?, 0), nullif(?, 0), nullif(?, '')) RETURNING id`,
		n.Time.Unix(), n.Kind, text, n.For, n.Result, n.Topic)
	for position, player := range named {
		w.exec("INSERT INTO news_names (news, position, player) VALUES (?, ?, ?)", id, position, player)
	}
	return id, w.err
}

// Post adds news that is an event in itself, and returns its ID.
func (s News) Post(n game.News) (id int64, err error) {
	err = s.write(survivesPowerCut, func(t *tx) error {
		id, err = t.addItem(n)
		return err
	})
	return id, err
}

// Remove takes down public news, or returns ErrNotFound.
func (s News) Remove(id int64) error {
	const query = "UPDATE news SET removed = 1 WHERE id = ? AND reader IS NULL AND NOT removed"
	return s.change(survivesPowerCut, ErrNotFound, query, id)
}

type newsRow struct {
	ID, Time   int64
	Kind, Text string
	Reader     game.PlayerID
	Names      []byte // JSON
}

// value lets no control code out, whoever wrote the row.
func (r newsRow) value() (game.News, error) {
	var named []struct {
		ID   game.PlayerID
		Name string
	}
	if err := json.Unmarshal(r.Names, &named); err != nil {
		return game.News{}, err
	}
	n := game.News{ID: r.ID, Time: time.Unix(r.Time, 0), Kind: r.Kind, For: r.Reader, Names: map[game.PlayerID]string{}}
	for i, words := range strings.Split(r.Text, nameGap) {
		n.Text += clean.ForTerminal(words)
		if i < len(named) {
			n.Text += game.Mention(named[i].ID)
			n.Names[named[i].ID] = clean.ForTerminal(named[i].Name)
		}
	}
	return n, nil
}

const selectNews = `SELECT n.id, time, kind, text, ifnull(reader, 0) AS reader,
		(SELECT json_group_array(json_object('ID', player, 'Name', shown_name) ORDER BY position)
			FROM news_names JOIN named_players p ON p.id = player WHERE news = n.id) AS names
	FROM news n WHERE NOT removed
	AND NOT EXISTS (SELECT 1 FROM news_names JOIN players p ON p.id = player WHERE news = n.id AND banned) `

// latestSince takes a time and a limit. Its first plus keeps SQLite on the index that is already in order.
const latestSince = " AND +time >= ? ORDER BY n.id DESC LIMIT +?"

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

// Latest returns the latest first.
func (s News) Latest(q NewsQuery) ([]game.News, error) {
	const query = selectNews + `AND reader IS nullif(?, 0) AND n.id > ?
		AND (? OR kind != 'remark') AND (kind != 'champion' OR time <= ?)` + latestSince
	return allOf[newsRow](s.readers, query, q.For, q.After, q.Remarks, q.Now.Unix(), q.Since.Unix(), q.Limit)
}

// NewsRead is what a player has been shown: all up to one item, and some after it.
type NewsRead struct {
	UpTo  int64
	After []int64
}

// Read returns what a player has been shown.
func (s News) Read(player game.PlayerID) (read NewsRead, err error) {
	// In this order, since another node's MarkShown moves items from the first to the second.
	if read.After, err = all[int64](s.readers, "SELECT news FROM news_shown WHERE player = ?", player); err != nil {
		return read, err
	}
	read.UpTo, err = orZero(one[int64](s.readers, "SELECT news_read FROM players WHERE id = ?", player))
	return read, err
}

// MarkShown adds items to what a player has been shown. It passes over any that have gone.
func (s News) MarkShown(player game.PlayerID, items []int64) error {
	return s.write(survivesKill, func(t *tx) error {
		w := statements{tx: t}
		for _, item := range items {
			w.exec(`INSERT OR IGNORE INTO news_shown (player, news)
				SELECT p.id, n.id FROM players p, news n WHERE p.id = ? AND n.id = ?`, player, item)
		}
		w.exec(`UPDATE players SET news_read = coalesce(
				(SELECT n.id - 1 FROM news n WHERE n.id > news_read AND ifnull(reader, ?1) = ?1 AND NOT removed
					AND NOT EXISTS (SELECT 1 FROM news_shown WHERE player = ?1 AND news = n.id) ORDER BY n.id LIMIT 1),
				(SELECT max(news) FROM news_shown WHERE player = ?1), news_read)
			WHERE id = ?1`, player)
		w.exec("DELETE FROM news_shown WHERE player = ?1 AND news <= (SELECT news_read FROM players WHERE id = ?1)",
			player)
		return w.err
	})
}
