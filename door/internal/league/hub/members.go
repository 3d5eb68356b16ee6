package hub

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"crypto/x509/pkix"
	"fmt"
	"slices"
	"strings"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/store"
)

func digest(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:]
}

// NewSecrets makes those of a new league. Members know its certificate by the
// fingerprint alone, so it names no host and never runs out.
func NewSecrets() (store.HubSecrets, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return store.HubSecrets{}, err
	}
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "soldoor league"},
		NotBefore: time.Unix(0, 0),
		NotAfter:  time.Date(9999, time.December, 31, 23, 59, 59, 0, time.UTC),
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	return store.HubSecrets{Seed: []byte(rand.Text()), Certificate: certificate, PrivateKey: private}, err
}

// named returns the BBS with a name, in any case. It has no ID if there is none.
func named(all []store.HubBBS, name string) store.HubBBS {
	if i := slices.IndexFunc(all, func(b store.HubBBS) bool { return strings.EqualFold(b.Name, name) }); i >= 0 {
		return all[i]
	}
	return store.HubBBS{}
}

// find is named for a BBS that must be there.
func (h *Hub) find(name string) (store.HubBBS, error) {
	all, err := h.store.Hub.BBSes()
	found := named(all, name)
	if err == nil && found.ID == 0 {
		err = fmt.Errorf(`the league has no BBS named %q: "soldoor league status" lists them`, name)
	}
	return found, err
}

func refuseOwn(bbs store.HubBBS) error {
	if bbs.State == game.BBSHub {
		return fmt.Errorf("%s is this BBS, the hub: name another", bbs.Name)
	}
	return nil
}

// Invite returns an invitation to the hub at an address. It replaces any earlier one
// to that BBS, which may be a member already.
func (h *Hub) Invite(name, address string) (_ wire.Invitation, isMember bool, err error) {
	all, err := h.store.Hub.BBSes()
	known := named(all, name)
	if err := cmp.Or(err, refuseOwn(known)); err != nil {
		return wire.Invitation{}, false, err
	}
	if known.ID != 0 {
		name = known.Name
	}
	others := slices.DeleteFunc(all, func(b store.HubBBS) bool {
		holdsPlace := b.Plays() || b.State == game.BBSInvited
		return b.ID == known.ID || !holdsPlace
	})
	if len(others) >= wire.MostBBSes {
		err := fmt.Errorf("a league takes %d BBSes, invited ones too: remove one first", wire.MostBBSes)
		return wire.Invitation{}, false, err
	}
	secrets, err := h.store.Hub.Secrets()
	if err != nil {
		return wire.Invitation{}, false, err
	}
	invitation := wire.Invitation{
		Address:     address,
		Fingerprint: wire.Fingerprint(secrets.Certificate),
		Secret:      rand.Text(),
	}
	return invitation, known.State == game.BBSMember, h.store.Hub.Invite(name, digest(invitation.Secret))
}

// Remove takes a BBS out of the league and off its tables, and returns its name as the
// league spells it.
func (h *Hub) Remove(name string) (string, error) {
	found, err := h.find(name)
	if err := cmp.Or(err, refuseOwn(found)); err != nil {
		return "", err
	}
	return found.Name, h.store.Hub.Dismiss(found.ID, game.BBSRemoved)
}

// Rename gives a BBS, which may be the hub's own, a new name. It returns the old as the league spelt it.
func (h *Hub) Rename(bbs, name string) (string, error) {
	all, err := h.store.Hub.BBSes()
	if err != nil {
		return "", err
	}
	found, err := h.find(bbs)
	if err != nil {
		return "", err
	}
	if other := named(all, name); other.ID != 0 && other.ID != found.ID {
		return "", fmt.Errorf("the league has another BBS named %q: choose another name, or rename that one first",
			other.Name)
	}
	return found.Name, h.store.Hub.Rename(found.ID, name)
}
