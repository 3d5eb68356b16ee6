package ui

import (
	"slices"
	"strings"

	"soldoor/door/internal/line"
	"soldoor/engine"
)

type optionsScreen struct {
	*UI
	back     func()
	selected key
}

// An option is a line of the screen: a setting, or an action if it has no value.
type option struct {
	key         key
	name, value string
	about       string
	choose      func()
}

func (u *UI) toOptions(back func()) {
	s := &optionsScreen{UI: u, back: back}
	s.selected = s.list()[0].key
	u.show(s)
}

func (s *optionsScreen) list() []option {
	o, cfg := s.options(), s.Games.Config
	save := func() { s.setOptions(o) }
	toggle := func(k key, name string, setting *bool, about string) option {
		value := "off"
		if *setting {
			value = "on"
		}
		return option{k, name, value, about, func() { *setting = !*setting; save() }}
	}
	cycle := func(k key, name string, setting *string, values, names []string, about string) option {
		i := max(0, slices.Index(values, *setting))
		return option{k, name, names[i], about, func() { *setting = values[(i+1)%len(values)]; save() }}
	}
	var themeIDs, themeNames []string
	for i := range themes {
		themeIDs, themeNames = append(themeIDs, themes[i].id), append(themeNames, themes[i].name)
	}

	var list []option
	offer := func(when bool, item option) {
		if when {
			list = append(list, item)
		}
	}
	aids := cfg.Standard.Enabled || cfg.Vegas.Enabled || cfg.Daily.Enabled
	offer(cfg.Standard.Enabled || cfg.Vegas.Enabled, toggle('D', "Draw 3", &o.DrawThree, "Three cards a draw in Standard and Vegas, from the next deal."))
	offer(cfg.Standard.Enabled, toggle('W', "All winning deals", &o.WinningDeals, "Standard deals only what is proved winnable."))
	offer(cfg.Vegas.Enabled, toggle('V', "Vegas cumulative", &o.Cumulative, "Your balance carries on from game to game, from the next deal."))
	offer(cfg.Vegas.Enabled && o.Cumulative, option{'R', "Reset cumulative", "", "Zeroes the balance for this draw, and deals.", s.resetBalance})
	offer(true, toggle('L', "Left-handed", &o.LeftHanded, "The stock on the left, as in 1994. Off mirrors the table."))
	offer(true, toggle('S', "Show score, time and moves", &o.ShowScore, "They still count when hidden. Only Standard and the Daily have a clock."))
	offer(true, toggle('T', "Tap to move", &o.TapToMove, "A click moves a card. Off, it picks the card up."))
	offer(aids, toggle('H', "Show hints", &o.ShowHints, "Off, the hint key does nothing."))
	offer(aids, toggle('U', "Show undos", &o.ShowUndos, "Off, the undo key does nothing."))
	offer(true, toggle('A', "Animations", &o.Animations, "The cascade after a win."))
	offer(true, cycle('M', "Theme", &o.Theme, themeIDs, themeNames, "The colours of the felt and the cards."))
	offer(true, cycle('*', "Suits", &o.Suits, []string{"", suitSymbols, suitLetters}, []string{"detected", "symbols", "letters"},
		"Choose letters if a suit is missing from the cards beside this."))
	offer(true, cycle('C', "Character set", &o.Charset,
		[]string{"", string(line.CharsetCP437), string(line.CharsetUTF8), string(line.CharsetASCII)},
		[]string{"detected", "CP437", "UTF-8", "ASCII"}, "If the cards turn to rubbish, press C until they come right."))
	offer(true, toggle('P', "Plain text", &o.PlainTerminal, "Short lines and no colour, for screen readers."))
	offer(s.handle != "", option{'X', "Change password", "", "", func() { s.changePassword(func() { s.show(s) }) }})
	return list
}

func (s *optionsScreen) resetBalance() {
	s.request.DropKeys = true
	s.ask("Settle any Vegas game, zero the balance and deal?", func() {
		s.deal(s.player.ResetBalance)
	})
}

func (s *optionsScreen) key(k key) {
	list := s.list()
	find := func(k key) int { return slices.IndexFunc(list, func(o option) bool { return o.key == k }) }
	switch k {
	case 'Q', 'O', escape:
		s.back()
		return
	case '2', '8':
		s.selected = list[step(find(s.selected), len(list), k, '8', '2')].key
		s.announceSelected()
	case enter, '5', '4', '6':
		k = s.selected
	}
	if i := find(k); i >= 0 {
		before := s.Look()
		s.selected = k
		if k == 'P' {
			s.plainByTab = nil
		}
		list[i].choose()
		if s.Look() != before {
			s.redraw()
		}
		if list[i].value != "" && s.message == "" {
			s.announceSelected()
		}
	}
}

func (s *optionsScreen) announceSelected() {
	for _, o := range s.list() {
		if o.key == s.selected {
			s.announce(strings.TrimSpace(o.name+" "+o.value) + ". " + o.about)
		}
	}
}

func (s *optionsScreen) view() view {
	list := panel{point: point{leftPanel, 2}, selected: s.selected, announced: true}
	about := ""
	for _, o := range s.list() {
		value := strong
		if o.value == "off" {
			value = aside
		}
		list.add(o.key, spread(o.name, value.on(o.value), panelWidth-3))
		if o.key == s.selected {
			about = o.about
		}
	}
	return page{
		title: "Options", panels: []panel{list},
		legends: []legend{{cap: "8 2", does: "move"}, {cap: "Enter", does: "change", key: enter}, letter('Q', "back")},
		picture: func(c *canvas) {
			c.sample(point{rightPanel + 1, 2})
			c.write(leftPanel, 19, aside.on(about), c.paper)
		},
	}
}

// sample draws a card of each suit on a patch of felt.
func (c *canvas) sample(at point) {
	for y := range cardHeight + 2 {
		c.write(at.x, at.y+y, fit("", 4*pitch+3), c.felt)
	}
	for suit, rank := range []engine.Rank{7, engine.Queen, 10, engine.King} {
		c.card(point{at.x + 2 + pitch*suit, at.y + 1}, engine.NewCard(rank, engine.Suit(suit)), pose{whole: true})
	}
}
