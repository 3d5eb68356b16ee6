package look

import (
	"soldoor/ansi"
	"soldoor/door/internal/view"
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

// A theme has a palette for 16 colours and one for 256. Bold does not brighten
// in VTE or Alacritty, so no colour may lie on its own dim form.
type theme struct{ basic, rich palette }

// themes are in the order of [view.Themes].
var themes = [len(view.Themes)]theme{greenTheme(), blueTheme(), midnightTheme(), fourColorTheme()}

// palette falls back on the first theme, so an unknown ID is harmless.
func (s Style) palette() *palette {
	t := &themes[0]
	for i := range view.Themes {
		if view.Themes[i].ID == s.Theme {
			t = &themes[i]
		}
	}
	if s.Colors256 {
		return &t.rich
	}
	return &t.basic
}

const bright = ansi.Bright

func greenTheme() theme { return theme{basic: basicGreen, rich: richGreen} }

var basicGreen = palette{
	felt:   ansi.Green,
	label:  ansi.Black,
	cursor: bright + ansi.Yellow,
	target: bright + ansi.Cyan,
	slot:   ansi.Style{FG: ansi.Green, BG: ansi.Black},

	faces:     [poseCount]ansi.Color{resting: ansi.White, held: ansi.White, moved: ansi.White, fanned: ansi.White},
	heldEdge:  ansi.Style{FG: bright + ansi.Yellow, BG: ansi.Black},
	movedEdge: ansi.Blue,
	fanShade:  '░',
	suits:     [4]ansi.Color{ansi.Black, ansi.Red, ansi.Red, ansi.Black},
	gold:      ansi.Yellow,
	skin:      ansi.White,
	steel:     ansi.Black,
	courts: [4]costume{
		{robe: ansi.Black, trim: ansi.Green, hair: ansi.Black},
		{robe: ansi.Red, trim: ansi.Yellow, hair: ansi.Yellow},
		{robe: ansi.Red, trim: ansi.Green, hair: ansi.Red},
		{robe: ansi.Blue, trim: ansi.Cyan, hair: ansi.Black},
	},
	back:      ansi.Style{FG: bright + ansi.Cyan, BG: ansi.Blue},
	backRings: []ansi.Color{bright + ansi.Cyan, ansi.Blue, ansi.Blue},

	bar:       ansi.Blue,
	paper:     ansi.Black,
	frame:     ansi.Green,
	selection: ansi.Blue,
	inks: [inkCount]ansi.Color{
		body:    ansi.White,
		strong:  bright + ansi.White,
		keycap:  bright + ansi.Yellow,
		heading: bright + ansi.Cyan,
		aside:   ansi.Cyan,
		dimmed:  bright + ansi.Blue,
		good:    bright + ansi.Green,
		alarm:   bright + ansi.Red,
	},
	medals: [3]ansi.Style{
		{FG: bright + ansi.White, BG: ansi.Yellow},
		{FG: ansi.Black, BG: ansi.White},
		{FG: bright + ansi.Yellow, BG: ansi.Red},
	},
	title: []ansi.Color{bright + ansi.White, bright + ansi.Yellow, bright + ansi.Yellow},
}

var richGreen = palette{
	felt:   22,
	label:  151,
	cursor: 220,
	target: 123,
	slot:   ansi.Style{FG: 71, BG: 22},

	faces:     [poseCount]ansi.Color{resting: 231, held: 229, moved: 195, fanned: 253},
	edge:      248,
	heldEdge:  ansi.Style{FG: 166, BG: 229},
	movedEdge: 26,
	fanShade:  ' ',
	suits:     [4]ansi.Color{16, 160, 160, 16},
	gold:      214,
	skin:      223,
	steel:     246,
	courts: [4]costume{
		{robe: 29, trim: 220, hair: 94},
		{robe: 166, trim: 25, hair: 130},
		{robe: 160, trim: 34, hair: 172},
		{robe: 25, trim: 117, hair: 236},
	},
	back:      ansi.Style{FG: 111, BG: 18},
	backRings: []ansi.Color{220, 33, 26, 18},

	bar:       235,
	paper:     233,
	frame:     65,
	selection: 23,
	inks: [inkCount]ansi.Color{
		body: 251, strong: 231, keycap: 220, heading: 115, aside: 247, dimmed: 240, good: 83, alarm: 203,
	},
	medals: [3]ansi.Style{{FG: 16, BG: 220}, {FG: 16, BG: 250}, {FG: 16, BG: 173}},
	title:  []ansi.Color{231, 229, 227, 220, 214, 208},
	shadow: 16,
}

func blueTheme() theme {
	basic := basicGreen
	basic.felt = ansi.Blue
	basic.label = ansi.White
	basic.slot.FG = ansi.Cyan
	basic.bar = ansi.Black
	basic.frame = ansi.Cyan
	basic.back = ansi.Style{FG: bright + ansi.Yellow, BG: ansi.Red}
	basic.backRings = []ansi.Color{bright + ansi.Yellow, ansi.Red, ansi.Red}

	rich := richGreen
	rich.felt = 24
	rich.label = 153
	rich.target = 120
	rich.slot = ansi.Style{FG: 74, BG: 24}
	rich.frame = 67
	rich.selection = 24
	rich.back = ansi.Style{FG: 217, BG: 88}
	rich.backRings = []ansi.Color{220, 203, 160, 88}
	return theme{basic: basic, rich: rich}
}

func midnightTheme() theme {
	basic := basicGreen
	basic.felt = ansi.Black
	basic.label = ansi.White
	basic.frame = ansi.Magenta
	basic.back = ansi.Style{FG: bright + ansi.White, BG: ansi.Magenta}
	basic.backRings = []ansi.Color{bright + ansi.White, ansi.Magenta, ansi.Magenta}

	rich := richGreen
	rich.felt = 234
	rich.label = 248
	rich.slot = ansi.Style{FG: 242, BG: 234}
	rich.faces[resting] = 254
	rich.faces[fanned] = 250
	rich.edge = 245
	rich.bar = 237
	rich.frame = 97
	rich.selection = 53
	rich.title = []ansi.Color{231, 195, 159, 117, 111, 141}
	rich.back = ansi.Style{FG: 183, BG: 53}
	rich.backRings = []ansi.Color{229, 135, 91, 53}
	return theme{basic: basic, rich: rich}
}

// fourColorTheme still has warm suits alternate with cool ones.
func fourColorTheme() theme {
	t := midnightTheme()
	t.basic.suits = [4]ansi.Color{ansi.Blue, ansi.Magenta, ansi.Red, ansi.Black}
	t.basic.doubleRed = true
	t.basic.slot.FG = ansi.Cyan
	t.basic.back = basicGreen.back
	t.basic.backRings = basicGreen.backRings

	t.rich.suits = [4]ansi.Color{26, 166, 161, 16}
	t.rich.doubleRed = true
	t.rich.faces = richGreen.faces
	t.rich.edge = ansi.Black
	t.rich.back = richGreen.back
	t.rich.backRings = richGreen.backRings
	return t
}
