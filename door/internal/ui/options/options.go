// Package options is the screen of a player's choices.
package options

import (
	"context"
	"slices"
	"strings"

	"soldoor/door/internal/account"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/signin"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
	"soldoor/engine/solver"
)

type optionsScreen struct {
	visit     *screen.Visit
	back      func() screen.Step
	name      account.NameChoice
	selection screen.Selection
}

// Open goes to the options.
func Open(v *screen.Visit, back func() screen.Step) screen.Step {
	return screen.Go(&optionsScreen{visit: v, back: back, name: signin.NameChoice(v)})
}

// choices returns the settings, and the actions, which have no state.
func (s *optionsScreen) choices() []screen.Choice {
	return slices.Concat(s.dealing(), s.playing(), s.looks(), s.account())
}

// toggle returns the choice for an option that is on or off.
func (s *optionsScreen) toggle(key rune, name, help string, option func(*play.Options) *bool) screen.Choice {
	on := *option(new(s.visit.Options()))
	change := func() screen.Step {
		return screen.Fail(s.visit.Player.ChangeOptions(func(stored *play.Options) { *option(stored) = !on }))
	}
	return screen.NewChoice(key, view.Plain(name), help, change).Showing(view.OnOrOff(on))
}

func names(modes []*game.Mode) string {
	words := make([]string, len(modes))
	for i, mode := range modes {
		words[i] = mode.Name
	}
	return strings.Join(words, " and ")
}

func (s *optionsScreen) dealing() (choices []screen.Choice) {
	v := s.visit
	if modes := v.ModesThat(func(m *game.Mode) bool { return len(m.Draws) > 1 }); modes != nil {
		choices = append(choices, s.toggle('D', "Draw 3",
			"Three cards a draw in "+names(modes)+", from the next deal.",
			func(o *play.Options) *bool { return &o.DrawThree }))
	}
	if modes := v.ModesThat(func(m *game.Mode) bool { return m.OffersWinnable }); modes != nil {
		choices = append(choices, s.toggle('W', "All winning deals",
			"In "+names(modes)+", only deals that hints from the start would win.",
			func(o *play.Options) *bool { return &o.WinningDeals }), s.grade(modes))
	}
	modes := v.ModesThat(func(m *game.Mode) bool { return m.OffersBalance })
	if modes == nil {
		return choices
	}
	choices = append(choices, s.toggle('V', modes[0].Name+" cumulative",
		"Your balance carries on from game to game, from the next deal.",
		func(o *play.Options) *bool { return &o.Cumulative }))
	if v.Options().Cumulative {
		choices = append(choices, screen.NewChoice('R', view.Plain("Reset cumulative"),
			"Zeroes the balance for this draw, and deals.",
			func() screen.Step { return askToResetBalance(v, modes[0]) }))
	}
	return choices
}

func (s *optionsScreen) grade(modes []*game.Mode) screen.Choice {
	grade := s.visit.Options().Grade
	next := (grade + 1) % (solver.HardDeal + 1)
	change := func() screen.Step {
		return screen.Fail(s.visit.Player.ChangeOptions(func(o *play.Options) { o.Grade = next }))
	}
	state := view.Aside("any")
	if grade != solver.NoGrade {
		state = view.Strong(grade.String())
	}
	help := "Easy, medium or hard deals in " + names(modes) + ". They stay off the boards."
	return screen.NewChoice('G', view.Plain("Grade of deals"), help, change).Showing(state)
}

func askToResetBalance(v *screen.Visit, mode *game.Mode) screen.Step {
	return screen.Ask("Settle any "+mode.Name+" game, zero the balance and deal?", func() screen.Step {
		return table.Deal(v, func(ctx context.Context) (*play.Table, error) { return v.Player.ResetBalance(ctx, mode) })
	})
}

