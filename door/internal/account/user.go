package account

import (
	"fmt"

	"soldoor/door/internal/store"
)

// refuseBannedUser makes a ban outlast a change of alias.
func (s *Service) refuseBannedUser(id store.Identity) error {
	banned, err := s.store.BannedUser(id)
	if len(banned) == 0 {
		return err
	}
	return fmt.Errorf("%w The ban on %s (#%d) holds for %s user %s", ErrBanned, banned[0].Name, banned[0].ID, id.Realm, id.User())
}

// MergeAdvice has words for the sysop if a new player's user number is known
// under another name. Only the sysop can tell a new alias from a reused number.
func (s *Service) MergeAdvice(who Player) string {
	if !who.New {
		return ""
	}
	same, _ := s.store.SameUser(who.Identity) // the list of players has the same advice
	for _, earlier := range same {
		if earlier.ID != who.ID {
			return AdviseMerge(earlier, who)
		}
	}
	return ""
}

// AdviseMerge words that advice, for two players with one user number.
func AdviseMerge(earlier, later Player) string {
	return fmt.Sprintf(`%s (#%d) has the user number of %s (#%d). If they are one person: soldoor players merge '#%[4]d' '#%[2]d'`,
		later.Name, later.ID, earlier.Name, earlier.ID)
}
