package ui

import (
	"crypto/rand"
	"errors"
	"slices"

	"soldoor/door/internal/account"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/play"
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

// PageState returns what our own web page needs to know of the screen.
func (u *UI) PageState(p Pass) line.PageState {
	v := &u.visit
	state := line.PageState{Ticket: line.Ticket{Token: p.Token}, Title: v.Games.Config().Name, Plain: u.Style().Plain}
	if t := v.inPlay; t != nil && !t.IsPractice() && t.Outcome() == nil {
		state.Ticket.Game = t.Mode().ID
	}
	if f, ok := u.screen.(interface{ field() line.Field }); ok && u.Typing() {
		state.Field = f.field()
	}
	return state
}

// Renew returns the pass for the caller as they are now signed in, which is p
// unless that or their password has changed.
func (u *UI) Renew(p Pass) Pass {
	v := &u.visit
	if v.player == p.player && v.passwordChanges == p.passwordChanges {
		return p
	}
	if v.player.IsGuest() {
		return Pass{rand.Text(), v.player, v.passwordChanges}
	}
	token, err := v.Accounts.NewToken(v.player.ID, v.handle)
	if err != nil {
		v.explain(err) // the call goes on without one
		token = ""
	}
	return Pass{token, v.player, v.passwordChanges}
}

// Revoke ends a pass.
func (u *UI) Revoke(p Pass) {
	if v := &u.visit; p.Token != "" && !p.player.IsGuest() {
		if err := v.Accounts.EndToken(p.Token); err != nil {
			v.explain(err)
		}
	}
}

// Unsaved returns nil if all is in the database. It follows Close.
func (u *UI) Unsaved() *Unsaved {
	v := &u.visit
	switch table := v.inPlay; {
	case v.player == nil:
	case v.player.IsGuest():
		return &Unsaved{v.player, table}
	case table != nil && table.IsPractice():
		return &Unsaved{table: table}
	}
	return nil
}

// ComeBack signs in by a ticket, with what its last call left unsaved, and goes to
// the game that was on the table. It returns the zero Pass if it cannot.
func (u *UI) ComeBack(ticket line.Ticket, left Unsaved) Pass {
	v := &u.visit
	var first step
	if left.guest != nil {
		left.guest.Log = v.Log.With("player", left.guest.Name)
		first = v.welcome(left.guest)
	} else if first = v.admit(v.Accounts.SignInByToken(ticket.Token)); errors.Is(first.err, account.ErrTokenEnded) {
		first = say(first.err.Error())
	}
	if u.take(first); v.player == nil {
		return Pass{}
	}
	if left.table != nil && left.table.Outcome() == nil {
		u.take(toTable(v, left.table))
	}
	for _, mode := range slices.Concat(v.Games.Modes(), game.EventModes) {
		if v.inPlay == nil && mode.ID == ticket.Game && v.player.HasSaved(mode) {
			u.take(takeUp(v, mode))
		}
	}
	return Pass{ticket.Token, v.player, v.passwordChanges}
}

// takeUp goes to a saved game. Coming back must never deal or begin a new one.
func takeUp(v *visit, mode *game.Mode) step {
	switch {
	case !slices.Contains(game.EventModes, mode):
		return open(v, mode)
	case v.Events.CatchUp() != nil: // the time may be up; the event's screen reports a fault
		return step{}
	case mode == game.Race:
		races, err := v.Events.Waiting(v.player)
		if len(races) > 0 && races[0].Mine.UnderWay {
			return startRace(v, races[0].ID).saying("The race has gone on meanwhile.")
		}
		return toRaces(v).with(err)
	}
	all, err := v.Events.Tournaments()
	for _, t := range all {
		underWay := func(d event.Deal) bool { return t.Entry(v.player.ID, d).UnderWay }
		if t.Board.Mode == mode && slices.ContainsFunc(t.Deals, underWay) {
			return playTournament(v, t)
		}
	}
	return step{err: err}
}
