package ui

import (
	"soldoor/door/internal/account"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
)

// admitVouched goes to the menu as whomever the host has named.
func (v *visit) admitVouched() step {
	if !account.IsShared(v.caller.Name, v.Games.Config().Door.Guests) {
		return v.admit(v.Accounts.Vouched(v.caller))
	}
	if err := v.Accounts.AdmitShared(v.caller); err != nil {
		return v.admit(account.Player{}, err)
	}
	return v.welcome(v.Games.Guest(v.caller.Addr, v.Log))
}

// nameChoice is empty if the database has a fault, which must not keep a result from the player.
func (v *visit) nameChoice() account.NameChoice {
	choice, err := v.Accounts.NameChoice(v.player.ID, v.caller)
	if err != nil {
		v.explain(err)
	}
	return choice
}

// afterResult asks a player for their public name, if that is due, on the way to what follows a game.
func afterResult(v *visit, o *play.Outcome, then func() step) step {
	if choice := v.nameChoice(); choice.Due && !o.Practice {
		return askName(v, choice, then)
	}
	return then()
}

// A nameScreen offers the host's name for the player. It takes no Enter, which is also the key that draws.
type nameScreen struct {
	visit  *visit
	choice account.NameChoice
	then   func() step
}

func askName(v *visit, choice account.NameChoice, then func() step) step {
	s := &nameScreen{visit: v, choice: choice, then: then}
	if choice.Offer == "" {
		return s.toForm(then).droppingKeys()
	}
	return step{to: s}.droppingKeys()
}

func (s *nameScreen) intro() string {
	return "Your results show as " + look.Strong.On(s.choice.Shown) +
		" on the boards, which may also be on the web and in a league."
}

func (s *nameScreen) key(key rune) step {
	switch key {
	case 'Y':
		return s.answer(s.choice.Offer)
	case 'N':
		return s.toForm(func() step { return step{to: s} })
	case 'Q', escape:
		return s.then()
	}
	return step{}
}

func (s *nameScreen) frame() *look.Frame {
	question := "May they show the name " + look.Strong.On(s.choice.Offer) + "? (Y/N)"
	return &look.Frame{
		Title: "Your name",
		Body:  look.Page{Blocks: look.Stack{look.Text{s.intro(), "", question}}},
		Keys:  []look.Legend{look.Letter('Y', "yes"), look.Letter('N', "another name"), look.Letter('Q', "ask later")},
	}
}

func (s *nameScreen) toForm(cancel func() step) step {
	intro := look.Text{
		s.intro(),
		"Type the name to show there, never a password.",
		look.Keycap.On("Enter") + " alone shows you as " + s.choice.Neutral + ".",
	}
	return step{to: &form{
		visit: s.visit, intro: intro, label: "Name", limit: account.MaxHandle, done: s.answer, cancel: cancel,
	}}
}

func (s *nameScreen) answer(typed string) step {
	v := s.visit
	name, err := v.Accounts.ChooseName(v.player.ID, v.caller, typed, v.Games.Config().Accounts.Reserved)
	if err != nil {
		return step{err: err}
	}
	v.player.ShowAs(name, v.Log)
	v.player.Log.Info("name chosen")
	return s.then()
}
