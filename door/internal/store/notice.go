package store

import (
	"database/sql"
	"time"

	"soldoor/door/internal/game"
)

// A NoticeKind says what a notice asks for. One that is not known is ignored.
type NoticeKind string

// The kinds of notice.
const (
	NoticeLine     NoticeKind = "line"   // show the text
	NoticeEnd      NoticeKind = "end"    // end the call with the text
	NoticeClose    NoticeKind = "close"  // warn, and then end it; the game stays closed
	NoticeOpen     NoticeKind = "open"   // undo that
	NoticeReload   NoticeKind = "reload" // to servers, which answer with the next
	NoticeReloaded NoticeKind = "reloaded"
)

// A Notice goes from one process to all that are running.
type Notice struct {
	ID   int64
	Sent time.Time
	Kind NoticeKind
	// It is for one player's calls or for one call, or with neither for all.
	Player game.PlayerID
	Call   int64
	// Sender is a call that does not get it, or the notice that it answers.
	Sender int64
	Text   string
}

// Post sends a notice, and returns its ID.
func (s *Store) Post(n Notice) (id int64, err error) {
	closesOrOpens := n.Kind == NoticeClose || n.Kind == NoticeOpen
	err = s.write(durability(closesOrOpens), func(t *tx) error {
		now := time.Now()
		_, err := t.exec("DELETE FROM notices WHERE sent < ?", now.Add(-forgetAfter).UnixNano())
		if err == nil && closesOrOpens {
			_, err = t.exec("UPDATE installation SET closing_words = ?", n.Text)
		}
		if err == nil {
			id, err = t.addNotice(n)
		}
		return err
	})
	return id, err
}

func (t *tx) addNotice(n Notice) (id int64, err error) {
	return t.insert("INSERT INTO notices VALUES (NULL, ?, ?, ?, ?, ?, ?)",
		time.Now().UnixNano(), n.Kind, n.Player, n.Call, n.Sender, n.Text)
}

// LastNotice returns the ID after which all notices are yet to come.
func (s *Store) LastNotice() (int64, error) {
	return one(s.db, scalar[int64], "SELECT ifnull(max(id), 0) FROM notices")
}

// NoticesAfter returns the notices that follow an ID, in order.
func (s *Store) NoticesAfter(id int64) ([]Notice, error) {
	return all(s.db, func(rows *sql.Rows, n *Notice) error {
		var sent int64
		err := rows.Scan(&n.ID, &sent, &n.Kind, &n.Player, &n.Call, &n.Sender, &n.Text)
		n.Sent = time.Unix(0, sent)
		return err
	}, "SELECT id, sent, kind, player, call, sender, text FROM notices WHERE id > ? ORDER BY id", id)
}
