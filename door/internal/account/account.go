// Package account decides who a caller is: handles, passwords, and the players
// that a BBS vouches for.
package account

import (
	"context"
	"errors"
	"net/netip"
	"runtime"
	"sync"
	"time"

	"golang.org/x/crypto/bcrypt"
	"golang.org/x/sync/semaphore"

	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
	"soldoor/door/internal/testbuild"
	"soldoor/engine"
)

// A Profile is who a caller has turned out to be.
type Profile = store.Profile

// Refusals that a screen treats in a way of their own.
const (
	ErrWrongPassword engine.Refusal = "Wrong password."
	ErrTooManyTries  engine.Refusal = "Too many wrong passwords from your address. Try again in 15 minutes."
	ErrBanned        engine.Refusal = "The sysop has closed this account."
)

const (
	errTaken           engine.Refusal = "Someone has just taken that handle."
	errTooManyAccounts engine.Refusal = "Too many new accounts from your address. Try again tomorrow."
	errBusy            engine.Refusal = "Many callers are signing in just now. Try again in a moment."
	errNoName          engine.Refusal = "Your BBS gave no name for you."
)

// PasswordChanged ends the other calls of a player whose password is new.
const PasswordChanged = "The password of this account has been changed. Please call again."

// hashWait is how long a password waits for its turn to be hashed.
const hashWait = 20 * time.Second

// A Service signs callers in. It is safe for concurrent use.
type Service struct {
	store    *store.Store
	now      func() time.Time
	cost     int // of bcrypt
	hashers  *semaphore.Weighted
	failures *quota
	signups  *quota

	newHandles sync.Mutex // so that two look-alikes cannot be made at once
}

// New returns a Service on a store.
func New(s *store.Store, now func() time.Time) *Service {
	return &Service{
		store: s,
		now:   now,
		cost:  hashCost(),
		// Half the cores at most, so that a burst of sign-ins does not stall play.
		hashers:  semaphore.NewWeighted(int64(max(1, runtime.GOMAXPROCS(0)/2))),
		failures: newQuota(10, 15*time.Minute),
		signups:  newQuota(5, 24*time.Hour),
	}
}

// hashCost spares tests, which make hundreds of accounts.
func hashCost() int {
	if testbuild.Is() {
		return bcrypt.MinCost
	}
	return bcrypt.DefaultCost
}

// byHandle can reach only password accounts, which have no realm.
func byHandle(handle string) store.Identity {
	return store.Identity{Login: Fold(CleanHandle(handle))}
}

// Exists reports whether a password account has this handle.
func (s *Service) Exists(handle string) (bool, error) {
	_, err := s.store.Players.Find(byHandle(handle))
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return err == nil, err
}

// SignIn returns the account with this handle and password.
func (s *Service) SignIn(ctx context.Context, from netip.Addr, handle, password string) (Profile, error) {
	player, err := s.store.Players.Find(byHandle(handle))
	if errors.Is(err, store.ErrNotFound) {
		return Profile{}, ErrWrongPassword
	} else if err != nil {
		return Profile{}, err
	}
	key := line.Origin(from).String()
	if from.IsLoopback() {
		// A gateway's callers share this address, and must not lock each other out.
		key = "handle " + player.Login
	}
	if !s.failures.take(key, s.now()) {
		return Profile{}, ErrTooManyTries
	}
	err = s.hashing(ctx, func() error {
		if bcrypt.CompareHashAndPassword([]byte(player.PasswordHash), passwordBytes(password)) != nil {
			return ErrWrongPassword
		}
		return nil
	})
	if !errors.Is(err, ErrWrongPassword) {
		s.failures.giveBack(key)
	}
	if err != nil {
		return Profile{}, err
	}
	// A ban or a new password may have come while the hash waited its turn.
	current, err := s.store.Players.Find(player.Identity)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return Profile{}, ErrWrongPassword
	case err != nil:
		return Profile{}, err
	case current.PasswordHash != player.PasswordHash:
		return Profile{}, ErrWrongPassword
	}
	return s.admit(current)
}

// SignUp makes a password account.
func (s *Service) SignUp(ctx context.Context, from netip.Addr, handle, password string) (player Profile, err error) {
	if err := CheckHandle(handle); err != nil {
		return Profile{}, err
	}
	if !from.IsLoopback() {
		key := line.Origin(from).String()
		if !s.signups.take(key, s.now()) {
			return Profile{}, errTooManyAccounts
		}
		defer func() {
			if err != nil {
				s.signups.giveBack(key)
			}
		}()
	}
	hash, err := s.hash(ctx, password)
	if err != nil {
		return Profile{}, err
	}
	s.newHandles.Lock()
	defer s.newHandles.Unlock()
	if err := s.CheckNoLookAlike(handle, 0); err != nil {
		return Profile{}, err
	}
	player, err = s.store.Players.Add(byHandle(handle), CleanHandle(handle), hash, s.now())
	if errors.Is(err, store.ErrTaken) {
		err = errTaken
	}
	return player, err
}

// SetPassword replaces an account's password.
func (s *Service) SetPassword(ctx context.Context, id game.PlayerID, password string) error {
	hash, err := s.hash(ctx, password)
	if err != nil {
		return err
	}
	return s.store.Players.SetPasswordHash(id, hash)
}

func (s *Service) admit(player Profile) (Profile, error) {
	if player.Banned {
		return Profile{}, ErrBanned
	}
	return player, s.store.Players.MarkSeen(player.ID, s.now())
}

func (s *Service) hash(ctx context.Context, password string) (string, error) {
	if err := CheckPassword(password); err != nil {
		return "", err
	}
	var hash []byte
	err := s.hashing(ctx, func() (err error) {
		hash, err = bcrypt.GenerateFromPassword(passwordBytes(password), s.cost)
		return err
	})
	return string(hash), err
}

func (s *Service) hashing(ctx context.Context, work func() error) error {
	ctx, cancel := context.WithTimeout(ctx, hashWait)
	defer cancel()
	if s.hashers.Acquire(ctx, 1) != nil {
		return errBusy
	}
	defer s.hashers.Release(1)
	return work()
}
