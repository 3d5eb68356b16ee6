package screen

import (
	"cmp"

	"soldoor/door/internal/play"
	"soldoor/door/internal/view"
)

// Options returns the player's choices. Before the sign-in, nothing is chosen.
func (v *Visit) Options() play.Options {
	if v.Player == nil {
		return play.Options{}
	}
	return v.Player.Options()
}

// Looks returns those of the options that concern a front.
func (v *Visit) Looks() view.Looks {
	options := v.Options()
	return view.Looks{
		Theme:      cmp.Or(options.Theme, v.Config().Art.Theme),
		Mirrored:   !options.LeftHanded,
		Animations: options.Animations,
		TapToMove:  options.TapToMove,
		Terminal:   terminalChoices(&options),
	}
}

func terminalChoices(o *play.Options) view.TerminalChoices {
	return view.TerminalChoices{
		Colors:     o.Colors,
		Charset:    o.Charset,
		Suits:      o.Suits,
		ChosenOn:   o.ChosenOn,
		SmallCards: o.SmallCards,
		Plain:      o.PlainTerminal,
	}
}

// ChangeFront saves a change to the options of the front's own.
func (v *Visit) ChangeFront(change view.Change) Step {
	return Fail(v.Player.ChangeOptions(func(o *play.Options) {
		choices := terminalChoices(o)
		change(&choices)
		o.Colors = choices.Colors
		o.Charset = choices.Charset
		o.Suits = choices.Suits
		o.ChosenOn = choices.ChosenOn
		o.SmallCards = choices.SmallCards
		o.PlainTerminal = choices.Plain
	}))
}

// SwitchSuits goes between symbols and letters.
func (v *Visit) SwitchSuits() Step {
	change, words := v.Front.SwitchSuits(v.Looks())
	if change == nil {
		return Say(words)
	}
	return v.ChangeFront(change).Saying(words)
}

// Abilities returns what the caller's front can do.
func (v *Visit) Abilities() view.Abilities { return v.Front.Abilities(v.Looks()) }

// Shows reports whether there is a picture of the sysop's that the caller can be shown.
func (v *Visit) Shows(picture view.Art) bool { return v.Front.Shows(v.Looks(), picture) }
