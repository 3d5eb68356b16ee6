package admin

import (
	"cmp"
	"fmt"
	"slices"

	"soldoor/door/internal/account"
	"soldoor/door/internal/clean"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// LongestLine keeps a notice to about two rows of 80 columns, since it may lie over cards.
const LongestLine = 120

// DefaultClosing is what callers are told if the sysop gives no words.
const DefaultClosing = "The game is closed for now. Please call again later."

const (
	accountClosed = string(account.ErrBanned)
	kicked        = "The sysop has ended this call."
)

// A Call is one caller's, on any node.
type Call = store.Call

// Callers is who is on.
type Callers struct {
	Calls  []Call
	Closed string // the words that turn callers away, if any do
}

// ClosedWarning reminds the sysop that callers are being turned away.
func ClosedWarning(words string) string {
	return `the game is closed until "soldoor open", and callers are told: ` + words
}

// Who reads the calls of every process.
func (a *Admin) Who() (c Callers, err error) {
	if c.Calls, err = a.Store.Presence.Calls(); err != nil {
		return c, err
	}
	c.Closed, err = a.Store.Installation.ClosingWords()
	return c, err
}

// postToAll returns how many calls are on to get the notice.
func (a *Admin) postToAll(kind store.NoticeKind, text, logged string) (int, error) {
	calls, err := a.Store.Presence.Calls()
	if err != nil {
		return 0, err
	}
	if _, err := a.Store.Notices.Post(store.Notice{Kind: kind, Text: text}); err != nil {
		return 0, err
	}
	a.Log.Info(logged, "text", text, "calls", len(calls))
	return len(calls), nil
}

// Say puts a line on every caller's screen.
func (a *Admin) Say(text string) (calls int, err error) {
	if text, err = clean.Argument(text, LongestLine); err != nil {
		return 0, err
	}
	return a.postToAll(store.NoticeLine, "Sysop: "+text, "sysop spoke")
}

// Close turns new callers away, and ends the calls under way after a warning.
func (a *Admin) Close(text string) (calls int, err error) {
	if text, err = clean.Argument(cmp.Or(text, DefaultClosing), LongestLine); err != nil {
		return 0, err
	}
	return a.postToAll(store.NoticeClose, text, "sysop closed the game")
}

// Open undoes Close.
func (a *Admin) Open() error {
	_, err := a.postToAll(store.NoticeOpen, "", "sysop opened the game")
	return err
}

// Kick ends the calls of a player, of the guests, or from an address.
func (a *Admin) Kick(whom string) (ended int, err error) {
	calls, err := a.Store.Presence.Calls()
	if err != nil {
		return 0, err
	}
	// Guests and those who have yet to sign in have no record to be found by.
	meant := func(c store.Call) bool {
		byAddress := whom != "" && c.Address == whom
		byName := c.Player == 0 && c.Name != "" && account.SameName(c.Name, whom)
		return byAddress || byName
	}
	if !slices.ContainsFunc(calls, meant) {
		p, err := a.Player(whom)
		if err != nil {
			return 0, err
		}
		whom = p.String()
		meant = func(c store.Call) bool { return c.Player == p.ID }
	}
	for _, c := range calls {
		if !meant(c) {
			continue
		}
		if err := a.kick(c); err != nil {
			return ended, err
		}
		ended++
	}
	if ended == 0 {
		return 0, fmt.Errorf("%s is not on: %q shows who is", whom, "soldoor who")
	}
	a.Log.Info("sysop ended calls", "player", whom, "calls", ended)
	return ended, nil
}

// KickCall ends one call.
func (a *Admin) KickCall(c Call) error {
	if err := a.kick(c); err != nil {
		return err
	}
	a.Log.Info("sysop ended a call", "player", c.Name, "address", c.Address)
	return nil
}

func (a *Admin) kick(c Call) error {
	_, err := a.Store.Notices.Post(store.Notice{Kind: store.NoticeEnd, Call: c.ID, Text: kicked})
	return err
}

// endCalls follows a change to a player that their calls must not outlast.
func (a *Admin) endCalls(player game.PlayerID, words string) error {
	if _, err := a.Store.Notices.Post(store.Notice{Kind: store.NoticeEnd, Player: player, Text: words}); err != nil {
		return fmt.Errorf("the change is saved, but the player's calls were not ended: %w", err)
	}
	return nil
}
