package doortest

import (
	"cmp"
	"fmt"
	"image/color"
	"io"
	"strings"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	xansi "github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/text/encoding/charmap"
)

// A Terminal is how a caller's program treats what it is sent.
type Terminal struct {
	// Type is what it tells telnet. With none it answers no option, like netcat.
	Type       string
	Cols, Rows int              // default 80 and 24
	CodePage   *charmap.Charmap // nil for UTF-8
	// Suits lists which of ♥♦♣♠ it draws for the bytes 03 to 06. It drops the rest.
	Suits      string
	Answerback string // what it types on getting 05
	// CTerm answers the questions about device attributes as SyncTERM 1.8 does.
	CTerm bool
	// Plain is a terminal that answers no query and only scrolls. WaitFor then
	// looks at what has come since the last Send, not at the screen.
	Plain bool
}

// CP437 is a BBS terminal that shows all four suits.
func CP437() Terminal {
	return Terminal{Type: "syncterm", CodePage: charmap.CodePage437, Suits: "♥♦♣♠"}
}

// NoClub is a BBS terminal that swallows the club, as Qodem does.
func NoClub() Terminal {
	return Terminal{Type: "ansi", CodePage: charmap.CodePage437, Suits: "♥♦♠"}
}

// PuTTY437 is PuTTY set to CP437: it drops the suits and answers the club.
func PuTTY437() Terminal {
	return Terminal{Type: "XTERM", CodePage: charmap.CodePage437, Answerback: "PuTTY"}
}

// UTF8 is an xterm.
func UTF8() Terminal { return Terminal{Type: "xterm-256color"} }

// Dumb is a telnet client on a terminal without ANSI.
func Dumb() Terminal { return Terminal{Type: "dumb", Plain: true} }

// Netcat answers nothing at all.
func Netcat() Terminal { return Terminal{Plain: true} }

// Sized returns the terminal with another window.
func (t Terminal) Sized(cols, rows int) Terminal {
	t.Cols, t.Rows = cols, rows
	return t
}

// An emulator is a Terminal at work.
type emulator struct {
	Terminal
	screen  *vt.Emulator
	partial []byte // the start of a UTF-8 character
	replies []byte
	mouse   bool // mouse reports are on
	drags   bool // and so are reports of moves with a button down
	paced   bool // keep each cursor report in owed, and do not send it
	owed    string
}

func newEmulator(t Terminal) *emulator {
	t.Cols, t.Rows = cmp.Or(t.Cols, 80), cmp.Or(t.Rows, 24)
	e := &emulator{Terminal: t, screen: vt.NewEmulator(t.Cols, t.Rows)}
	e.screen.SetScrollbackSize(1)
	// The emulator's own replies would block until someone read them.
	_ = e.screen.InputPipe().(io.Closer).Close()
	e.screen.RegisterCsiHandler('n', func(params xansi.Params) bool {
		if n, _, _ := params.Param(0, 0); n == 6 && !t.Plain {
			at := e.screen.CursorPosition()
			report := fmt.Sprintf("\x1b[%d;%dR", at.Y+1, at.X+1)
			if e.paced {
				e.owed = report
			} else {
				e.replies = append(e.replies, report...)
			}
		}
		return true
	})
	if t.CTerm {
		e.answer('c', "\x1b[=67;84;101;114;109;1;332c")
		e.answer(xansi.Command('<', 0, 'c'), "\x1b[<0;1;2;3;4;5;6;7c")
	}
	e.screen.SetCallbacks(vt.Callbacks{
		EnableMode:  func(m xansi.Mode) { e.setMode(m, true) },
		DisableMode: func(m xansi.Mode) { e.setMode(m, false) },
	})
	return e
}

func (e *emulator) answer(question int, reply string) {
	e.screen.RegisterCsiHandler(question, func(xansi.Params) bool {
		e.replies = append(e.replies, reply...)
		return true
	})
}

func (e *emulator) setMode(m xansi.Mode, on bool) {
	switch m {
	case xansi.ModeMouseNormal:
		e.mouse = on
	case xansi.ModeMouseButtonEvent:
		e.drags = on
	}
}

// show draws data, and returns what the terminal says back.
func (e *emulator) show(data []byte) (replies []byte) {
	e.replies = nil
	// Unlike real terminals, this emulator erases in colour for J but not for 2J.
	_, _ = e.screen.WriteString(strings.ReplaceAll(e.decode(data), "\x1b[2J\x1b[H", "\x1b[H\x1b[J"))
	return e.replies
}

func (e *emulator) decode(data []byte) string {
	var text []byte
	for _, b := range data {
		switch {
		case b >= 3 && b <= 6:
			if suit := []rune("♥♦♣♠")[b-3]; strings.ContainsRune(e.Suits, suit) {
				text = utf8.AppendRune(text, suit)
			} else if b == 5 {
				e.replies = append(e.replies, e.Answerback...)
			}
		case e.CodePage != nil:
			// Latin-1 has control codes where CP437 has letters; they take no cell.
			if r := e.CodePage.DecodeByte(b); r < 0x80 || r >= 0xa0 && r != utf8.RuneError {
				text = utf8.AppendRune(text, r)
			}
		default:
			if e.partial = append(e.partial, b); utf8.FullRune(e.partial) {
				text, e.partial = append(text, e.partial...), e.partial[:0]
			}
		}
	}
	return string(text)
}

func (e *emulator) snapshot() Screen {
	rows := make(Screen, e.screen.Height())
	var row strings.Builder
	for y := range rows {
		for x := range e.screen.Width() {
			row.WriteString(cmp.Or(e.screen.CellAt(x, y).Content, " "))
		}
		rows[y] = row.String()
		row.Reset()
	}
	return rows
}

// A Cell is a character and its colours. A space's foreground is always grey.
type Cell struct {
	Rune   rune
	FG, BG color.Color
}

// A Frame is the rows of a window in colour, as on a terminal that is grey on
// black and brightens bold. A cursor that shows is an underscore.
type Frame [][]Cell

func (e *emulator) frame() Frame {
	const black, white, bright = xansi.BasicColor(0), xansi.BasicColor(7), xansi.BasicColor(8)
	f := make(Frame, e.screen.Height())
	for y := range f {
		f[y] = make([]Cell, e.screen.Width())
		for x := range f[y] {
			c := e.screen.CellAt(x, y)
			r, _ := utf8.DecodeRuneInString(c.Content + " ")
			fg := cmp.Or[color.Color](c.Style.Fg, white)
			if basic, ok := fg.(xansi.BasicColor); ok && c.Style.Attrs&uv.AttrBold != 0 {
				fg = basic | bright
			}
			if r == ' ' {
				fg = white
			}
			f[y][x] = Cell{Rune: r, FG: fg, BG: cmp.Or[color.Color](c.Style.Bg, black)}
		}
	}
	if !e.screen.CursorHidden() {
		at := e.screen.CursorPosition()
		f[at.Y][at.X].Rune = '_'
	}
	return f
}
