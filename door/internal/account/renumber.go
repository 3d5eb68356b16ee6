package account

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"soldoor/door/internal/store"
)

// A hostUser is what a host says of a caller, in the form in which records are compared with it.
//
// Neither the name nor the number is theirs alone. Some hosts let two users share a name, and some
// pack their user file, which moves everyone after a deleted user down to a lower number.
type hostUser struct {
	store.Identity
	spelling    string // of the name
	realName    string // a digest; "" if the host gives none beside the name
	hasAlias    bool   // the name is not the real name, which is then a second thing to know them by
	uniqueNames bool
}

func userWith(who Profile) hostUser { return hostUser{Identity: who.Identity, realName: who.RealName} }

func (u hostUser) hasRealNameOf(who Profile) bool {
	return u.realName != "" && u.realName == who.RealName
}

func (u hostUser) lacksRealNameOf(who Profile) bool {
	return u.realName != "" && who.RealName != "" && u.realName != who.RealName
}

// numberOf is 0 for a user who has none, or whose host uses words.
func numberOf(id store.Identity) int {
	number, _ := strconv.Atoi(id.User())
	return number
}

// findUser returns a user's record, which it brings to their present number, or store.ErrNotFound.
func (s *Service) findUser(user hostUser) (Profile, error) {
	if numberOf(user.Identity) <= 0 {
		return s.store.Players.Find(user.Identity)
	}
	who, err := s.store.Players.Find(user.Identity)
	if errors.Is(err, store.ErrNotFound) {
		who, err = s.followMove(user)
	}
	if err != nil {
		return Profile{}, err
	}
	if !user.lacksRealNameOf(who) {
		return s.replaceDuplicates(user, who)
	}
	// A namesake may have moved down to this number, before its last holder has called.
	above, err := s.namesakesAbove(user)
	if len(above) > 0 && user.hasRealNameOf(above[0]) {
		return above[0], nil
	}
	return who, err
}

// namesakesAbove returns the records that a pack could have taken a user from, the likeliest first.
func (s *Service) namesakesAbove(user hostUser) ([]Profile, error) {
	if numberOf(user.Identity) <= 0 {
		return nil, nil
	}
	namesakes, err := s.store.HostUsers.Namesakes(user.Identity)
	namesakes = slices.DeleteFunc(namesakes, func(other Profile) bool {
		return numberOf(other.Identity) < numberOf(user.Identity) || user.lacksRealNameOf(other)
	})
	slices.SortFunc(namesakes, func(a, b Profile) int {
		// Each has the user's real name or none, which sorts first.
		return cmp.Or(cmp.Compare(b.RealName, a.RealName), cmp.Compare(numberOf(a.Identity), numberOf(b.Identity)))
	})
	return namesakes, err
}

// followMove looks for the record of a user who has none under their present number.
func (s *Service) followMove(user hostUser) (Profile, error) {
	above, err := s.namesakesAbove(user)
	if err != nil {
		return Profile{}, err
	}
	if len(above) == 0 {
		return s.undoMove(user)
	}
	earlier := above[0]
	packed, err := s.wasPacked(user, earlier)
	if err != nil {
		return Profile{}, err
	}
	if packed {
		if err := s.store.HostUsers.NotePack(user.Identity, s.now()); err != nil {
			return Profile{}, err
		}
		return s.move(earlier, user, "")
	}
	likely, err := s.likelyMoved(user, earlier)
	if err != nil {
		return Profile{}, err
	}
	if likely {
		return s.move(earlier, user, earlier.User())
	}
	return s.undoMove(user)
}

