package ansi_test

import (
	"fmt"
	"image/color"
	"regexp"
	"strings"
	"testing"

	xansi "github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/text/encoding/charmap"

	"soldoor/ansi"
)

// A look is what one cell shows. A colour that the terminal chose is -1.
type look struct {
	r      rune
	fg, bg int
}

func lookOf(r rune, st ansi.Style) look {
	l := look{r, int(st.FG), int(st.BG)}
	if l.bg >= 8 && l.bg < 16 {
		l.bg -= 8
	}
	if r == ' ' {
		l.fg = 0
	}
	return l
}

// A picture is a Canvas for a BBS terminal and, kept apart from it, what it should look like.
type picture struct {
	ansi.Canvas
	looks    [ansi.Height][ansi.Width]look
	edges    [ansi.Height]look
	rows     int
	backdrop look
	cursor   *[2]int
}

func newPicture(rows int, backdrop ansi.Color) *picture {
	p := &picture{rows: rows, backdrop: lookOf(' ', ansi.Style{BG: backdrop})}
	p.Clear(ansi.Width, rows, backdrop)
	for y := range rows {
		p.expectRow(y, p.backdrop)
	}
	return p
}

func (p *picture) expectRow(y int, l look) {
	p.edges[y] = l
	for x := range p.looks[y] {
		p.looks[y][x] = l
	}
}

func (p *picture) fill(y int, bg ansi.Color) {
	if p.FillRow(y, bg); y >= 0 && y < p.rows {
		p.expectRow(y, lookOf(' ', ansi.Style{BG: bg}))
	}
}

func (p *picture) text(x, y int, text string, st ansi.Style) {
	p.Text(x, y, text, st)
	for i, r := range []rune(text) {
		if x+i >= 0 && x+i < ansi.Width && y >= 0 && y < p.rows {
			p.looks[y][x+i] = lookOf(r, st)
		}
	}
}

// A terminal is a Renderer connected to an emulator that we did not write.
type terminal struct {
	ansi.Renderer
	*vt.Emulator
	charset ansi.Charset
}

func newTerminal(charset ansi.Charset, cols, rows int) *terminal {
	term := &terminal{Emulator: vt.NewEmulator(cols, rows), charset: charset}
	term.Configure(ansi.Profile{Charset: charset, Cols: cols, Rows: rows})
	_, _ = term.WriteString("\x1b[1;33;45mleft by the BBS\r\n\r\nmore")
	return term
}

// fromCP437 decodes as a BBS terminal does, which shows the suits.
func fromCP437(sent []byte) string {
	text, _ := charmap.CodePage437.NewDecoder().String(string(sent))
	return strings.NewReplacer("\x03", "♥", "\x04", "♦", "\x05", "♣", "\x06", "♠").Replace(text)
}

func (term *terminal) decode(sent []byte) string {
	if term.charset == ansi.CP437 {
		return fromCP437(sent)
	}
	return string(sent)
}

// safeOutput is the sequences that every terminal survives, and the palette.
var safeOutput = regexp.MustCompile(
	`^(?:[^\x00-\x1f\x7f\x{a0}]|\r\n|\x1b\[(?:\d+(?:;\d+)?H|H|\d*C|K|2J\x1b\[H|\?25[hl]|` +
		`(?:(?:0|1|[34][0-7]|[34]8;5;\d+);)*(?:0|1|[34][0-7]|[34]8;5;\d+)m))*$`,
)

// show sends the picture, checks the whole window and returns the bytes sent.
func (term *terminal) show(t testing.TB, p *picture) []byte {
	t.Helper()
	sent := term.Update(nil, &p.Canvas)
	text := term.decode(sent)
	if !safeOutput.MatchString(text) {
		t.Fatalf("unsafe output %q", text)
	}
	// Unlike real terminals, this emulator erases in colour for J but not for 2J.
	_, _ = term.WriteString(strings.ReplaceAll(text, "\x1b[2J\x1b[H", "\x1b[H\x1b[J"))
	if fault := term.compare(p); fault != "" {
		t.Fatalf("%s after %q", fault, text)
	}
	return sent
}

func (term *terminal) compare(p *picture) string {
	left, top := max(term.Width()-ansi.Width, 0)/2, max(term.Height()-p.rows, 0)/2
	for row := range term.Height() {
		for col := range term.Width() {
			x, y, want := col-left, row-top, p.backdrop
			if y >= 0 && y < p.rows {
				if want = p.edges[y]; x >= 0 && x < ansi.Width {
					want = p.looks[y][x]
				}
			}
			if want.r > '~' {
				want.r = []rune(term.decode(term.charset.Append(nil, want.r)))[0]
			}
			if col == term.Width()-1 && row == term.Height()-1 && term.charset != ansi.UTF8 {
				want.r, want.fg = ' ', 0
			}
			if got := term.lookAt(col, row); got != want {
				return fmt.Sprintf("cell %d,%d is %v, want %v", col, row, got, want)
			}
		}
	}
	if term.CursorHidden() != (p.cursor == nil) {
		return fmt.Sprintf("cursor hidden is %v", term.CursorHidden())
	}
	if at := term.CursorPosition(); p.cursor != nil && *p.cursor != [2]int{at.X - left, at.Y - top} {
		return fmt.Sprintf("cursor at %v, want %v", at, *p.cursor)
	}
	return ""
}

func (term *terminal) lookAt(col, row int) look {
	const bold = 1
	c := term.CellAt(col, row)
	l := look{[]rune(c.Content)[0], colorNumber(c.Style.Fg), colorNumber(c.Style.Bg)}
	if l.r == ' ' {
		l.fg = 0
	} else if c.Style.Attrs&bold != 0 {
		l.fg += 8
	}
	return l
}

func colorNumber(c color.Color) int {
	switch c := c.(type) {
	case xansi.BasicColor:
		return int(c)
	case xansi.IndexedColor:
		return int(c)
	}
	return -1
}
