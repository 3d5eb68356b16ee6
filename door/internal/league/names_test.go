package league_test

import (
	"log/slog"
	"net/netip"
	"testing"

	"soldoor/door/internal/account"
	"soldoor/door/internal/line"
)

func TestALeagueHearsOnlyTheNameThatAPlayerChose(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	caller := line.Caller{
		Realm: "bbs", Name: "Pat Example", User: "7", Privacy: line.MayBePrivate, UniqueNames: true,
	}
	call := func(then func(node, *account.Service, account.Profile)) {
		member.onNode(func(n node) {
			accounts := account.New(n.db, n.Now)
			who, err := accounts.Vouched(caller)
			must(n, err)
			then(n, accounts, who)
		})
		syncAll(member, hub)
	}
	call(func(n node, _ *account.Service, who account.Profile) {
		p, err := n.games.Player(who, netip.Addr{}, slog.New(slog.DiscardHandler))
		must(n, err)
		n.winDaily(p, 0)
	})
	hub.wantDaily("Caller 1 (Byte Cellar)")

	call(func(n node, accounts *account.Service, who account.Profile) {
		_, err := accounts.ChooseName(who.ID, caller, "Zed", account.Rules{})
		must(n, err)
	})
	hub.wantDaily("Zed (Byte Cellar)")

	caller.User = "6" // after a pack
	call(func(node, *account.Service, account.Profile) {})
	hub.wantDaily("Zed (Byte Cellar)")
}
