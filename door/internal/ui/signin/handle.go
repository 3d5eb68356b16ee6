package signin

import (
	"context"

	"soldoor/door/internal/account"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// Open starts the forms that lead from a handle to the menu.
func Open(v *screen.Visit) screen.Step {
	if v.Abilities().Browser {
		return screen.Go(frontDoor{visit: v})
	}
	return askHandle(v, v.Caller.Handle)
}

// SignUp is Open for a guest who has come to want an account.
func SignUp(v *screen.Visit) screen.Step {
	if v.Abilities().Browser {
		return askForAccount(v)
	}
	return askHandle(v, "")
}

func askHandle(v *screen.Visit, suggestion string) screen.Step {
	form := v.NewForm("Handle", account.MaxHandle)
	form.Holds = view.HandleField
	form.Done = func(text string) screen.Step { return takeHandle(v, account.CleanHandle(text)) }

	welcome, forGuests := " Type your handle to sign in.", view.Key("Enter").Plain(" alone")
	if account.CheckHandle(suggestion) == nil {
		form.Text, form.Suggested = account.CleanHandle(suggestion), true
		welcome = " Press Enter to sign in with this handle, or type another."
		forGuests = view.Key("Backspace").Plain(" and then ").Key("Enter")
	}
	form.Intro = view.Lines{view.Strong("Welcome.").Plain(welcome)}
	if words := v.ClosingWords(); words != "" {
		form.Intro = closedIntro(words)
		return screen.Go(form)
	}
	accounts := v.Config().Accounts
	if accounts.Signup {
		form.Intro = append(form.Intro, view.Plain("New here? Type the one that you would like."))
	}
	if v.Player != nil {
		form.Cancel = v.ToMenu
	} else if accounts.Guests {
		form.Intro = append(form.Intro, forGuests.Plain(" plays as a guest, with nothing saved."))
	}
	return screen.Go(form)
}

func closedIntro(words string) view.Lines {
	return view.Lines{view.Alarm(words), view.Plain("Until it opens, only a sysop can sign in.")}
}

func takeHandle(v *screen.Visit, handle string) screen.Step {
	if handle == "" {
		return takeNoHandle(v)
	}
	exists, err := v.Accounts.Exists(handle)
	switch {
	case err != nil:
		return screen.Fail(err)
	case exists:
		intro := view.Plain("Welcome back, ").Strong(handle).Plain(".")
		admit := func(who account.Profile) screen.Step { return Admit(v, who, nil) }
		return checkPassword(v, handle, intro, func() screen.Step { return SignUp(v) }, admit)
	case v.ClosingWords() != "":
		return screen.TurnAway(v.ClosingWords())
	case !v.Config().Accounts.Signup:
		return screen.Say("Nobody has that handle, and this BBS takes no new accounts.")
	}
	return offerAccount(v, handle)
}

func takeNoHandle(v *screen.Visit) screen.Step {
	switch {
	case v.Player != nil:
		return v.ToMenu()
	case v.Config().Accounts.Guests:
		return SeatGuest(v)
	}
	return screen.Say("This BBS has no guests. Type your handle.")
}

func checkNewHandle(v *screen.Visit, handle string) error {
	if err := account.CheckNewName(handle, v.Config().Accounts); err != nil {
		return err
	}
	return v.Accounts.CheckNoLookAlike(handle, 0)
}

func offerAccount(v *screen.Visit, handle string) screen.Step {
	if err := checkNewHandle(v, handle); err != nil {
		return screen.Fail(err)
	}
	makeAccount := func(ctx context.Context, password string) screen.Step {
		who, err := v.Accounts.SignUp(ctx, v.Caller.Addr, handle, password)
		return admitNew(v, who, err)
	}
	question := screen.Ask("Nobody is called "+handle+". Make a new account?", func() screen.Step {
		intro := view.Plain("A new account for ").Strong(handle).Plain(".")
		return newPassword(v, intro, func() screen.Step { return SignUp(v) }, makeAccount)
	})
	// Nothing is at stake, and a script may send its Y with the handle.
	question.DropKeys = false
	return question
}
