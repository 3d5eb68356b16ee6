package store

import (
	"database/sql"
	"time"

	"soldoor/door/internal/game"
)

// mostTokens is how many a player keeps. One more ends the oldest.
const mostTokens = 16

const lately = 24 * time.Hour

// A Token stands in for a player's password until it expires.
type Token struct {
	Hash    []byte
	Player  game.PlayerID
	Handle  string
	Expires time.Time
}

// AddToken keeps a token, and drops those that have lately expired. The others stay, in case
// it is the clock that is wrong.
func (s *Store) AddToken(token Token, now time.Time) error {
	return s.write(survivesKill, func(t *tx) error {
		if _, err := t.exec("INSERT INTO tokens SELECT ?1, id, ?3, ?4 FROM players WHERE id = ?2",
			token.Hash, token.Player, token.Handle, token.Expires.Unix()); err != nil {
			return err
		}
		_, err := t.exec(`DELETE FROM tokens WHERE expires BETWEEN ? AND ?
			OR rowid IN (SELECT rowid FROM tokens WHERE player = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
			now.Add(-lately).Unix(), now.Unix(), token.Player, mostTokens)
		return err
	})
}

// Token returns the token with a hash, or ErrNotFound if it has ended.
func (s *Store) Token(hash []byte, now time.Time) (Token, error) {
	return one(s.db, func(rows *sql.Rows, token *Token) error {
		var expires int64
		err := rows.Scan(&token.Player, &token.Handle, &expires)
		token.Expires = time.Unix(expires, 0)
		return err
	}, "SELECT player, handle, expires FROM tokens WHERE hash = ? AND expires > ?", hash, now.Unix())
}

// RemoveToken ends a token, if there is one with this hash.
func (s *Store) RemoveToken(hash []byte) error {
	return s.exec(survivesKill, "DELETE FROM tokens WHERE hash = ?", hash)
}
