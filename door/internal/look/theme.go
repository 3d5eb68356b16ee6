package look

import (
	"slices"

	"soldoor/ansi"
)

// A palette is a theme's colours on one kind of terminal.
type palette struct {
	felt, slot, label, cursor ansi.Color
	face, held                ansi.Color
	edge                      ansi.Color // of a card; black stands for its suit's colour
	suits                     [4]ansi.Color
	back                      ansi.Style
	bar, paper                ansi.Color
	inks                      [inkCount]ansi.Color
	title                     [3]ansi.Color // the lettering, from the top
	shadow                    ansi.Color
	// doubleRed gives red cards a double edge, a sign that needs no colour.
	doubleRed bool
}

// A Theme has a palette for 16 colours and one for 256. Bold does not brighten
// in VTE or Alacritty, so no colour may lie on its own dim form.
type Theme struct {
	ID, Name    string // the ID is stored with a player's options
	basic, rich palette
}

const bright = ansi.Bright

// Themes are those that a player can choose from.
var Themes = func() []Theme {
	green := Theme{ID: "", Name: "green felt",
		basic: palette{
			felt: ansi.Green, slot: ansi.Black, label: ansi.Black, cursor: bright + ansi.Yellow,
			face: ansi.White, held: ansi.Cyan,
			suits: [4]ansi.Color{ansi.Black, ansi.Red, ansi.Red, ansi.Black},
			back:  ansi.Style{FG: bright + ansi.Cyan, BG: ansi.Blue},
			bar:   ansi.Blue, paper: ansi.Black,
			inks: [inkCount]ansi.Color{
				body: ansi.White, Strong: bright + ansi.White, Keycap: bright + ansi.Yellow, Heading: bright + ansi.Cyan,
				Aside: ansi.Cyan, dimmed: bright + ansi.Blue, Good: bright + ansi.Green, Alarm: bright + ansi.Red,
			},
			title: [3]ansi.Color{bright + ansi.White, bright + ansi.Yellow, bright + ansi.Yellow},
		},
		rich: palette{
			felt: 22, slot: 71, label: 151, cursor: 220,
			face: 231, held: 222, edge: 247,
			suits: [4]ansi.Color{16, 160, 160, 16},
			back:  ansi.Style{FG: 111, BG: 19},
			bar:   235, paper: 233,
			inks: [inkCount]ansi.Color{
				body: 251, Strong: 231, Keycap: 220, Heading: 115, Aside: 245, dimmed: 240, Good: 83, Alarm: 196,
			},
			title: [3]ansi.Color{231, 228, 220}, shadow: 16,
		},
	}

	blue := green
	blue.ID, blue.Name = "blue", "blue baize"
	blue.basic.felt, blue.basic.slot, blue.basic.label = ansi.Blue, ansi.Cyan, ansi.White
	blue.basic.back, blue.basic.bar = ansi.Style{FG: bright + ansi.Yellow, BG: ansi.Red}, ansi.Black
	blue.rich.felt, blue.rich.slot, blue.rich.label = 24, 74, 153
	blue.rich.back = ansi.Style{FG: 217, BG: 124}

	night := green
	night.ID, night.Name = "midnight", "midnight"
	night.basic.felt, night.basic.slot, night.basic.label = ansi.Black, ansi.Green, ansi.White
	night.basic.back = ansi.Style{FG: bright + ansi.White, BG: ansi.Magenta}
	night.rich.felt, night.rich.slot, night.rich.label = 234, 242, 248
	night.rich.face, night.rich.edge, night.rich.bar = 253, 244, 237
	night.rich.back = ansi.Style{FG: 183, BG: 54}

	// Warm suits still alternate with cool ones.
	four := night
	four.ID, four.Name = "four", "four-colour suits"
	four.basic.suits, four.basic.doubleRed = [4]ansi.Color{ansi.Blue, ansi.Magenta, ansi.Red, ansi.Black}, true
	four.basic.back, four.basic.slot = ansi.Style{FG: bright + ansi.White, BG: ansi.Blue}, ansi.Cyan
	four.rich.suits, four.rich.doubleRed = [4]ansi.Color{26, 166, 161, 16}, true
	four.rich.face, four.rich.edge, four.rich.held = 231, ansi.Black, 229
	four.rich.back = green.rich.back

	return []Theme{green, blue, night, four}
}()

// palette falls back on the first theme, so an unknown ID is harmless.
func (s Style) palette() *palette {
	t := &Themes[max(0, slices.IndexFunc(Themes, func(t Theme) bool { return t.ID == s.Theme }))]
	if s.Colors256 {
		return &t.rich
	}
	return &t.basic
}
