// Package signin is the screens that find out who a caller is: handles, passwords and
// the name that they go by.
package signin

import (
	"errors"

	"soldoor/door/internal/account"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
)

// Vouched goes to the menu as whomever the host has named, or else ends the call.
func Vouched(v *screen.Visit) screen.Step {
	step := admitVouched(v)
	if step.Err != nil {
		return screen.TurnAway(v.Explain(step.Err))
	}
	return step
}

func admitVouched(v *screen.Visit) screen.Step {
	if !account.IsShared(v.Caller.Name, v.Config().Door.Guests) {
		who, err := v.Accounts.Vouched(v.Caller)
		return Admit(v, who, err)
	}
	if err := v.Accounts.AdmitShared(v.Caller); err != nil {
		return refuse(v, err)
	}
	return SeatGuest(v)
}

// Admit goes to the menu as the player whom the accounts have named, unless they have
// refused.
func Admit(v *screen.Visit, who account.Profile, refusal error) screen.Step {
	if refusal != nil {
		return refuse(v, refusal)
	}
	if advice := v.Accounts.MergeAdvice(who); advice != "" {
		v.Log.Warn(advice)
	}
	player, err := v.Games.Player(who, v.Caller.Addr, v.Log)
	if err != nil {
		return screen.Fail(err)
	}
	if who.New {
		player.Log.Info("signed up")
	}
	v.LogFault(v.Accounts.NoteAddress(who.ID, v.Caller.Addr))
	v.Handle = account.HandleOf(who)
	return Seat(v, player)
}

func refuse(v *screen.Visit, err error) screen.Step {
	if errors.Is(err, account.ErrBanned) {
		v.Log.Info("banned player refused", "cause", err)
	}
	return screen.Fail(err)
}

// admitNew is Admit for an account just made, which keeps what its maker had as a guest.
func admitNew(v *screen.Visit, who account.Profile, refusal error) screen.Step {
	guest := v.Player
	step := Admit(v, who, refusal)
	if guest == nil || v.Player == guest {
		return step
	}
	return step.With(v.Player.Inherit(guest))
}

// SeatGuest makes the call a guest's, and goes to the menu.
func SeatGuest(v *screen.Visit) screen.Step { return Seat(v, v.Games.Guest(v.Caller.Addr, v.Log)) }

// Seat makes the call a player's, and goes to the menu.
func Seat(v *screen.Visit, player *play.Player) screen.Step {
	before := v.Player
	v.Player = player
	if words := v.ClosingWords(); words != "" {
		v.Player = before
		return screen.TurnAway(words)
	}
	v.Presence.SignIn(player.ID, player.Name)
	if !v.Caller.AtShell {
		player.Log.Info("signed in")
	}
	var err error
	v.Reader, err = v.News.Reader(player.ID)
	v.LogFault(err)
	return v.ToMenu()
}
