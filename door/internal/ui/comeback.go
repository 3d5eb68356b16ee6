package ui

import (
	"errors"
	"strings"

	"soldoor/door/internal/account"
	"soldoor/door/internal/line"
	"soldoor/door/internal/play"
	"soldoor/door/internal/presence"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/signin"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// A pass is a browser's token, and the sign-in that it stands for.
type pass struct {
	token           string // empty for a guest, and before the sign-in
	player          *play.Player
	passwordChanges int
}

func (u *UI) passWith(token string) pass {
	return pass{token: token, player: u.visit.Player, passwordChanges: u.visit.PasswordChanges}
}

// Enter signs in by a token, if there is one, and follows a bookmark. Its error is a fault
// that may pass, and says nothing of the token.
func (u *UI) Enter(token, bookmark string) error {
	v := &u.visit
	kind, _, _ := strings.Cut(bookmark, "-")
	if token != "" && !needsPassword(token, v.Presence) {
		who, err := v.Accounts.SignInByToken(token)
		if isFault(err) {
			v.LogFault(err)
			return err
		}
		if !errors.Is(err, account.ErrTokenEnded) {
			v.TokenInClear = err == nil && account.GivenInClear(token)
			step := signin.Admit(v, who, err)
			if v.Player == nil && isFault(step.Err) {
				return step.Err
			}
			u.take(step)
			u.pass = u.passWith(token)
			if step.TurnedAway {
				return nil
			}
		}
	}
	needsNoAccount := kind == view.DealBookmark || kind == view.GameBookmark
	if v.Player == nil && token == "" && needsNoAccount && v.Config().Accounts.Guests {
		u.take(signin.SeatGuest(v))
	}
	if v.Player == nil {
		u.take(signin.ComeBack(v, bookmark))
		return nil
	}
	u.take(followBookmark(v, bookmark))
	return nil
}

// needsPassword leaves a sysop a way into a closed game, for which their token will not do.
func needsPassword(token string, call *presence.Call) bool {
	return account.GivenInClear(token) && call.Closed() != ""
}

func isFault(err error) bool {
	_, isRefusal := errors.AsType[engine.Refusal](err)
	return err != nil && !isRefusal
}

// NewToken returns one if the caller has signed in, or changed their password, since the
// last, and whether it is to outlast the browser's closing.
func (u *UI) NewToken() (token string, lasting bool) {
	v := &u.visit
	if u.pass == u.passWith(u.pass.token) {
		return "", false
	}
	if !v.Player.IsGuest() {
		var err error
		if token, err = v.Accounts.NewToken(v.Player.ID, v.Handle, v.Caller.InClear()); err != nil {
			v.LogFault(err)
			token = "" // the call goes on without one
		}
		v.TokenInClear = v.Caller.InClear() // the screens may be resumed on another line
	}
	u.pass = u.passWith(token)
	return token, v.Remember
}

// Token returns the one that the caller is signed in by, if any.
func (u *UI) Token() string { return u.pass.token }

// SignOut ends the caller's token.
func (u *UI) SignOut() {
	if u.pass.token != "" {
		u.visit.LogFault(u.visit.Accounts.EndToken(u.pass.token))
	}
}

// IsGuests reports whether the screens belong to no account.
func (u *UI) IsGuests() bool { return u.visit.Player == nil || u.visit.Player.IsGuest() }

// HasUnsaved reports whether something would be lost with the screens: a guest's record,
// or a practice game.
func (u *UI) HasUnsaved() bool {
	v := &u.visit
	return v.Player != nil && (v.Player.IsGuest() || v.InPlay != nil && v.InPlay.IsPractice())
}

// SetAway stops the game's clock while the caller is not looking, as leaving the table would.
func (u *UI) SetAway(away bool) {
	table := u.visit.InPlay
	if table == nil {
		return
	}
	if _, running := table.Clock(); away && running {
		u.paused = true
		u.visit.LogFault(table.Pause())
	}
	if !away && u.paused {
		u.paused = false
		table.Resume()
	}
}

// Suspend is Close for a caller who may be back in a moment. A game that offers to finish
// is won, and the screens then have that to show.
func (u *UI) Suspend() {
	v := &u.visit
	if u.atTable() && v.InPlay.CanFinish() {
		u.question = nil
		u.take(u.screen.Do(view.Input{Command: view.Back}))
	}
	u.SetAway(true)
	if v.Reader != nil {
		v.LogFault(v.Reader.Close()) // most pages never sign out
	}
}

// atTable reports whether the game in play shows. The first page has a table's bookmark too,
// while it waits for a sign-in.
func (u *UI) atTable() bool {
	return u.visit.InPlay != nil && strings.HasPrefix(u.View().Bookmark, screen.TableBookmark)
}

// Resume gives suspended screens to a new call. It reports false if their sign-in has
// ended meanwhile. Its error is a fault that may pass.
func (u *UI) Resume(services Services, caller line.Caller, call *presence.Call, front view.Front) (bool, error) {
	v := &u.visit
	if !u.IsGuests() {
		if stands, err := u.signInStands(); !stands || needsPassword(u.pass.token, call) {
			return false, err
		}
	}
	v.Services, v.Caller, v.Presence, v.Front = services, caller, call, front
	v.WrongPasswords = 0 // they are counted for each call
	v.CameWhileClosed = call.Closed() != ""
	u.Notify("")
	if v.Player == nil {
		return true, nil
	}
	if words := v.ClosingWords(); words != "" {
		u.take(screen.TurnAway(words))
		return true, nil
	}
	v.Player.LogTo(v.Log)
	call.SignIn(v.Player.ID, v.Player.Name)
	v.LogFault(v.Accounts.NoteAddress(v.Player.ID, caller.Addr))

	// These may have moved on at another node.
	bookmark := u.View().Bookmark
	savedTable := strings.HasPrefix(bookmark, screen.TableBookmark) && !u.HasUnsaved()
	lostRight := bookmark == screen.SysopBookmark && !u.IsSysop()
	if savedTable || lostRight || bookmark == screen.MenuBookmark {
		u.paused = false
		u.take(v.ToMenu())
		u.take(followBookmark(v, bookmark))
	}
	u.SetAway(false)
	return true, nil
}

func (u *UI) signInStands() (bool, error) {
	_, err := u.visit.Accounts.SignInByToken(u.pass.token)
	if isFault(err) {
		u.visit.LogFault(err)
		return false, err
	}
	return err == nil, nil
}
