package store

import (
	"time"

	"soldoor/door/internal/game"
)

// Tokens are browsers' sign-ins. Triggers end a player's at a ban, a new password or a merge.
type Tokens struct{ *database }

// A Token stands in for a player's password until it expires.
type Token struct {
	Hash    []byte
	Player  game.PlayerID
	Handle  string
	Expires time.Time
}

type tokenRow struct {
	Token
	Expires int64
}

func (r tokenRow) value() (Token, error) {
	token := r.Token
	token.Expires = time.Unix(r.Expires, 0)
	return token, nil
}

// A Span is the time between two moments, both included.
type Span struct{ From, To time.Time }

// Add keeps a token, unless its player is gone. It drops all but that player's latest
// few, and everyone's that expire within a span.
func (s Tokens) Add(token Token, latestKept int, dropped Span) error {
	return s.write(survivesKill, func(t *tx) error {
		w := statements{tx: t}
		w.exec("INSERT INTO tokens (hash, player, handle, expires) SELECT ?, id, ?, ? FROM players WHERE id = ?",
			token.Hash, token.Handle, token.Expires.Unix(), token.Player)
		w.exec("DELETE FROM tokens WHERE expires BETWEEN ? AND ?", dropped.From.Unix(), dropped.To.Unix())
		w.exec(`DELETE FROM tokens
			WHERE rowid IN (SELECT rowid FROM tokens WHERE player = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
			token.Player, latestKept)
		return w.err
	})
}

// Find returns the token with a hash, or ErrNotFound if it has ended.
func (s Tokens) Find(hash []byte, now time.Time) (Token, error) {
	const query = "SELECT player, handle, expires FROM tokens WHERE hash = ? AND expires > ?"
	return oneOf[tokenRow](s.readers, query, hash, now.Unix())
}

// Remove ends a token, if there is one with this hash.
func (s Tokens) Remove(hash []byte) error {
	return s.exec(survivesKill, "DELETE FROM tokens WHERE hash = ?", hash)
}
