package wire

import (
	"strings"
	"testing"
)

// FuzzInvitation wants one that is accepted to read the same when it is printed, and no error to quote the text.
func FuzzInvitation(f *testing.F) {
	whole := Invitation{Address: "bbs.example.org:2324", Fingerprint: Fingerprint(nil), Secret: strings.Repeat("A", 26)}
	text := whole.String()
	f.Add(text)
	f.Add("> <" + text[:40] + "\r\n> " + text[40:] + ">.")
	f.Add(strings.Replace(text, "bbs.example.org", "[2001:db8::1]", 1))
	_, refusal := ParseInvitation("")
	f.Fuzz(func(t *testing.T, text string) {
		read, err := ParseInvitation(text)
		if err != nil {
			if err.Error() != refusal.Error() {
				t.Fatalf("the error depends on the text: %v", err)
			}
			return
		}
		if again, err := ParseInvitation(read.String()); err != nil || again != read {
			t.Fatalf("%+v reads again as %+v (%v)", read, again, err)
		}
	})
}