func (s *optionsScreen) playing() []screen.Choice {
	choices := []screen.Choice{
		s.toggle('L', "Left-handed", "The stock on the left, as in 1994. Off mirrors the table.",
			func(o *play.Options) *bool { return &o.LeftHanded }),
		s.toggle('S', "Show score, time and moves", "They still count when hidden.",
			func(o *play.Options) *bool { return &o.ShowScore }),
		s.toggle('T', "Tap to move", "A click moves a card. Off, it picks the card up.",
			func(o *play.Options) *bool { return &o.TapToMove }),
	}
	if s.visit.ModesThat((*game.Mode).Aids) == nil {
		return choices
	}
	return append(choices,
		s.toggle('H', "Show hints", "Off, the hint key does nothing.",
			func(o *play.Options) *bool { return &o.ShowHints }),
		s.toggle('U', "Show undos", "Off, the undo key does nothing.",
			func(o *play.Options) *bool { return &o.ShowUndos }),
		s.toggle('F', "Play safe cards up", "A card that no win needs goes up by itself. Never in Classic.",
			func(o *play.Options) *bool { return &o.AutoSafe }),
	)
}

func (s *optionsScreen) looks() []screen.Choice {
	v := s.visit
	choices := []screen.Choice{
		s.toggle('A', "Animations", "Cards glide on a fast line, and a win has its show.",
			func(o *play.Options) *bool { return &o.Animations }),
		s.theme(),
	}
	for _, setting := range v.Front.Settings(v.Looks()) {
		choices = append(choices, screen.Choice{
			Item: view.Item{
				Command: setting.Command.ListedIf(false),
				Name:    view.Plain(setting.Command.Label),
				State:   setting.State,
			},
			Choose: func() screen.Step { return v.ChangeFront(setting.Change) },
		})
	}
	return choices
}

// theme shows the sysop's, which is not stored until the player has chosen.
func (s *optionsScreen) theme() screen.Choice {
	inForce := s.visit.Looks().Theme
	at := max(0, slices.IndexFunc(view.Themes[:], func(t view.Theme) bool { return t.ID == inForce }))
	next := view.Themes[screen.Around(at+1, len(view.Themes))]
	change := func() screen.Step {
		return screen.Fail(s.visit.Player.ChangeOptions(func(o *play.Options) { o.Theme = next.ID }))
	}
	choice := screen.NewChoice('M', view.Plain("Theme"), "The colours of the felt and the cards.", change)
	return choice.Showing(view.Strong(view.Themes[at].Name))
}

func (s *optionsScreen) account() (choices []screen.Choice) {
	v := s.visit
	if s.name.Open {
		reopen := func() screen.Step { return Open(v, s.back) }
		change := func() screen.Step { return signin.AskName(v, s.name, reopen) }
		choices = append(choices, screen.NewChoice('N', view.Plain("Name on the boards"), "", change))
	}
	if v.Handle != "" {
		back := func() screen.Step { return screen.Go(s) }
		change := func() screen.Step { return signin.ChangePassword(v, back) }
		choices = append(choices, screen.NewChoice('X', view.Plain("Change password"), "", change))
	}
	return choices
}

func (s *optionsScreen) Commands() []view.Command {
	change := screen.ChooseSelected.Labelled("change")
	change.Keys += "46"
	return screen.MenuCommands(s.choices(), change, screen.BackCommand("back", "O"))
}

func (s *optionsScreen) Do(in view.Input) screen.Step {
	if in.Command == view.Back {
		return s.back()
	}
	step := s.selection.Do(s.choices(), in)
	choices := s.choices()
	selected := choices[s.selection.Index(choices)]
	if moved := len(step.Announce) > 0; moved || len(selected.State) > 0 {
		nameAndState := strings.TrimSpace(selected.Name.String() + " " + selected.State.String())
		step.Announce = view.Plain(nameAndState + ". " + selected.Command.Help)
	}
	return step
}

func (s *optionsScreen) View() view.View {
	menu := s.selection.Menu(s.choices())
	menu.Announced = true
	return view.View{
		Title:    view.Plain("Options"),
		Body:     view.NewPage(view.Beside{menu, view.SampleCards{}}),
		Bookmark: screen.OptionsBookmark,
	}
}
