package admin

import (
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/line/rlogin"
	"soldoor/door/internal/store"
	"soldoor/door/internal/testbuild"
)

// missedFor is how long after their last call a BBS's players are worth a warning.
const missedFor = 30 * 24 * time.Hour

// isListed reports whether a BBS's callers can come in under an address or a name.
func isListed(cfg config.RLogin, bbs string) bool {
	address, _ := netip.ParseAddr(bbs) // a name is in no network
	return line.Within(cfg.Networks(), address.WithZone("")) || slices.Contains(cfg.Names(), bbs)
}

// checkRLogin looks up the host names in rlogin.allow, and finds players whom the list has left behind.
func (c *Checkup) checkRLogin(realms []store.RLoginRealm, now time.Time) {
	cfg := c.Config.RLogin
	quiet := slog.New(slog.DiscardHandler)
	answers := rlogin.NewDirectory(cfg.Names(), testbuild.Resolver(), time.Now, quiet).Answers()
	for i, answer := range answers {
		c.checkName(answer, answers[:i])
	}
	for _, realm := range realms {
		bbs, _ := rlogin.SplitRealm(realm.Realm)
		isMissed := len(cfg.Allow) > 0 && now.Sub(realm.Seen) < missedFor && !isListed(cfg, bbs)
		if isMissed && !willBeAdopted(bbs, answers, realms) {
			c.warn(fmt.Sprintf("%s came by RLogin from %s, which rlogin.allow no longer has; "+
				`if that BBS has a new address or name, run "soldoor players move %[2]s NEW"`,
				game.Plural(realm.Players, "player", "players"), bbs))
		}
	}
}

func (c *Checkup) checkName(answer rlogin.Answer, earlier []rlogin.Answer) {
	if answer.Fault != "" {
		c.warn(fmt.Sprintf("rlogin.allow has %s, which cannot be looked up (%s), so its calls are refused; "+
			"check the spelling, and this machine's DNS", answer.Name, answer.Fault))
	}
	for _, address := range answer.Addresses {
		if line.Within(c.Config.RLogin.Networks(), address) {
			c.warn(fmt.Sprintf("rlogin.allow has both %s and its address %s, so its players are known by the address; "+
				"take that off the list, and they will keep their records when it changes", answer.Name, address))
			return
		}
		if other, shared := firstAt(earlier, address); shared {
			c.warn(fmt.Sprintf("%s and %s in rlogin.allow are both at %s, so their callers cannot be told apart; "+
				"list only one, and have each BBS there send its own [TAG]", other, answer.Name, address))
			return
		}
	}
}

func firstAt(answers []rlogin.Answer, address netip.Addr) (name string, found bool) {
	for _, answer := range answers {
		if slices.Contains(answer.Addresses, address) {
			return answer.Name, true
		}
	}
	return "", false
}

// willBeAdopted reports whether a name with no players of its own is at a BBS's address.
func willBeAdopted(bbs string, answers []rlogin.Answer, realms []store.RLoginRealm) bool {
	address, _ := netip.ParseAddr(bbs) // no name is at a name
	name, found := firstAt(answers, address)
	isItsOwn := func(r store.RLoginRealm) bool { return r.Realm == rlogin.Realm(name) }
	return found && !slices.ContainsFunc(realms, isItsOwn)
}

// A PlayersMove is of an RLogin BBS's players to its new address or name.
type PlayersMove struct {
	From, To string
	store.RealmMove
}

// MovePlayers gives the players of an RLogin BBS its new address or host name. If that has
// players of its own, from whom they could not be parted again, it first calls confirm.
func (a *Admin) MovePlayers(from, to string, confirm func(PlayersMove) error) (move PlayersMove, err error) {
	if move.From, err = readBBS(from); err != nil {
		return PlayersMove{}, err
	}
	if move.To, err = readBBS(to); err != nil {
		return PlayersMove{}, err
	}
	if err := a.checkMove(move, confirm); err != nil {
		return PlayersMove{}, err
	}
	if move.RealmMove, err = a.Store.HostUsers.MoveRealm(rlogin.Realm(move.From), rlogin.Realm(move.To)); err != nil {
		return PlayersMove{}, err
	}
	a.Log.Info("sysop moved an RLogin BBS's players", "from", move.From, "to", move.To, "players", move.Moved)
	return move, nil
}

func (a *Admin) checkMove(move PlayersMove, confirm func(PlayersMove) error) error {
	found, err := a.Store.HostUsers.RealmHasPlayers(rlogin.Realm(move.From))
	switch {
	case err != nil:
		return err
	case !found:
		return fmt.Errorf(`nobody has come by RLogin from %s: "soldoor players list" shows where each is from`,
			move.From)
	case move.From == move.To:
		return fmt.Errorf("they are at %s already: give the BBS's new address or name", move.To)
	case !isListed(a.Settings.Config().RLogin, move.To):
		return fmt.Errorf("%s is not in rlogin.allow, so nobody could call from there: add it first", move.To)
	}
	if mixes, err := a.Store.HostUsers.RealmHasPlayers(rlogin.Realm(move.To)); !mixes {
		return err
	}
	return confirm(move)
}

// readBBS spells one address or host name as a realm has it.
func readBBS(typed string) (string, error) {
	peer, err := config.ParsePeer(typed)
	switch {
	case err == nil && peer.Name != "":
		return peer.Name, nil
	case err == nil && peer.Network.IsSingleIP():
		return peer.Network.Addr().String(), nil
	}
	return "", fmt.Errorf("%q is not one address or host name: give one such as 192.0.2.7 or bbs.example.org", typed)
}
