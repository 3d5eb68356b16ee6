package account

import (
	"errors"

	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

// IsSysop reports whether a player has been given the sysop's menu.
func (s *Service) IsSysop(id game.PlayerID) (bool, error) { return s.store.Sysops.Has(id) }

// MayBeSysop reports whether a caller could turn out to be such a player. It makes no record.
func (s *Service) MayBeSysop(caller line.Caller) (bool, error) {
	if caller.Realm == "" {
		return s.store.Sysops.AnyHasPassword()
	}
	user, err := s.userOf(caller)
	if err != nil {
		return false, err
	}
	who, err := s.find(caller, user)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	return s.IsSysop(who.ID)
}

// dismissIfInDoubt takes the menu from a record that a user has reached under another number or
// real name than its own, since they may be another person.
func (s *Service) dismissIfInDoubt(who Profile, user hostUser) error {
	if who.User() == user.User() && !user.lacksRealNameOf(who) {
		return nil
	}
	if isSysop, err := s.IsSysop(who.ID); !isSysop {
		return err
	}
	return s.store.Sysops.Set(who.ID, false)
}
