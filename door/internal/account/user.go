package account

import (
	"errors"
	"fmt"
	"slices"

	"soldoor/door/internal/store"
)

// holders returns the records, newest first, that may be a user's under any alias.
func (s *Service) holders(user hostUser) ([]Profile, error) {
	same, err := s.store.HostUsers.SameUser(user.Identity)
	if err != nil {
		return nil, err
	}
	packed, err := s.store.HostUsers.Packed()
	return slices.DeleteFunc(same, func(other Profile) bool {
		mayHaveMoved := packed.After(other.Seen) && !user.hasRealNameOf(other)
		return other.LostNumber || mayHaveMoved || user.lacksRealNameOf(other)
	}), err
}

// refuseBannedUser makes a ban outlast a change of alias.
func (s *Service) refuseBannedUser(user hostUser) error {
	holders, err := s.holders(user)
	for _, other := range holders {
		if other.Banned {
			return fmt.Errorf("%w The ban on %s (#%d) holds for %s user %s",
				ErrBanned, other.Name, other.ID, user.Realm, user.User())
		}
	}
	return err
}

// Aliases returns the other records, newest first, that may be this player's under another alias.
func (s *Service) Aliases(who Profile) ([]Profile, error) {
	if who.LostNumber {
		return nil, nil
	}
	holders, err := s.holders(userWith(who))
	return slices.DeleteFunc(holders, func(other Profile) bool { return other.ID == who.ID }), err
}

// MergeAdvice is Advice for the log, which has it at a player's first call alone.
func (s *Service) MergeAdvice(who Profile) string {
	if !who.New {
		return ""
	}
	advice, _ := s.Advice(who) // the list of players has the same advice
	return advice
}

// Advice has words for the sysop if a player may have an earlier record, and otherwise none.
// Only the sysop can tell a new alias from a reused number.
func (s *Service) Advice(who Profile) (string, error) {
	original, err := s.originalOf(userWith(who), who)
	if err == nil {
		return adviseMerge(who, "seems to have been renumbered from", original), nil
	} else if !errors.Is(err, store.ErrNotFound) {
		return "", err
	}
	aliases, err := s.Aliases(who)
	for _, earlier := range aliases {
		if earlier.ID < who.ID {
			return adviseMerge(who, "has the user number of", earlier), nil
		}
	}
	return "", err
}

func adviseMerge(later Profile, why string, earlier Profile) string {
	return fmt.Sprintf("%s (#%d) %s %s (#%d). If they are one person: soldoor players merge '#%d' '#%d'",
		later.Name, later.ID, why, earlier.Name, earlier.ID, earlier.ID, later.ID)
}
