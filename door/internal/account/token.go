package account

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// tokenLife counts from the sign-in, so that use cannot keep a stolen token alive.
const tokenLife = 24 * time.Hour

// ErrTokenEnded is for a token that has expired, been ended, or never was.
const ErrTokenEnded engine.Refusal = "Your last call cannot be taken up again. Please sign in."

// hashOf needs no salt or cost, since a token has 128 random bits.
func hashOf(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// NewToken returns a token for a player who has signed in with this handle. A new
// password or a ban ends it.
func (s *Service) NewToken(id game.PlayerID, handle string) (string, error) {
	token, now := rand.Text(), s.now()
	return token, s.store.AddToken(store.Token{Hash: hashOf(token), Player: id, Handle: handle, Expires: now.Add(tokenLife)}, now)
}

// SignInByToken returns the account that a token was made for.
func (s *Service) SignInByToken(token string) (player Player, err error) {
	found, err := s.store.Token(hashOf(token), s.now())
	// One made while the clock was ahead must not last until then.
	if err == nil && found.Expires.Sub(s.now()) > 2*tokenLife {
		err = ErrTokenEnded
	}
	if err == nil {
		player, err = s.store.Player(byHandle(found.Handle))
	}
	// After a rename, the handle may be another's.
	if errors.Is(err, store.ErrNotFound) || err == nil && player.ID != found.Player {
		err = ErrTokenEnded
	}
	if err != nil {
		return Player{}, err
	}
	return s.admit(player)
}

// EndToken makes a token worthless.
func (s *Service) EndToken(token string) error { return s.store.RemoveToken(hashOf(token)) }
