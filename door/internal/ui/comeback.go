package ui

import (
	"crypto/rand"
	"errors"
	"slices"

	"soldoor/door/internal/account"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/events"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/signin"
	"soldoor/door/internal/ui/table"
)

// A Pass is a browser's token, and the sign-in that it stands for.
type Pass struct {
	Token           string // empty before the sign-in
	player          *play.Player
	passwordChanges int
}

// Unsaved is what would be lost with a call: a guest's record, or a practice game.
type Unsaved struct {
	guest *play.Player
	table *play.Table
}

func (u *UI) pass(token string) Pass {
	return Pass{Token: token, player: u.visit.Player, passwordChanges: u.visit.PasswordChanges}
}

// Ticket returns what a browser must keep to come back to this game.
func (u *UI) Ticket(p Pass) line.Ticket {
	ticket := line.Ticket{Token: p.Token}
	if t := u.visit.InPlay; t != nil && !t.IsPractice() && t.Outcome() == nil {
		ticket.Game = t.Mode().ID
	}
	return ticket
}

// Renew returns the pass for the caller as they are now signed in, which is p
// unless that or their password has changed.
func (u *UI) Renew(p Pass) Pass {
	v := &u.visit
	if p == u.pass(p.Token) {
		return p
	}
	if v.Player.IsGuest() {
		return u.pass(rand.Text())
	}
	token, err := v.Accounts.NewToken(v.Player.ID, v.Handle)
	if err != nil {
		v.LogFault(err)
		return u.pass("") // the call goes on without one
	}
	return u.pass(token)
}

// Revoke ends a pass.
func (u *UI) Revoke(p Pass) {
	if p.Token != "" && !p.player.IsGuest() {
		u.visit.LogFault(u.visit.Accounts.EndToken(p.Token))
	}
}

// Unsaved returns nil if all is in the database. It follows Close.
func (u *UI) Unsaved() *Unsaved {
	v := &u.visit
	switch {
	case v.Player == nil:
		return nil
	case v.Player.IsGuest():
		return &Unsaved{guest: v.Player, table: v.InPlay}
	case v.InPlay != nil && v.InPlay.IsPractice():
		return &Unsaved{table: v.InPlay}
	}
	return nil
}

// ComeBack signs in by a ticket, with what its last call left unsaved, and goes to
// the game that was on the table. It returns the zero Pass if it cannot.
func (u *UI) ComeBack(ticket line.Ticket, left Unsaved) Pass {
	v := &u.visit
	u.take(signInAgain(v, ticket.Token, left.guest))
	if v.Player == nil {
		return Pass{}
	}
	if left.table != nil && left.table.Outcome() == nil {
		u.take(table.Show(v, left.table))
	}
	for _, mode := range slices.Concat(v.Settings.Modes(), game.EventModes) {
		if v.InPlay == nil && mode.ID == ticket.Game && v.Player.HasSaved(mode) {
			u.take(takeUp(v, mode))
		}
	}
	return u.pass(ticket.Token)
}

func signInAgain(v *screen.Visit, token string, guest *play.Player) screen.Step {
	if guest != nil {
		guest.Log = v.Log.With("player", guest.Name)
		return signin.Seat(v, guest)
	}
	who, err := v.Accounts.SignInByToken(token)
	if errors.Is(err, account.ErrTokenEnded) {
		return screen.Say(err.Error())
	}
	return signin.Admit(v, who, err)
}

// takeUp goes to a saved game. Coming back must never deal or begin a new one.
func takeUp(v *screen.Visit, mode *game.Mode) screen.Step {
	if slices.Contains(game.EventModes, mode) {
		return events.TakeUp(v, mode)
	}
	return table.Open(v, mode)
}
