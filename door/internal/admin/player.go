package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"soldoor/door/internal/account"
	"soldoor/door/internal/clean"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// mostGranted keeps a slip of the finger from becoming a lifetime's supply.
const mostGranted = 10_000

// A PlayerFile is a player as the sysop looks after them. It is for one goroutine at a time.
type PlayerFile struct {
	admin *Admin
	store.Profile
	IsSysop bool
	ways    []store.Identity // their own, and those of players merged into them
}

// players returns them all, oldest first.
func (a *Admin) players() (players []*PlayerFile, err error) {
	stored, err := a.Store.Players.All()
	if err != nil {
		return nil, err
	}
	return a.filesOf(stored...)
}

func (a *Admin) filesOf(stored ...store.Profile) (players []*PlayerFile, err error) {
	sysops, err := a.Store.Sysops.All()
	if err != nil {
		return nil, err
	}
	merged, err := a.Store.Players.MergedLogins()
	for _, who := range stored {
		players = append(players, &PlayerFile{
			admin:   a,
			Profile: who,
			IsSysop: slices.Contains(sysops, who.ID),
			ways:    append([]store.Identity{who.Identity}, merged[who.ID]...),
		})
	}
	return players, err
}

// Player finds a player by name, in any case, or by number. "#12" is always a number.
// If several fit, the error lists them.
func (a *Admin) Player(nameOrNumber string) (*PlayerFile, error) {
	players, err := a.players()
	if err != nil {
		return nil, err
	}
	called, err := a.Accounts.Called(nameOrNumber)
	if err != nil {
		return nil, err
	}
	digits, marked := strings.CutPrefix(nameOrNumber, "#")
	number, err := strconv.ParseInt(digits, 10, 64)
	isNumber := err == nil
	mayBeName := !isNumber || !marked
	var found *PlayerFile
	var candidates []string
	for _, who := range players {
		if isNumber && who.ID == game.PlayerID(number) || mayBeName && called(who.Profile) {
			found = who
			candidates = append(candidates, found.String())
		}
	}
	switch len(candidates) {
	case 0:
		const cure = `"soldoor players list" shows every name and number`
		return nil, fmt.Errorf("there is no player %q: %s", nameOrNumber, cure)
	case 1:
		return found, nil
	}
	return nil, fmt.Errorf(`%q could be %s: give the number, as in "#%d" with the quotes`,
		nameOrNumber, strings.Join(candidates, " or "), found.ID)
}

// String returns the name, the number and the way in, such as "Ace (#3, password)".
func (p *PlayerFile) String() string {
	return fmt.Sprintf("%s (#%d, %s)", p.Name, p.ID, p.WaysIn())
}

// WaysIn says who vouches for the player, such as "password and bbs user 7".
func (p *PlayerFile) WaysIn() string {
	var words []string
	for _, way := range p.ways {
		if w := wayIn(way); !slices.Contains(words, w) {
			words = append(words, w)
		}
	}
	return strings.Join(words, " and ")
}

// byEachWay returns the player once for each of their ways in.
func (p *PlayerFile) byEachWay() []store.Profile {
	players := make([]store.Profile, len(p.ways))
	for i, way := range p.ways {
		players[i] = p.Profile
		players[i].Identity = way
	}
	return players
}

// HasPassword reports whether any of the player's ways in has a password.
func (p *PlayerFile) HasPassword() bool {
	return slices.ContainsFunc(p.ways, func(way store.Identity) bool { return way.Realm == "" })
}

// wayIn says who vouches for a player.
func wayIn(who store.Identity) string {
	if who.Realm == "" {
		return "password"
	}
	if _, user, _ := strings.Cut(who.Login, "\t"); user != "" {
		return who.Realm + " user " + user
	}
	return who.Realm
}

// Grant adds free Classic games and hints to those that the player has.
func (p *PlayerFile) Grant(freeGames, hints int) error {
	if min(freeGames, hints) < 0 || max(freeGames, hints) < 1 || max(freeGames, hints) > mostGranted {
		return fmt.Errorf("that cannot be granted: give a number from 1 to %d", mostGranted)
	}
	_, err := p.admin.Store.Records.Change(p.ID, func(r *store.Record) error {
		r.FreeGames += freeGames
		r.Hints += hints
		return nil
	})
	return p.logged(err, fmt.Sprintf("granted %d free games and %d hints", freeGames, hints))
}

