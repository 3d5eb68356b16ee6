package store

import (
	"time"

	"soldoor/door/internal/game"
)

// Notices are how running processes reach each other's callers.
type Notices struct{ *database }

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

type noticeRow struct {
	Notice
	Sent int64
}

func (r noticeRow) value() (Notice, error) {
	n := r.Notice
	n.Sent = time.Unix(0, r.Sent)
	return n, nil
}

// Post sends a notice, and returns its ID. The text of one that closes or opens the game
// is kept as its closing words.
func (s Notices) Post(n Notice) (id int64, err error) {
	closesOrOpens := n.Kind == NoticeClose || n.Kind == NoticeOpen
	durability := survivesKill
	if closesOrOpens {
		durability = survivesPowerCut
	}
	err = s.write(durability, func(t *tx) error {
		if closesOrOpens {
			if err := t.exec("UPDATE installation SET closing_words = ?", n.Text); err != nil {
				return err
			}
		}
		id, err = t.addNotice(n)
		return err
	})
	return id, err
}

// tellIfOn shows a line to each of a player's calls.
func (t *tx) tellIfOn(player game.PlayerID, text string) error {
	on, err := isOn(t, player)
	if on {
		_, err = t.addNotice(Notice{Kind: NoticeLine, Player: player, Text: text})
	}
	return err
}

func isOn(q querier, player game.PlayerID) (bool, error) {
	const query = "SELECT EXISTS (SELECT 1 FROM processes JOIN calls ON process = processes.id" +
		running + "AND player = ?)"
	return one[bool](q, query, time.Now().UnixNano(), ProcessExpiry, player)
}

// WouldReach reports whether a player is on, and so would get a notice.
func (s Notices) WouldReach(player game.PlayerID) (bool, error) { return isOn(s.readers, player) }

func (t *tx) addNotice(n Notice) (id int64, err error) {
	if err := t.exec("DELETE FROM notices WHERE sent < ?", time.Now().Add(-forgetAfter).UnixNano()); err != nil {
		return 0, err
	}
	return put(t, `INSERT INTO notices (sent, kind, player, call, sender, text)
		VALUES (:sent, :kind, :player, :call, :sender, :text)`, noticeRow{Notice: n, Sent: time.Now().UnixNano()})
}

// Last returns the ID after which all notices are yet to come.
func (s Notices) Last() (int64, error) {
	return one[int64](s.readers, "SELECT ifnull(max(id), 0) FROM notices")
}

// After returns the notices that follow an ID, in order.
func (s Notices) After(id int64) ([]Notice, error) {
	const query = "SELECT id, sent, kind, player, call, sender, text FROM notices WHERE id > ? ORDER BY id"
	return allOf[noticeRow](s.readers, query, id)
}
