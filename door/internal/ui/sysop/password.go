package sysop

import (
	"context"
	"errors"

	"soldoor/door/internal/account"
	"soldoor/door/internal/admin"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

var errOthersPassword = errors.New(`another sysop's password is changed only by "soldoor players passwd"`)

// checkPasswordOf keeps a sysop from taking another's account, which would outlast their own right.
func (r record) checkPasswordOf(p *admin.PlayerFile) error {
	if p.IsSysop && !r.visit.Caller.AtShell {
		return errOthersPassword
	}
	return nil
}

func (r record) askPassword(p *admin.PlayerFile) screen.Step {
	if err := r.checkPasswordOf(p); err != nil {
		return screen.Say(sentence(err.Error()))
	}
	ask := func(label string, done func(string) screen.Step) screen.Step {
		f := form("Password", label, account.MaxPassword, r.open, done)
		f.Holds = view.NewPasswordField
		f.Intro = view.Lines{view.Plain("A new password for ").Strong(p.Name).Plain(".")}
		return screen.Go(f)
	}
	return ask("Password", func(password string) screen.Step {
		if err := account.CheckPassword(password); err != nil {
			return screen.Fail(err)
		}
		return ask("Password again", func(repeated string) screen.Step {
			if repeated != password {
				return r.askPassword(p).Saying("Those two were not the same.")
			}
			return r.setPassword(password, "Changed the password of "+p.Name+".")
		})
	})
}

func (r record) setPassword(password, done string) screen.Step {
	return screen.Slowly("Saving...", func(ctx context.Context) screen.Step {
		return r.change(done, func(p *admin.PlayerFile) error {
			if err := r.checkPasswordOf(p); err != nil {
				return err
			}
			return p.SetPassword(ctx, password)
		})
	})
}
