package account

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"strings"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// TokenLife counts from the sign-in, so that use cannot keep a stolen token alive.
const TokenLife = 30 * 24 * time.Hour

// mostTokens is how many a player keeps. One more ends the oldest.
const mostTokens = 16

// ErrTokenEnded is for a token that has expired, been ended, or never was.
const ErrTokenEnded engine.Refusal = "Your sign-in has ended. Please sign in again."

// unheardMark begins a token that was given on a line which nobody else could read. It is part
// of what is hashed, so it cannot be added to another.
const unheardMark = "s-"

// GivenInClear reports whether others could have read a token, or the password that it stands for.
func GivenInClear(token string) bool { return !strings.HasPrefix(token, unheardMark) }

// hashOf needs no salt or cost, since a token has 128 random bits.
func hashOf(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// NewToken returns a token for a player who has signed in with this handle. A new
// password or a ban ends it.
func (s *Service) NewToken(id game.PlayerID, handle string, inClear bool) (string, error) {
	token, now := rand.Text(), s.now()
	if !inClear {
		token = unheardMark + token
	}
	stored := store.Token{Hash: hashOf(token), Player: id, Handle: handle, Expires: now.Add(TokenLife)}
	// Tokens that expired longer ago stay, in case it is the clock that is wrong.
	latelyExpired := store.Span{From: now.Add(-TokenLife), To: now}
	return token, s.store.Tokens.Add(stored, mostTokens, latelyExpired)
}

// SignInByToken returns the account that a token was made for.
func (s *Service) SignInByToken(token string) (Profile, error) {
	player, err := s.holderOf(token)
	if errors.Is(err, store.ErrNotFound) {
		return Profile{}, ErrTokenEnded
	} else if err != nil {
		return Profile{}, err
	}
	return s.admit(player)
}

func (s *Service) holderOf(token string) (Profile, error) {
	found, err := s.store.Tokens.Find(hashOf(token), s.now())
	if err != nil {
		return Profile{}, err
	}
	// One made while the clock was ahead must not last until then.
	if found.Expires.Sub(s.now()) > 2*TokenLife {
		return Profile{}, ErrTokenEnded
	}
	player, err := s.store.Players.Find(byHandle(found.Handle))
	if err != nil {
		return Profile{}, err
	}
	// After a rename, the handle may be another's.
	if player.ID != found.Player {
		return Profile{}, ErrTokenEnded
	}
	return player, nil
}

// EndToken makes a token worthless.
func (s *Service) EndToken(token string) error { return s.store.Tokens.Remove(hashOf(token)) }
