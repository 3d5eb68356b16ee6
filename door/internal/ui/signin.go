package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"soldoor/door/internal/account"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
)

// passwordTries is how many wrong passwords end a call.
const passwordTries = 3

// askHandle starts the forms that lead from a handle to the menu.
func askHandle(v *visit, offer string) step {
	f := &form{visit: v, label: "Handle", holds: line.HandleField, limit: account.MaxHandle, done: func(text string) step { return takeHandle(v, text) }}
	accounts, forGuests := v.Games.Config().Accounts, look.Keycap.On("Enter")+" alone"
	f.intro = look.Text{look.Strong.On("Welcome.") + " Type your handle to sign in."}
	if account.CheckHandle(offer) == nil {
		f.text, f.offered, forGuests = []rune(account.CleanHandle(offer)), true, look.Keycap.On("Backspace")+" and then "+look.Keycap.On("Enter")
		f.intro[0] = look.Strong.On("Welcome.") + " Press Enter to sign in with this handle, or type another."
	}
	if accounts.Signup {
		f.intro = append(f.intro, "New here? Type the one that you would like.")
	}
	if v.player != nil {
		f.cancel = func() step { return toMenu(v) }
	} else if accounts.Guests {
		f.intro = append(f.intro, forGuests+" plays as a guest, with nothing saved.")
	}
	return step{to: f}
}

func takeHandle(v *visit, text string) step {
	handle, accounts := account.CleanHandle(text), v.Games.Config().Accounts
	switch {
	case handle != "":
	case v.player != nil:
		return toMenu(v)
	case accounts.Guests:
		return v.welcome(v.Games.Guest(v.caller.Addr, v.Log))
	default:
		return say("This BBS has no guests. Type your handle.")
	}
	restart := func() step { return askHandle(v, "") }
	switch exists, err := v.Accounts.Exists(handle); {
	case err != nil:
		return step{err: err}
	case exists:
		return checkPassword(v, handle, "Welcome back, "+look.Strong.On(handle)+".", restart, func(who account.Player) step { return v.admit(who, nil) })
	case !accounts.Signup:
		return say("Nobody has that handle, and this BBS takes no new accounts.")
	}
	if err := cmp.Or(account.CheckHandle(handle), account.CheckNotReserved(handle, accounts.Reserved)); err != nil {
		return step{err: err}
	}
	if err := v.Accounts.CheckNoLookAlike(handle, 0); err != nil {
		return step{err: err}
	}
	question := ask(fmt.Sprintf("Nobody is called %s. Make a new account?", handle), func() step {
		return newPassword(v, "A new account for "+look.Strong.On(handle)+".", restart, func(ctx context.Context, password string) step {
			return v.admitNew(v.Accounts.SignUp(ctx, v.caller.Addr, handle, password))
		})
	})
	// Nothing is at stake, and a script may send its Y with the handle.
	question.DropKeys = false
	return question
}

// checkPassword asks for a password until it is right or the call's tries run out.
func checkPassword(v *visit, handle, intro string, cancel func() step, right func(account.Player) step) step {
	return askPassword(v, "Password", line.PasswordField, look.Text{intro}, cancel, func(password string) step {
		if password == "" {
			return cancel()
		}
		return step{say: "Checking...", work: func(ctx context.Context) step {
			who, err := v.Accounts.SignIn(ctx, v.caller.Addr, handle, password)
			if err == nil {
				return right(who)
			}
			if errors.Is(err, account.ErrWrongPassword) {
				v.Log.Warn("wrong password", "handle", handle)
				if v.wrongPasswords++; v.wrongPasswords == passwordTries {
					return turnAway("Too many wrong passwords. Goodbye.")
				}
			}
			return step{err: err}
		}}
	})
}

// newPassword asks for a password twice, and hands it to save.
func newPassword(v *visit, intro string, cancel func() step, save func(context.Context, string) step) step {
	lines := look.Text{intro, fmt.Sprintf("Choose a password of %d characters or more.", account.MinPassword)}
	if !v.caller.Encrypted {
		lines = append(lines, look.Aside.On("This line sends it in clear, so use it nowhere else."))
	}
	return askPassword(v, "Password", line.NewPasswordField, lines, cancel, func(first string) step {
		if first == "" {
			return step{} // an Enter typed after the Y is no attempt at a password
		} else if err := account.CheckPassword(first); err != nil {
			return step{err: err}
		}
		return askPassword(v, "Password again", line.NewPasswordField, look.Text{intro}, cancel, func(second string) step {
			if second != first {
				return newPassword(v, intro, cancel, save).saying("Those two were not the same.")
			}
			return step{say: "Saving...", work: func(ctx context.Context) step {
				saved := save(ctx, first)
				if saved.to == nil {
					return cancel().with(saved.err)
				}
				return saved
			}}
		})
	})
}

func askPassword(v *visit, label string, holds line.FieldKind, intro look.Text, cancel func() step, done func(string) step) step {
	return step{to: &form{visit: v, intro: intro, label: label, holds: holds, limit: account.MaxPassword, done: done, cancel: cancel}}
}

// changePassword asks for the old password and a new one, and then goes back.
func changePassword(v *visit, back func() step) step {
	return checkPassword(v, v.handle, "First, the password that you have now.", back, func(account.Player) step {
		return newPassword(v, "A new password for "+look.Strong.On(v.handle)+".", back, func(ctx context.Context, password string) step {
			err := v.Accounts.SetPassword(ctx, v.player.ID, password)
			if err == nil {
				v.passwordChanges++
				err = v.presence.EndOthers(account.PasswordChanged)
			}
			return back().saying("Your password is changed.").with(err)
		})
	})
}
