package wire

import (
	"strings"
	"testing"
)

func TestAnInvitationQuotedInAReply(t *testing.T) {
	want := Invitation{Address: "bbs.example.org:2324", Fingerprint: Fingerprint(nil), Secret: strings.Repeat("A", 26)}
	word := want.String()
	if got, err := ParseInvitation("> " + word[:60] + "\r\n> " + word[60:] + "\r\n"); got != want {
		t.Errorf("it reads as %+v (%v)", got, err)
	}
}
