package signin

import (
	"context"
	"errors"
	"fmt"

	"soldoor/door/internal/account"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// passwordTries is how many wrong passwords end a call.
const passwordTries = 3

// A saver does what a new password was asked for.
type saver func(ctx context.Context, password string) screen.Step

func passwordForm(v *screen.Visit, holds view.FieldKind, intro view.Text, cancel func() screen.Step) *screen.Form {
	form := v.NewForm("Password", account.MaxPassword, intro)
	form.Holds = holds
	form.Cancel = cancel
	return form
}

// checkPassword asks for a password until it is right or the call's tries run out.
func checkPassword(
	v *screen.Visit, handle string, intro view.Text, cancel func() screen.Step, right func(account.Profile) screen.Step,
) screen.Step {
	form := passwordForm(v, view.PasswordField, intro, cancel)
	form.Done = func(password string) screen.Step {
		if password == "" {
			return cancel()
		}
		return tryPassword(v, handle, password, right)
	}
	return screen.Go(form)
}

func tryPassword(v *screen.Visit, handle, password string, right func(account.Profile) screen.Step) screen.Step {
	return screen.Slowly("Checking...", func(ctx context.Context) screen.Step {
		who, err := v.Accounts.SignIn(ctx, v.Caller.Addr, handle, password)
		if err != nil {
			return failSignIn(v, handle, err)
		}
		return right(who)
	})
}

func failSignIn(v *screen.Visit, handle string, err error) screen.Step {
	if errors.Is(err, account.ErrWrongPassword) {
		v.Log.Warn("wrong password", "handle", handle)
		v.WrongPasswords++
	}
	if v.WrongPasswords == passwordTries {
		return screen.TurnAway("Too many wrong passwords. Goodbye.")
	}
	return screen.Fail(err)
}

const notTheSame = "Those two were not the same."

func passwordAdvice(v *screen.Visit) view.Lines {
	advice := view.Lines{view.Plain(fmt.Sprintf("Choose a password of %d characters or more.", account.MinPassword))}
	if v.Caller.Encrypted {
		return advice
	}
	return append(advice, view.Aside("This connection is not encrypted, so use it nowhere else."))
}

// newPassword asks for a password twice.
func newPassword(v *screen.Visit, intro view.Text, cancel func() screen.Step, save saver) screen.Step {
	form := passwordForm(v, view.NewPasswordField, intro, cancel)
	form.Intro = append(form.Intro, passwordAdvice(v)...)
	form.Done = func(password string) screen.Step {
		if password == "" {
			return screen.Step{} // an Enter typed after the Y is no attempt at a password
		}
		if err := account.CheckPassword(password); err != nil {
			return screen.Fail(err)
		}
		again := passwordForm(v, view.NewPasswordField, intro, cancel)
		again.Label = "Password again"
		again.Done = func(repeated string) screen.Step {
			if repeated != password {
				return newPassword(v, intro, cancel, save).Saying(notTheSame)
			}
			return savePassword(password, cancel, save)
		}
		return screen.Go(again)
	}
	return screen.Go(form)
}

func savePassword(password string, cancel func() screen.Step, save saver) screen.Step {
	return screen.Slowly("Saving...", func(ctx context.Context) screen.Step {
		saved := save(ctx, password)
		if saved.To == nil {
			return cancel().With(saved.Err)
		}
		return saved
	})
}

// ChangePassword asks for the old password and a new one, and then goes back.
func ChangePassword(v *screen.Visit, back func() screen.Step) screen.Step {
	save := func(ctx context.Context, password string) screen.Step {
		if err := v.Accounts.SetPassword(ctx, v.Player.ID, password); err != nil {
			return screen.Fail(err)
		}
		v.PasswordChanges++
		return back().Saying("Your password is changed.").With(v.Presence.EndOthers(account.PasswordChanged))
	}
	if v.Abilities().Browser {
		return askForNewPassword(v, back, save)
	}
	askNew := func(account.Profile) screen.Step {
		return newPassword(v, view.Plain("A new password for ").Strong(v.Handle).Plain("."), back, save)
	}
	return checkPassword(v, v.Handle, view.Plain("First, the password that you have now."), back, askNew)
}
