package wire

import (
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// An Invitation is all that a BBS needs in order to join.
type Invitation struct{ Address, Fingerprint, Secret string }

// hostAndPort counts no lengths, which would cost every door a millisecond to compile.
const hostAndPort = `(?:[A-Za-z0-9._-]+|\[[0-9A-Fa-f:.]+\]):([0-9]{1,5})`

var (
	addressForm    = regexp.MustCompile(`^` + hostAndPort + `$`)
	invitationForm = regexp.MustCompile(`^soldoor://(` + hostAndPort + `)/([A-Z2-7]{52})/([A-Z2-7]{26})$`)
)

// CheckAddress returns an error unless members could call this host and port.
func CheckAddress(address string) error {
	if !isCallable(address) {
		return fmt.Errorf("%q is not an address that other BBSes can call: "+
			"give this machine's public name and a free port, such as bbs.example.org:2324", address)
	}
	return nil
}

func isCallable(address string) bool {
	parts := addressForm.FindStringSubmatch(address)
	if parts == nil || strings.HasPrefix(address, "0.0.0.0:") || strings.HasPrefix(address, "[::]:") {
		return false
	}
	port, err := strconv.ParseUint(parts[1], 10, 16)
	return err == nil && port > 0
}

// String returns the invitation as one word.
func (i Invitation) String() string {
	return "soldoor://" + i.Address + "/" + i.Fingerprint + "/" + i.Secret
}

// ParseInvitation reads one as mail leaves it: broken over lines, or in quotes or
// brackets. Its error never quotes the text, which holds a secret.
func ParseInvitation(text string) (Invitation, error) {
	const around = "\"'`<>“”‘’.,\uFEFF"
	word := strings.Join(strings.Fields(text), "")
	word = strings.ReplaceAll(word, ">", "") // a reply puts > before each line
	parts := invitationForm.FindStringSubmatch(strings.Trim(word, around))
	if parts == nil {
		return Invitation{}, errors.New(`that is not a whole invitation: ` +
			`it is one long word that begins with "soldoor://", ` +
			`and the hub's sysop gets it from "soldoor league invite"`)
	}
	return Invitation{Address: parts[1], Fingerprint: parts[3], Secret: parts[4]}, nil
}

// Fingerprint returns that of a certificate in DER.
func Fingerprint(certificate []byte) string {
	sum := sha256.Sum256(certificate)
	return base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(sum[:])
}

// A Pass is how a member signs in. The first key to come with an invitation's secret
// takes it, which is how an invitation is used once.
type Pass struct{ Secret, Key string }

// String returns the pass as an Authorization header has it.
func (p Pass) String() string { return "Bearer " + p.Secret + "." + p.Key }

// ParsePass reads what String returns.
func ParsePass(header string) Pass {
	secret, key, _ := strings.Cut(strings.TrimPrefix(header, "Bearer "), ".")
	return Pass{Secret: secret, Key: key}
}
