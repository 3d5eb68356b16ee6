package league_test

import (
	"errors"
	"fmt"
	"testing"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
)

func TestAResetLeavesTheLeagueAsItWas(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	hub.winDaily("Bob", 0)
	games := member.playClassic("Ada", 1)
	syncAll(hub, member)
	member.winDaily("Ada", 1) // which the hub has yet to hear of

	hub.must("scores", "reset", "--yes")
	member.must("scores", "reset", "--yes")
	games = append(games, member.playClassic("Ada", 1)...)
	syncAll(member, hub)
	for _, b := range []*bbs{hub, member} {
		b.wantDaily("Bob (The Attic)", "Ada (Byte Cellar)")
		b.wantClassic(games...)
	}
	member.onNode(func(n node) {
		if _, err := n.player("Ada").Open(t.Context(), game.Daily); !errors.Is(err, play.ErrDailyDone) {
			t.Errorf("a second go at the Daily gets %v", err)
		}
	})

	// The sysop can still take an earlier game out of the league.
	member.must("scores", "remove", fmt.Sprint(games[0].ID))
	syncAll(member)
	member.wantClassic(games[1])
}
