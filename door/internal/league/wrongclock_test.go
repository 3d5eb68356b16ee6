package league_test

import (
	"testing"
	"time"
)

func TestAWrongClockThatHubAndMemberShareErasesNothing(t *testing.T) {
	const year = 365 * 24 * time.Hour
	for name, off := range map[string]time.Duration{"ahead": year, "behind": -year} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			hub, member := newLeague(t)
			member.winDaily("Ada", 0)
			syncAll(member)
			member.winDaily("Bob", 1)
			hub.winDaily("Hal", 2)

			hub.Advance(off)
			syncAll(member, hub)
			hub.Advance(-off)

			member.winDaily("Cy", 3)
			syncAll(member, hub)
			for _, b := range []*bbs{hub, member} {
				b.wantDaily("Ada (Byte Cellar)", "Bob (Byte Cellar)", "Hal (The Attic)", "Cy (Byte Cellar)")
			}
		})
	}
}
