//go:build unix

package e2e

import (
	"fmt"
	"testing"

	"soldoor/door/internal/doortest"
)

// The user before them never opened the door, so nothing but the host's name shows that it was a pack.
func TestAMysticUserKeepsTheirGameThroughAPack(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, settings, alias string }{
		{"an alias", "", "Ace"},
		{"a BBS without aliases", "", "Pat Example"},
		{"a door of real names", "door.name = 'real'", "Ace"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			b := doortest.NewInstallation(t, c.settings)
			callAs := func(user int) *doorNode {
				const door32 = "2\n0\n38400\nMystic 1.10 A38\n%d\nPat Example\n%s\n10\n60\n1\n1\n"
				drop := b.WriteFile("temp1/door32.sys", fmt.Sprintf(door32, user, c.alias))
				return enterWith(t, b, drop, doortest.CP437())
			}
			before := callAs(3)
			before.Do("C", "Pass 1")
			before.leave()
			callAs(2).WaitFor("Resume")
		})
	}
}