// wasPacked reports whether there are signs that numbers have moved since a record's last call.
func (s *Service) wasPacked(user hostUser, earlier Profile) (bool, error) {
	packed, err := s.store.HostUsers.Packed()
	if err != nil {
		return false, err
	}
	if user.uniqueNames || !packed.Before(earlier.Seen) {
		return true, nil
	}
	predecessors, err := s.store.HostUsers.SameUser(user.Identity)
	if err != nil {
		return false, err
	}
	for _, other := range predecessors {
		newAlias := user.hasRealNameOf(other) && !user.hasRealNameOf(earlier)
		if other.HostName() != user.HostName() && other.ID != earlier.ID && !newAlias {
			return true, nil
		}
	}
	successors, err := s.store.HostUsers.SameUser(earlier.Identity)
	return slices.ContainsFunc(successors, func(other Profile) bool {
		newAlias := userWith(earlier).hasRealNameOf(other)
		return other.ID > earlier.ID && !other.Seen.Before(earlier.Seen) && !newAlias
	}), err
}

// likelyMoved decides where nothing shows a pack. A ban gets the benefit of the doubt.
func (s *Service) likelyMoved(user hostUser, earlier Profile) (bool, error) {
	respelt := earlier.Name != user.spelling && SameName(earlier.Name, user.spelling)
	samePerson := user.hasAlias && user.hasRealNameOf(earlier) && !respelt
	if earlier.MovedFrom == user.User() || !samePerson && !earlier.Banned {
		return false, nil
	}
	calls, err := s.store.Presence.Calls()
	isOn := slices.ContainsFunc(calls, func(c store.Call) bool { return c.Player == earlier.ID })
	return !isOn, err
}

// undoMove gives a record back to the number that likelyMoved took it from, which has called again.
func (s *Service) undoMove(user hostUser) (Profile, error) {
	namesakes, err := s.store.HostUsers.Namesakes(user.Identity)
	if err != nil {
		return Profile{}, err
	}
	for _, other := range namesakes {
		movedDown := other.MovedFrom == user.User() && numberOf(other.Identity) < numberOf(user.Identity)
		if movedDown && !user.lacksRealNameOf(other) {
			return s.move(other, user, other.User())
		}
	}
	return Profile{}, store.ErrNotFound
}

func (s *Service) move(who Profile, to hostUser, movedFrom string) (Profile, error) {
	if err := s.store.HostUsers.Renumber(who, to.User(), movedFrom); err != nil {
		return Profile{}, err
	}
	return s.store.Players.Find(to.Identity)
}

// originalOf returns the record that a player had before a pack that went unnoticed, or store.ErrNotFound.
func (s *Service) originalOf(user hostUser, who Profile) (Profile, error) {
	above, err := s.namesakesAbove(user)
	if err != nil {
		return Profile{}, err
	}
	for _, earlier := range above {
		if earlier.ID >= who.ID || earlier.Seen.After(who.Joined) {
			continue // the two have called side by side
		}
		if packed, err := s.wasPacked(user, earlier); packed || err != nil {
			return earlier, err
		}
	}
	return Profile{}, store.ErrNotFound
}

// replaceDuplicates goes back from an unused record to the original. One that has been played on
// is for the sysop to merge.
func (s *Service) replaceDuplicates(user hostUser, who Profile) (Profile, error) {
	for {
		original, err := s.originalOf(user, who)
		if errors.Is(err, store.ErrNotFound) {
			return who, nil
		} else if err != nil {
			return Profile{}, err
		}
		if err := s.store.HostUsers.NotePack(user.Identity, who.Joined); err != nil {
			return Profile{}, err
		}
		if err := s.store.HostUsers.ReplaceUnused(who, original); errors.Is(err, store.ErrTaken) {
			return who, nil
		} else if err != nil {
			return Profile{}, err
		}
		if who, err = s.store.Players.Find(user.Identity); err != nil {
			return Profile{}, err
		}
	}
}

// confirm keeps what a call has shown of a player.
func (s *Service) confirm(who Profile, user hostUser) error {
	if who.Banned && user.User() != "" {
		// The call will be refused, but it shows that the number is still theirs after any pack.
		if err := s.store.Players.MarkSeen(who.ID, s.now()); err != nil {
			return err
		}
	}
	if err := s.dismissIfInDoubt(who, user); err != nil {
		return err
	}
	realName := cmp.Or(user.realName, who.RealName)
	if realName == who.RealName && !who.LostNumber {
		return nil
	}
	return s.store.HostUsers.Confirm(who.ID, realName)
}
