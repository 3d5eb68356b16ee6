package account

import (
	"errors"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/rlogin"
	"soldoor/door/internal/store"
)

// RealmByName returns the realm of an RLogin caller whose BBS was let in by one or more host
// names. It is the first name under which they have a record, or else the first.
//
// That name, if it has no players yet, takes over those of the caller's address, whose number
// is returned: the sysop has put the one in place of the other. Later it takes none, since a
// home line may be given an address that was another BBS's.
func (s *Service) RealmByName(caller line.Caller, names []string) (realm string, adopted int, err error) {
	address, tag := rlogin.SplitRealm(caller.Realm)
	if adopted, err = s.adopt(rlogin.Realm(address), rlogin.Realm(names[0])); err != nil {
		return "", 0, err
	}
	first := rlogin.Realm(names[0]) + tag
	if len(names) == 1 {
		return first, adopted, nil
	}
	user, err := s.userOf(caller)
	if err != nil {
		return "", adopted, err
	}
	for _, name := range names {
		caller.Realm = rlogin.Realm(name) + tag
		user.Realm = caller.Realm
		if _, err := s.find(caller, user); !errors.Is(err, store.ErrNotFound) {
			return caller.Realm, adopted, err
		}
	}
	return first, adopted, nil
}

func (s *Service) adopt(from, to string) (int, error) {
	if settled, err := s.store.HostUsers.RealmHasPlayers(to); settled || err != nil {
		return 0, err
	}
	if found, err := s.store.HostUsers.RealmHasPlayers(from); !found {
		return 0, err
	}
	move, err := s.store.HostUsers.MoveRealm(from, to)
	return move.Moved, err
}
