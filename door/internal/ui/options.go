package ui

import (
	"context"
	"slices"
	"strings"

	"soldoor/door/internal/account"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
)

type optionsScreen struct {
	chooser
	visit *visit
	back  func() step
	name  account.NameChoice
}

func toOptions(v *visit, back func() step) step {
	return step{to: &optionsScreen{visit: v, back: back, name: v.nameChoice()}}
}

func names(modes []*game.Mode) string {
	words := make([]string, len(modes))
	for i, m := range modes {
		words[i] = m.Name
	}
	return strings.Join(words, " and ")
}

// choices returns the settings, and the actions, which have no State.
func (s *optionsScreen) choices() (choices []choice) {
	v, o := s.visit, s.visit.options()
	add := func(key rune, name, state, about string, choose func() step) {
		choices = append(choices, choice{look.Item{Key: key, Name: name, State: state}, about, choose})
	}
	toggle := func(key rune, name string, setting func(*play.Options) *bool, about string) {
		state := look.Aside.On("off")
		if *setting(&o) {
			state = look.Strong.On("on")
		}
		add(key, name, state, about, func() step {
			return v.changeOptions(func(stored *play.Options) { *setting(stored) = !*setting(&o) })
		})
	}
	cycle := func(key rune, name string, setting func(*play.Options) *string, values, names []string, about string) {
		i := max(0, slices.Index(values, *setting(&o)))
		add(key, name, look.Strong.On(names[i]), about, func() step {
			return v.changeOptions(func(stored *play.Options) { *setting(stored) = values[(i+1)%len(values)] })
		})
	}

	if modes := v.modes(func(m *game.Mode) bool { return len(m.Draws) > 1 }); modes != nil {
		toggle('D', "Draw 3", func(o *play.Options) *bool { return &o.DrawThree },
			"Three cards a draw in "+names(modes)+", from the next deal.")
	}
	if modes := v.modes(func(m *game.Mode) bool { return m.OffersWinnable }); modes != nil {
		toggle('W', "All winning deals", func(o *play.Options) *bool { return &o.WinningDeals },
			"In "+names(modes)+", only deals that are proved winnable.")
	}
	if modes := v.modes(func(m *game.Mode) bool { return m.OffersBalance }); modes != nil {
		toggle('V', modes[0].Name+" cumulative", func(o *play.Options) *bool { return &o.Cumulative },
			"Your balance carries on from game to game, from the next deal.")
		if o.Cumulative {
			add('R', "Reset cumulative", "", "Zeroes the balance for this draw, and deals.", func() step { return resetBalance(v, modes[0]) })
		}
	}
	toggle('L', "Left-handed", func(o *play.Options) *bool { return &o.LeftHanded },
		"The stock on the left, as in 1994. Off mirrors the table.")
	toggle('S', "Show score, time and moves", func(o *play.Options) *bool { return &o.ShowScore },
		"They still count when hidden.")
	toggle('T', "Tap to move", func(o *play.Options) *bool { return &o.TapToMove },
		"A click moves a card. Off, it picks the card up.")
	if v.modes((*game.Mode).Aids) != nil {
		toggle('H', "Show hints", func(o *play.Options) *bool { return &o.ShowHints },
			"Off, the hint key does nothing.")
		toggle('U', "Show undos", func(o *play.Options) *bool { return &o.ShowUndos },
			"Off, the undo key does nothing.")
		toggle('F', "Play safe cards up", func(o *play.Options) *bool { return &o.AutoSafe },
			"A card that no win needs goes up by itself. Never in Classic.")
	}
	toggle('A', "Animations", func(o *play.Options) *bool { return &o.Animations },
		"Cards glide on a fast line, and a win has its show.")
	var themeIDs, themeNames []string
	for i := range look.Themes {
		themeIDs, themeNames = append(themeIDs, look.Themes[i].ID), append(themeNames, look.Themes[i].Name)
	}
	// The sysop's theme shows, but is not stored until the player has chosen.
	theme := max(0, slices.Index(themeIDs, v.theme(o)))
	add('M', "Theme", look.Strong.On(themeNames[theme]), "The colours of the felt and the cards.", func() step {
		return v.changeOptions(func(stored *play.Options) { stored.Theme = themeIDs[(theme+1)%len(themeIDs)] })
	})
	cycle('K', "Colours", func(o *play.Options) *string { return &o.Colors },
		[]string{"", colors16, colors256}, []string{"detected", colors16, colors256},
		"If the colours go wrong, press K until they come right.")
	size := "largest"
	if o.SmallCards {
		size = "79 columns"
	}
	add('Z', "Card size", look.Strong.On(size), "The largest cards that fit, or those of a 79-column screen.", func() step {
		return v.changeOptions(func(stored *play.Options) { stored.SmallCards = !o.SmallCards })
	})
	cycle('*', "Suits", func(o *play.Options) *string { return &o.Suits },
		[]string{"", suitSymbols, suitLetters}, []string{"detected", "symbols", "letters"},
		"Choose letters if a suit is missing from the cards shown here.")
	cycle('C', "Character set", func(o *play.Options) *string { return &o.Charset },
		[]string{"", string(line.CharsetCP437), string(line.CharsetUTF8), string(line.CharsetASCII)},
		[]string{"detected", "CP437", "UTF-8", "ASCII"}, "If the cards turn to rubbish, press C until they come right.")
	toggle('P', "Plain text", func(o *play.Options) *bool { return &o.PlainTerminal },
		"Short lines and no colour, for screen readers.")
	if s.name.Open {
		back := func() step { return toOptions(v, s.back) }
		add('N', "Name on the boards", "", "", func() step { return askName(v, s.name, back) })
	}
	if v.handle != "" {
		add('X', "Change password", "", "", func() step { return changePassword(v, func() step { return step{to: s} }) })
	}
	return choices
}

func resetBalance(v *visit, mode *game.Mode) step {
	return ask("Settle any "+mode.Name+" game, zero the balance and deal?", func() step {
		return deal(v, func(ctx context.Context) (*play.Table, error) { return v.player.ResetBalance(ctx, mode) })
	})
}

func (s *optionsScreen) key(key rune) step {
	switch key {
	case 'Q', 'O', escape:
		return s.back()
	case '4', '6':
		key = enter
	}
	next := s.chooser.key(s.choices(), key)
	choices := s.choices()
	if c := choices[s.current(choices)]; next.announce != "" || c.State != "" && (key == c.Key || key == enter || key == '5') {
		next.announce = strings.TrimSpace(c.Name+" "+c.State) + ". " + c.about
	}
	return next
}

func (s *optionsScreen) frame() *look.Frame {
	menu, about := s.menu(s.choices())
	menu.Announced = true
	return &look.Frame{
		Title: "Options", Body: look.Page{Blocks: look.Stack{look.Abreast{menu, look.Sample{}}, about}},
		Keys: menuKeys("change", look.Letter('Q', "back")),
	}
}
