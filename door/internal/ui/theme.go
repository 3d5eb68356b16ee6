package ui

import "soldoor/ansi"

// A palette is a theme's colours on one kind of terminal.
type palette struct {
	felt, slot, label, cursor ansi.Color
	face, held                ansi.Color
	edge                      ansi.Color // of a card; black stands for its suit's colour
	suits                     [4]ansi.Color
	back                      ansi.Style
	bar, paper                ansi.Color
	inks                      [inkCount]ansi.Color
	title                     [4]ansi.Color // the lettering, from the top
	shadow                    ansi.Color
	// doubleRed gives red cards a double edge, a sign that needs no colour.
	doubleRed bool
}

// A theme has a palette for 16 colours and one for 256.
type theme struct {
	id, name    string // the id is stored with a player's options
	basic, rich palette
}

const bright = ansi.Bright

var themes = func() []theme {
	green := theme{id: "", name: "green felt",
		basic: palette{
			felt: ansi.Green, slot: bright + ansi.Green, label: ansi.Black, cursor: bright + ansi.Yellow,
			face: ansi.White, held: ansi.Cyan,
			suits: [4]ansi.Color{ansi.Black, ansi.Red, ansi.Red, ansi.Black},
			back:  ansi.Style{FG: bright + ansi.Cyan, BG: ansi.Blue},
			bar:   ansi.Blue, paper: ansi.Black,
			inks: [inkCount]ansi.Color{
				body: ansi.White, strong: bright + ansi.White, keycap: bright + ansi.Yellow, heading: bright + ansi.Cyan,
				aside: ansi.Cyan, dimmed: bright + ansi.Black, good: bright + ansi.Green, alarm: bright + ansi.Red,
			},
			title: [4]ansi.Color{bright + ansi.White, bright + ansi.White, bright + ansi.Yellow, bright + ansi.Yellow},
		},
		rich: palette{
			felt: 22, slot: 71, label: 151, cursor: 220,
			face: 231, held: 222, edge: 247,
			suits: [4]ansi.Color{16, 160, 160, 16},
			back:  ansi.Style{FG: 111, BG: 19},
			bar:   235, paper: 233,
			inks: [inkCount]ansi.Color{
				body: 251, strong: 231, keycap: 220, heading: 115, aside: 245, dimmed: 240, good: 83, alarm: 196,
			},
			title: [4]ansi.Color{231, 230, 228, 220}, shadow: 16,
		},
	}

	blue := green
	blue.id, blue.name = "blue", "blue baize"
	blue.basic.felt, blue.basic.slot, blue.basic.label = ansi.Blue, ansi.Cyan, ansi.White
	blue.basic.back, blue.basic.bar = ansi.Style{FG: bright + ansi.Yellow, BG: ansi.Red}, ansi.Black
	blue.rich.felt, blue.rich.slot, blue.rich.label = 24, 74, 153
	blue.rich.back = ansi.Style{FG: 217, BG: 124}

	night := green
	night.id, night.name = "midnight", "midnight"
	night.basic.felt, night.basic.slot, night.basic.label = ansi.Black, ansi.Green, ansi.White
	night.basic.back = ansi.Style{FG: bright + ansi.White, BG: ansi.Magenta}
	night.rich.felt, night.rich.slot, night.rich.label = 234, 242, 248
	night.rich.face, night.rich.edge, night.rich.bar = 253, 244, 237
	night.rich.back = ansi.Style{FG: 183, BG: 54}

	// Warm suits still alternate with cool ones.
	four := night
	four.id, four.name = "four", "four-colour suits"
	four.basic.suits, four.basic.doubleRed = [4]ansi.Color{ansi.Blue, ansi.Magenta, ansi.Red, ansi.Black}, true
	four.basic.back, four.basic.slot = ansi.Style{FG: bright + ansi.White, BG: ansi.Blue}, ansi.Cyan
	four.rich.suits, four.rich.doubleRed = [4]ansi.Color{26, 166, 161, 16}, true
	four.rich.face, four.rich.edge, four.rich.held = 231, ansi.Black, 229
	four.rich.back = green.rich.back

	return []theme{green, blue, night, four}
}()

// themeIndex falls back on the first theme, so an unknown id is harmless.
func themeIndex(id string) int {
	for i := range themes {
		if themes[i].id == id {
			return i
		}
	}
	return 0
}

func (u *UI) palette() *palette {
	t := &themes[themeIndex(u.options().Theme)]
	if u.likeXterm() {
		return &t.rich
	}
	return &t.basic
}
