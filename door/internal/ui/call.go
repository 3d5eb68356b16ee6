package ui

import (
	"time"

	"soldoor/door/internal/line"
	"soldoor/door/internal/presence"
	"soldoor/door/internal/ui/help"
	"soldoor/door/internal/ui/menu"
	"soldoor/door/internal/ui/options"
	"soldoor/door/internal/ui/results"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/signin"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
)

var routes = screen.Routes{
	Menu:     menu.Open,
	SignUp:   signin.SignUp,
	Play:     table.Open,
	Options:  options.Open,
	Help:     help.Open,
	Result:   results.Open,
	Recap:    results.OpenRecap,
	Bookmark: followBookmark,
}

// New returns the screens for a caller: the menu if a host vouches for them, and
// otherwise the sign-in. The call's presence may be nil.
func New(services Services, caller line.Caller, call *presence.Call, front view.Front) *UI {
	u := &UI{visit: screen.Visit{Services: services, Routes: &routes, Front: front, Caller: caller, Presence: call}}
	if caller.AtShell {
		u.take(signin.SeatGuest(&u.visit))
		u.take(services.OpenSysop(&u.visit))
		return u
	}
	u.visit.CameWhileClosed = call.Closed() != ""
	u.take(signin.Open(&u.visit))
	if caller.Realm != "" {
		u.take(signin.Vouched(&u.visit))
	}
	if u.visit.Shows(view.WelcomeArt) {
		u.screen = signin.Welcome(u.screen)
	}
	return u
}

// SignedIn reports whether the caller is past the sign-in.
func (u *UI) SignedIn() bool { return u.visit.Player != nil }

// IsSysop reports whether the caller has the sysop's menu, and so may stay while the game is closed.
func (u *UI) IsSysop() bool { return u.visit.CheckSysop() == nil }

// Engaged reports whether the caller has signed in to a record, or made a move.
func (u *UI) Engaged() bool {
	v := &u.visit
	return v.Player != nil && (!v.Player.IsGuest() || v.InPlay != nil && v.InPlay.Moves() > 0)
}

// Doing says in a word or two what the caller is at. It is coarse, since each
// change of it is a write.
func (u *UI) Doing() string {
	v := &u.visit
	switch {
	case v.Player == nil:
		return "signing in"
	case v.InPlay == nil:
		return "menus"
	case v.InPlay.IsPractice():
		return "practice"
	}
	return v.InPlay.Mode().Name
}

// Abandoned says that the call is ending because no key has come for so long.
func (u *UI) Abandoned(silence time.Duration) {
	if inPlay := u.visit.InPlay; inPlay != nil {
		inPlay.Abandoned(silence)
	}
}

// Close leaves the game in play, and reports whether there is one to come back to.
func (u *UI) Close() (saved bool) {
	v := &u.visit
	if v.Reader != nil {
		defer func() { v.LogFault(v.Reader.Close()) }()
	}
	inPlay := v.InPlay
	if inPlay == nil {
		return false
	}
	if err := inPlay.Leave(); err != nil {
		v.LogFault(err)
		return false
	}
	return inPlay.Outcome() == nil && !v.DatabaseGone && !inPlay.IsPractice() && !v.Player.IsGuest()
}
