package ui

import (
	"context"
	"errors"
	"fmt"

	"soldoor/door/internal/account"
)

// passwordTries is how many wrong passwords end a call.
const passwordTries = 3

// A signIn is the forms that lead from a handle to the menu.
type signIn struct{ *UI }

func newSignIn(u *UI) *form { return (&signIn{UI: u}).handleForm() }

func (s *signIn) handleForm() *form {
	f := &form{ui: s.UI, label: "Handle", limit: account.MaxHandle, done: s.takeHandle}
	accounts := s.Games.Config.Accounts
	f.intro = []string{strong.on("Welcome.") + " Type your handle to sign in."}
	if accounts.Signup {
		f.intro = append(f.intro, "New here? Type the one that you would like.")
	}
	if s.SignedIn() {
		f.cancel = s.toMenu
	} else if accounts.Guests {
		f.intro = append(f.intro, keycap.on("Enter")+" alone plays as a guest, with nothing saved.")
	}
	return f
}

func (s *signIn) restart() { s.show(s.handleForm()) }

func (s *signIn) takeHandle(typed string) {
	handle, accounts := account.Clean(typed), s.Games.Config.Accounts
	if handle == "" {
		switch {
		case s.SignedIn():
			s.toMenu()
		case accounts.Guests:
			s.welcome(s.Games.Guest())
		default:
			s.Say("This board has no guests. Type your handle.")
		}
		return
	}
	switch exists, err := s.Accounts.Exists(handle); {
	case !s.ok(err):
	case exists:
		s.askPassword(handle)
	case !accounts.Signup:
		s.Say("Nobody has that handle, and this board takes no new accounts.")
	case s.ok(account.CheckHandle(handle)):
		s.ask(fmt.Sprintf("Nobody is called %s. Make a new account?", handle), func() { s.signUp(handle) })
	}
}

func (s *signIn) askPassword(handle string) {
	s.checkPassword(handle, "Welcome back, "+strong.on(handle)+".", s.restart, func(ctx context.Context, password string) error {
		who, err := s.Accounts.SignIn(ctx, s.caller.Addr, handle, password)
		if err != nil {
			return err
		}
		return s.admit(who)
	})
}

// checkPassword asks for a password until try takes it or the call's tries run out.
func (s *signIn) checkPassword(handle, intro string, cancel func(), try func(context.Context, string) error) {
	s.passwordForm("Password", []string{intro}, cancel, func(password string) {
		if password == "" {
			cancel()
			return
		}
		s.later("Checking...", func(ctx context.Context) {
			err := try(ctx, password)
			if errors.Is(err, account.ErrWrongPassword) {
				s.Log.Warn("wrong password", "handle", handle)
				if s.wrongPasswords++; s.wrongPasswords == passwordTries {
					s.turnAway("Too many wrong passwords. Goodbye.")
				}
			}
			s.ok(err)
		})
	})
}

func (s *signIn) signUp(handle string) {
	s.newPassword("A new account for "+strong.on(handle)+".", s.restart, func(ctx context.Context, password string) error {
		who, err := s.Accounts.SignUp(ctx, s.caller.Addr, handle, password)
		if err != nil {
			return err
		}
		return s.admit(who)
	})
}

// newPassword asks for a password twice, and hands it to save.
func (s *signIn) newPassword(intro string, cancel func(), save func(context.Context, string) error) {
	lines := []string{intro, fmt.Sprintf("Choose a password of %d characters or more.", account.MinPassword),
		aside.on("Telnet sends it in clear, so use it nowhere else.")}
	s.passwordForm("Password", lines, cancel, func(first string) {
		// An Enter typed after the Y is no attempt at a password.
		if first == "" || !s.ok(account.CheckPassword(first)) {
			return
		}
		s.passwordForm("Password again", []string{intro}, cancel, func(second string) {
			if second != first {
				s.newPassword(intro, cancel, save)
				s.Say("Those two were not the same.")
				return
			}
			s.later("Saving...", func(ctx context.Context) {
				if err := save(ctx, first); err != nil {
					cancel()
					s.ok(err)
				}
			})
		})
	})
}

func (s *signIn) passwordForm(label string, intro []string, cancel func(), done func(string)) {
	s.show(&form{ui: s.UI, intro: intro, label: label, secret: true, limit: account.MaxPassword, done: done, cancel: cancel})
}

// changePassword asks for the old password and a new one, and then goes back.
func (u *UI) changePassword(back func()) {
	s := &signIn{UI: u}
	s.checkPassword(u.handle, "First, the password that you have now.", back, func(ctx context.Context, old string) error {
		if _, err := u.Accounts.SignIn(ctx, u.caller.Addr, u.handle, old); err != nil {
			return err
		}
		s.newPassword("A new password for "+strong.on(u.handle)+".", back, func(ctx context.Context, password string) error {
			err := u.Accounts.SetPassword(ctx, u.player.ID, password)
			if err == nil {
				back()
				u.Say("Your password is changed.")
			}
			return err
		})
		return nil
	})
}