// Rename changes the name that is shown, and a password account's handle with it.
func (p *PlayerFile) Rename(name string) error {
	name, login := clean.Name(name), p.Login
	if p.Realm == "" {
		if err := account.CheckHandle(name); err != nil {
			return refused(fmt.Sprintf("%q cannot be a handle", name), err)
		}
		name = account.CleanHandle(name)
		login = account.Fold(name)
	} else if name == "" {
		return errors.New("the new name is empty: give one with a printable character")
	}
	if err := p.admin.Accounts.CheckNoLookAlike(name, p.ID); err != nil {
		return refused(fmt.Sprintf("%q cannot be their name", name), err)
	}
	// A name of the sysop's choosing settles the question of what to show.
	naming := store.NameAnswered
	if p.Naming == store.NamePublic {
		naming = store.NamePublic
	}
	err := p.admin.Store.Players.Rename(p.ID, name, naming, login)
	if errors.Is(err, store.ErrTaken) {
		return fmt.Errorf("another account has the handle %q: choose a different one", name)
	}
	if err := p.logged(err, "renamed to "+name); err != nil {
		return err
	}
	p.Name, p.Login = name, login
	return p.admin.republish()
}

// SetPassword replaces the password of a player who has one.
func (p *PlayerFile) SetPassword(ctx context.Context, password string) error {
	if !p.HasPassword() {
		return fmt.Errorf("%v has no password here: change it where they log in", p)
	}
	if err := account.CheckPassword(password); err != nil {
		return refused("the password was not changed", err)
	}
	if err := p.logged(p.admin.Accounts.SetPassword(ctx, p.ID, password), "new password"); err != nil {
		return err
	}
	return p.admin.endCalls(p.ID, account.PasswordChanged)
}

// SetBanned shuts the player out and takes them off the boards, or undoes both.
func (p *PlayerFile) SetBanned(banned bool) error {
	change := "unbanned"
	if banned {
		change = "banned"
	}
	if err := p.logged(p.admin.Store.Players.SetBanned(p.ID, banned), change); err != nil {
		return err
	}
	p.Banned = banned
	if !banned {
		return p.admin.republish()
	}
	return cmp.Or(p.endCallsOfUser(), p.admin.republish())
}

// endCallsOfUser also ends those that the player's user number has under another alias.
func (p *PlayerFile) endCallsOfUser() error {
	err := p.admin.endCalls(p.ID, accountClosed)
	for _, way := range p.byEachWay() {
		aliases, fault := p.admin.Accounts.Aliases(way)
		err = cmp.Or(err, fault)
		for _, other := range aliases {
			err = cmp.Or(err, p.admin.endCalls(other.ID, accountClosed))
		}
	}
	return err
}

// SetSysop gives the player the sysop's menu, or takes it away.
func (p *PlayerFile) SetSysop(isSysop bool) error {
	change := "sysop's menu taken away"
	if isSysop {
		change = "sysop's menu given"
	}
	if isSysop && p.Banned {
		return fmt.Errorf("%v is banned: unban them first", p)
	}
	if err := p.logged(p.admin.Store.Sysops.Set(p.ID, isSysop), change); err != nil || isSysop || !p.IsSysop {
		return err
	}
	// Only the right has let them stay in a closed game.
	closed, err := p.admin.Store.Installation.ClosingWords()
	if closed == "" {
		return err
	}
	return p.admin.endCalls(p.ID, closed)
}

// Delete removes the player for good, with their games and results.
func (p *PlayerFile) Delete() error {
	if err := p.logged(p.admin.Store.Players.Delete(p.ID), "deleted"); err != nil {
		return err
	}
	return cmp.Or(p.admin.endCalls(p.ID, accountClosed), p.admin.republish())
}

// logged records a change, unless err says that it was not made.
func (p *PlayerFile) logged(err error, change string) error {
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("%v has just been deleted", p)
	}
	if err == nil {
		p.admin.Log.Info("sysop changed a player", "player", p.String(), "change", change)
	}
	return err
}

// refused makes one sentence of what failed and a refusal worded for a caller.
func refused(what string, refusal error) error {
	why := strings.TrimSuffix(refusal.Error(), ".")
	return fmt.Errorf("%s: %s%s", what, strings.ToLower(why[:1]), why[1:])
}
