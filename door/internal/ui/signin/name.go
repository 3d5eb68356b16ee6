package signin

import (
	"soldoor/door/internal/account"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// NameChoice is empty if the database has a fault, which must not keep a result from the player.
func NameChoice(v *screen.Visit) account.NameChoice {
	choice, err := v.Accounts.NameChoice(v.Player.ID, v.Caller)
	v.LogFault(err)
	return choice
}

// AfterResult asks a player for their public name, if that is due, on the way to what
// follows a game.
func AfterResult(v *screen.Visit, ended *play.Outcome, then func() screen.Step) screen.Step {
	if ended.Practice || v.Player.IsGuest() {
		return then()
	}
	if choice := NameChoice(v); choice.Due {
		return AskName(v, choice, then)
	}
	return then()
}

// AskName asks by which name a player is to be shown to others.
func AskName(v *screen.Visit, choice account.NameChoice, then func() screen.Step) screen.Step {
	s := &nameScreen{visit: v, choice: choice, then: then}
	if choice.Offer == "" {
		return s.askAnother(then).DroppingKeys()
	}
	return screen.Go(s).DroppingKeys()
}

var (
	agree       = view.Command{Name: "yes", Keys: "Y", Label: "yes"}
	anotherName = view.Command{Name: "no", Keys: "N", Label: "another name"}
)

// A nameScreen offers the host's name for the player. It takes no Enter, which is also
// the key that draws.
type nameScreen struct {
	visit  *screen.Visit
	choice account.NameChoice
	then   func() screen.Step
}

func (s *nameScreen) Commands() []view.Command {
	return []view.Command{agree, anotherName, screen.BackCommand("ask later", "")}
}

func (s *nameScreen) Do(in view.Input) screen.Step {
	switch in.Command {
	case agree.Name:
		return s.choose(s.choice.Offer)
	case anotherName.Name:
		return s.askAnother(func() screen.Step { return screen.Go(s) })
	}
	return s.then()
}

func (s *nameScreen) View() view.View {
	question := view.Plain("May they show the name ").Strong(s.choice.Offer).Plain("? (Y/N)")
	return view.View{Title: view.Plain("Your name"), Body: view.NewPage(view.Lines{s.intro(), view.Blank, question})}
}

func (s *nameScreen) intro() view.Text {
	return view.Plain("Your results show as ").Strong(s.choice.Shown).
		Plain(" on the boards, which may also be on the web and in a league.")
}

func (s *nameScreen) askAnother(cancel func() screen.Step) screen.Step {
	form := s.visit.NewForm("Name", account.MaxHandle,
		s.intro(),
		view.Plain("Type the name to show there, never a password."),
		view.Key("Enter").Plain(" alone shows you as "+s.choice.Neutral+"."),
	)
	form.Done = s.choose
	form.Cancel = cancel
	return screen.Go(form)
}

func (s *nameScreen) choose(typed string) screen.Step {
	v := s.visit
	name, err := v.Accounts.ChooseName(v.Player.ID, v.Caller, typed, v.Config().Accounts)
	if err != nil {
		return screen.Fail(err)
	}
	v.Player.ShowAs(name, v.Log)
	v.Player.Log.Info("name chosen")
	return s.then()
}
