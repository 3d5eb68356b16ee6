package hub

import (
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

// find returns the BBS with a name, in any case, and all the others.
func (h *Hub) find(name string) (found store.HubBBS, all []store.HubBBS, err error) {
	all, err = h.store.Hub.BBSes()
	i := slices.IndexFunc(all, func(b store.HubBBS) bool { return strings.EqualFold(b.Name, name) })
	if i >= 0 {
		found = all[i]
	}
	if found.State == game.BBSHub {
		err = fmt.Errorf("%s is this BBS, the hub: name another", found.Name)
	}
	return found, all, err
}

// Invite returns an invitation to the hub at an address. It replaces any earlier one
// to that BBS, which may be a member already.
func (h *Hub) Invite(name, address string) (_ wire.Invitation, isMember bool, err error) {
	known, all, err := h.find(name)
	if err != nil {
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
	found, _, err := h.find(name)
	if err != nil {
		return "", err
	}
	if found.ID == 0 {
		return "", fmt.Errorf(`the league has no BBS named %q: "soldoor league status" lists them`, name)
	}
	return found.Name, h.store.Hub.Dismiss(found.ID, game.BBSRemoved)
}
