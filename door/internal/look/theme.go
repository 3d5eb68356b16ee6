package look

import (
	"soldoor/ansi"
)

// A palette is a theme's colours on one kind of terminal.
type palette struct {
	felt, label, cursor, target ansi.Color
	slot                        ansi.Style

	faces             [poseCount]ansi.Color
	edge              ansi.Color // of a card; black stands for its suit's colour
	heldEdge          ansi.Style
	movedEdge         ansi.Color
	fanShade          rune // fills a card that lies under the talon's top one
	suits             [4]ansi.Color
	gold, skin, steel ansi.Color
	courts            [4]costume
	back              ansi.Style
	backRings         []ansi.Color // from the middle out
	// doubleRed gives red cards a double edge, a sign that needs no colour.
	doubleRed bool

	bar, paper, frame ansi.Color
	selection         ansi.Color // behind a menu's chosen line
	inks              [inkCount]ansi.Color
	medals            [3]ansi.Style
	title             []ansi.Color // the lettering, from the top
	shadow            ansi.Color
}

// A costume is the colours of one suit's courts.
type costume struct{ robe, trim, hair ansi.Color }

// A Theme has a palette for 16 colours and one for 256. Bold does not brighten
// in VTE or Alacritty, so no colour may lie on its own dim form.
type Theme struct {
	ID, Name    string // the ID is stored with a player's options
	basic, rich palette
}

const bright = ansi.Bright

var basicGreen = palette{
	felt: ansi.Green, label: ansi.Black, cursor: bright + ansi.Yellow, target: bright + ansi.Cyan,
	slot: ansi.Style{FG: ansi.Green, BG: ansi.Black},

	faces:    [poseCount]ansi.Color{resting: ansi.White, held: ansi.White, moved: ansi.White, fanned: ansi.White},
	heldEdge: ansi.Style{FG: bright + ansi.Yellow, BG: ansi.Black}, movedEdge: ansi.Blue, fanShade: '░',
	suits: [4]ansi.Color{ansi.Black, ansi.Red, ansi.Red, ansi.Black},
	gold:  ansi.Yellow, skin: ansi.White, steel: ansi.Black,
	courts: [4]costume{
		{ansi.Black, ansi.Green, ansi.Black}, {ansi.Red, ansi.Yellow, ansi.Yellow},
		{ansi.Red, ansi.Green, ansi.Red}, {ansi.Blue, ansi.Cyan, ansi.Black},
	},
	back: ansi.Style{FG: bright + ansi.Cyan, BG: ansi.Blue}, backRings: []ansi.Color{bright + ansi.Cyan, ansi.Blue, ansi.Blue},

	bar: ansi.Blue, paper: ansi.Black, frame: ansi.Green, selection: ansi.Blue,
	inks: [inkCount]ansi.Color{
		body: ansi.White, Strong: bright + ansi.White, Keycap: bright + ansi.Yellow, Heading: bright + ansi.Cyan,
		Aside: ansi.Cyan, dimmed: bright + ansi.Blue, Good: bright + ansi.Green, Alarm: bright + ansi.Red,
	},
	medals: [3]ansi.Style{{FG: bright + ansi.White, BG: ansi.Yellow}, {FG: ansi.Black, BG: ansi.White}, {FG: bright + ansi.Yellow, BG: ansi.Red}},
	title:  []ansi.Color{bright + ansi.White, bright + ansi.Yellow, bright + ansi.Yellow},
}

var richGreen = palette{
	felt: 22, label: 151, cursor: 220, target: 123,
	slot: ansi.Style{FG: 71, BG: 22},

	faces: [poseCount]ansi.Color{resting: 231, held: 229, moved: 195, fanned: 253},
	edge:  248, heldEdge: ansi.Style{FG: 166, BG: 229}, movedEdge: 26, fanShade: ' ',
	suits: [4]ansi.Color{16, 160, 160, 16},
	gold:  214, skin: 223, steel: 246,
	courts: [4]costume{{29, 220, 94}, {166, 25, 130}, {160, 34, 172}, {25, 117, 236}},
	back:   ansi.Style{FG: 111, BG: 18}, backRings: []ansi.Color{220, 33, 26, 18},

	bar: 235, paper: 233, frame: 65, selection: 23,
	inks: [inkCount]ansi.Color{
		body: 251, Strong: 231, Keycap: 220, Heading: 115, Aside: 247, dimmed: 240, Good: 83, Alarm: 203,
	},
	medals: [3]ansi.Style{{FG: 16, BG: 220}, {FG: 16, BG: 250}, {FG: 16, BG: 173}},
	title:  []ansi.Color{231, 229, 227, 220, 214, 208}, shadow: 16,
}

// Themes are those that a player can choose from.
var Themes = func() []Theme {
	green := Theme{"green", "green felt", basicGreen, richGreen}

	blue := Theme{"blue", "blue baize", basicGreen, richGreen}
	blue.basic.felt, blue.basic.label, blue.basic.slot.FG = ansi.Blue, ansi.White, ansi.Cyan
	blue.basic.bar, blue.basic.frame = ansi.Black, ansi.Cyan
	blue.basic.back, blue.basic.backRings = ansi.Style{FG: bright + ansi.Yellow, BG: ansi.Red}, []ansi.Color{bright + ansi.Yellow, ansi.Red, ansi.Red}
	blue.rich.felt, blue.rich.label, blue.rich.slot, blue.rich.frame = 24, 153, ansi.Style{FG: 74, BG: 24}, 67
	blue.rich.back, blue.rich.backRings, blue.rich.target = ansi.Style{FG: 217, BG: 88}, []ansi.Color{220, 203, 160, 88}, 120
	blue.rich.selection = 24

	night := Theme{"midnight", "midnight", basicGreen, richGreen}
	night.basic.felt, night.basic.label, night.basic.frame = ansi.Black, ansi.White, ansi.Magenta
	night.basic.back, night.basic.backRings = ansi.Style{FG: bright + ansi.White, BG: ansi.Magenta}, []ansi.Color{bright + ansi.White, ansi.Magenta, ansi.Magenta}
	night.rich.felt, night.rich.label, night.rich.slot = 234, 248, ansi.Style{FG: 242, BG: 234}
	night.rich.faces[resting], night.rich.faces[fanned], night.rich.edge = 254, 250, 245
	night.rich.bar, night.rich.frame, night.rich.title = 237, 97, []ansi.Color{231, 195, 159, 117, 111, 141}
	night.rich.selection = 53
	night.rich.back, night.rich.backRings = ansi.Style{FG: 183, BG: 53}, []ansi.Color{229, 135, 91, 53}

	// Warm suits still alternate with cool ones.
	four := Theme{"four", "four-colour suits", night.basic, night.rich}
	four.basic.suits, four.basic.doubleRed = [4]ansi.Color{ansi.Blue, ansi.Magenta, ansi.Red, ansi.Black}, true
	four.basic.back, four.basic.backRings, four.basic.slot.FG = basicGreen.back, basicGreen.backRings, ansi.Cyan
	four.rich.suits, four.rich.doubleRed = [4]ansi.Color{26, 166, 161, 16}, true
	four.rich.faces, four.rich.edge = richGreen.faces, ansi.Black
	four.rich.back, four.rich.backRings = richGreen.back, richGreen.backRings

	return []Theme{green, blue, night, four}
}()

// palette falls back on the first theme, so an unknown ID is harmless.
func (s Style) palette() *palette {
	t := &Themes[0]
	for i := range Themes {
		if Themes[i].ID == s.Theme {
			t = &Themes[i]
		}
	}
	if s.Colors256 {
		return &t.rich
	}
	return &t.basic
}
