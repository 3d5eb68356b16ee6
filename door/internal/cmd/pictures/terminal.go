package main

import (
	"fmt"
	"image/color"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	xansi "github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/text/encoding/charmap"
)

const cols, rows = 80, 24

// A model is a kind of terminal.
type model struct {
	name, termType string
	cp437          bool
}

var (
	xterm    = model{name: "utf8-256", termType: "xterm-256color"}
	syncterm = model{name: "cp437-16", termType: "syncterm", cp437: true}
)

type cell struct {
	r      rune
	fg, bg color.RGBA
}

// A frame is what a terminal shows.
type frame [rows][cols]cell

func (f *frame) String() string {
	var text strings.Builder
	for y := range f {
		for _, c := range f[y] {
			text.WriteRune(c.r)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// A terminal is an emulator that leaves it to its user when to report the cursor.
type terminal struct {
	model
	emulator *vt.Emulator
	report   string // owed to the door
}

func newTerminal(m model) *terminal { return &terminal{model: m, emulator: vt.NewEmulator(cols, rows)} }

func (t *terminal) take(sent []byte) {
	text := string(sent)
	if t.cp437 {
		text, _ = charmap.CodePage437.NewDecoder().String(text)
		text = strings.NewReplacer("\x03", "♥", "\x04", "♦", "\x05", "♣", "\x06", "♠").Replace(text)
	}
	// Unlike real terminals, the emulator erases in colour for J but not for 2J.
	text = strings.ReplaceAll(text, "\x1b[2J\x1b[H", "\x1b[H\x1b[J")
	for asked := true; asked; {
		var before string
		before, text, asked = strings.Cut(text, "\x1b[6n")
		_, _ = t.emulator.WriteString(before)
		if at := t.emulator.CursorPosition(); asked {
			t.report = fmt.Sprintf("\x1b[%d;%dR", at.Y+1, at.X+1)
		}
	}
}

func (t *terminal) frame() *frame {
	const black, white, bright = xansi.BasicColor(0), xansi.BasicColor(7), xansi.BasicColor(8)
	f := new(frame)
	for y := range rows {
		for x := range cols {
			c := t.emulator.CellAt(x, y)
			fg, bg := orDefault(c.Style.Fg, white), orDefault(c.Style.Bg, black)
			if basic, ok := fg.(xansi.BasicColor); ok && c.Style.Attrs&uv.AttrBold != 0 {
				fg = basic | bright
			}
			if f[y][x] = (cell{[]rune(c.Content + " ")[0], rgb(fg), rgb(bg)}); f[y][x].r == ' ' {
				f[y][x].fg = rgb(white)
			}
		}
	}
	if at := t.emulator.CursorPosition(); !t.emulator.CursorHidden() {
		f[at.Y][at.X].r = '_'
	}
	return f
}

func orDefault(c, fallback color.Color) color.Color {
	if c == nil {
		return fallback
	}
	return c
}

// rgb gives the 16 basic colours as a VGA card shows them.
func rgb(c color.Color) color.RGBA {
	const brown = 3
	n, basic := c.(xansi.BasicColor)
	if !basic {
		return color.RGBAModel.Convert(c).(color.RGBA)
	}
	level := func(bit int) uint8 { return uint8(n>>bit&1)*0xaa + uint8(n>>3)*0x55 }
	if n == brown {
		return color.RGBA{0xaa, 0x55, 0, 0xff}
	}
	return color.RGBA{level(0), level(1), level(2), 0xff}
}
