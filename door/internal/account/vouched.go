package account

import (
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"strings"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

// Rounds of a digest. Only what may be a password is worth a guesser's time.
const (
	realNameRounds = 1
	passwordRounds = 50_000
)

// digestMark starts a digest, which is longer than any name.
const digestMark = "digest:"

// IsShared reports whether a host's name for a caller is that of one of its shared accounts.
func IsShared(name string, shared []string) bool {
	return slices.ContainsFunc(shared, func(guest string) bool { return SameName(guest, name) })
}

// AdmitShared returns ErrBanned if the sysop has banned a record that a shared account once had.
func (s *Service) AdmitShared(caller line.Caller) error {
	who, err := s.store.Players.Find(byVoucher(caller, caller.Name))
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil
	case who.Banned:
		return ErrBanned
	}
	return err
}

// Vouched returns the player that a host names, who is made on a first call.
func (s *Service) Vouched(caller line.Caller) (Profile, error) {
	if clean.Name(caller.Name) == "" {
		return Profile{}, errNoName
	}
	user, err := s.userOf(caller)
	if err != nil {
		return Profile{}, err
	}
	who, err := s.find(caller, user)
	isNew := errors.Is(err, store.ErrNotFound)
	if err == nil {
		err = s.confirm(who, user)
	}
	if err != nil && !isNew {
		return Profile{}, err
	}
	if err := s.refuseBannedUser(user); err != nil {
		return Profile{}, err
	}
	if isNew {
		if who, err = s.add(caller, user); err != nil {
			return Profile{}, err
		}
	}
	if who, err = s.showIfPublic(who, caller); err != nil {
		return Profile{}, err
	}
	return s.admit(who)
}

func byVoucher(caller line.Caller, name string) store.Identity {
	return store.HostIdentity(caller.Realm, Fold(clean.Name(name)), clean.Name(caller.User))
}

// userOf keeps only digests of what must not be stored.
func (s *Service) userOf(caller line.Caller) (user hostUser, err error) {
	user = hostUser{
		Identity:    byVoucher(caller, caller.Name),
		spelling:    clean.Name(caller.Name),
		hasAlias:    !SameName(caller.Name, caller.RealName),
		uniqueNames: caller.UniqueNames,
	}
	if caller.RealName != "" {
		if user.realName, err = s.digest(caller.RealName, realNameRounds); err != nil {
			return user, err
		}
	}
	if caller.Privacy == line.MayBePassword {
		var name string
		name, err = s.digest(caller.Name, passwordRounds)
		user.Identity = store.HostIdentity(caller.Realm, name, "")
	}
	return user, err
}

func (s *Service) digest(name string, rounds int) (string, error) {
	secret, err := s.store.Installation.Secret()
	if err != nil {
		return "", err
	}
	sum, err := pbkdf2.Key(sha256.New, Fold(clean.Name(name)), secret, rounds, sha256.Size)
	return digestMark + hex.EncodeToString(sum), err
}

// find returns a caller's record, or store.ErrNotFound.
func (s *Service) find(caller line.Caller, user hostUser) (Profile, error) {
	if clean.Name(caller.FormerName) != "" {
		who, err := s.store.Players.Find(byVoucher(caller, caller.FormerName))
		if !errors.Is(err, store.ErrNotFound) {
			return who, err
		}
	}
	who, err := s.findUser(user)
	if caller.Privacy != line.MayBePassword || !errors.Is(err, store.ErrNotFound) {
		return who, err
	}
	// Earlier releases kept the name in clear.
	if err := s.store.HostUsers.ChangeLogin(byVoucher(caller, caller.Name), user.Login); err != nil {
		return Profile{}, err
	}
	return s.store.Players.Find(user.Identity)
}

func (s *Service) add(caller line.Caller, user hostUser) (who Profile, err error) {
	if caller.Privacy == line.Public {
		who, err = s.store.Players.Add(user.Identity, clean.Name(caller.Name), "", s.now())
	} else {
		who, err = s.store.Players.AddUnnamed(user.Identity, s.now())
	}
	if errors.Is(err, store.ErrTaken) { // by their call on another node
		return s.store.Players.Find(user.Identity)
	} else if err != nil {
		return Profile{}, err
	}
	err = s.confirm(who, user)
	who.RealName = user.realName
	return who, err
}

// hidesHostName reports whether a player may be shown under another name than their host's.
func hidesHostName(who Profile) bool {
	return who.Realm != "" && (who.Naming == store.NameUnasked || who.Naming == store.NameAnswered)
}

// PrivateName returns, in small letters, the host's name for a player who is shown under another.
// It is for the sysop's eyes and never for the log. It is "" where only a digest is kept.
func PrivateName(who Profile) string {
	name := who.HostName()
	if !hidesHostName(who) || strings.HasPrefix(name, digestMark) || SameName(name, who.Name) {
		return ""
	}
	return name
}

// Called returns a test of whether a player has a name, in public or on their host.
func (s *Service) Called(name string) (func(Profile) bool, error) {
	digest, err := s.digest(name, passwordRounds)
	return func(who Profile) bool {
		onHost := who.HostName() == digest || SameName(who.HostName(), name)
		return SameName(who.Name, name) || hidesHostName(who) && onHost
	}, err
}
