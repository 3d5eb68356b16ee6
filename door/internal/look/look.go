// Package look draws. A screen says what it shows as a [Frame], and look decides
// where and in which colours: as cells for an ANSI terminal, as short lines in
// plain mode, or as a bulletin. Drawing changes nothing.
package look

import (
	"fmt"
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/game"
)

// The smallest window that has room for the cards.
const (
	FewestCols = ansi.Width
	FewestRows = ansi.Height - 1
)

// A Style is how one caller is drawn for.
type Style struct {
	Cols, Rows int // of the window; 0 if unknown
	Plain      bool
	Charset    ansi.Charset
	Suits      bool // the symbols show; else ♣ is drawn as C
	Colors256  bool
	Theme      string
	Mirrored   bool // the stock is on the right
}

// Fits reports whether the window has room for the cards.
func (s Style) Fits() bool {
	return (s.Cols == 0 || s.Cols >= FewestCols) && (s.Rows == 0 || s.Rows >= FewestRows)
}

func (s Style) size() (cols, rows int) {
	if s.Rows == FewestRows {
		return ansi.Width, FewestRows
	}
	return ansi.Width, ansi.Height
}

// Name returns a player's name. One that the terminal cannot show follows their
// number, which tells them from others however short it is cut.
func (s Style) Name(name string, id game.PlayerID) string {
	const brailleBlank = '\u2800'
	if strings.ContainsFunc(name, func(r rune) bool { return r == brailleBlank || r != '?' && s.Charset.Append(nil, r)[0] == '?' }) {
		return fmt.Sprintf("#%d %s", id, name)
	}
	return name
}

// A Frame is all that a screen shows at one moment.
type Frame struct {
	Title       string
	Readings    []Reading
	MinutesLeft int // 0 without a limit
	Body        Body
	// Message is news, or the Question. Standing shows while there is none.
	Message, Standing string
	Question          bool
	Keys              []Legend
	Notice            string // from outside the game; it takes the keys' place
	Prompt            string // in plain mode, if not the usual one
}

// A Body is a [Page] or [Cards].
type Body interface {
	draw(*canvas)
	sections(Style, *Frame) []section
}

// A Reading is one named figure on the top line.
type Reading struct{ Name, Value string }

// A Legend names a key. A click on it presses Key, unless that is 0.
type Legend struct {
	Cap, Does string
	Key       rune
	Off       bool
}

// Letter returns the legend for a key that is its own name.
func Letter(key rune, does string) Legend { return Legend{Cap: string(key), Does: does, Key: key} }

// A Point is a cell, counted from 0 at the top left.
type Point struct{ X, Y int }

// Draw draws a frame for an ANSI terminal.
func (s Style) Draw(cells *ansi.Canvas, f *Frame) { s.canvas(cells).frame(f) }

// KeyAt returns the key that a click presses, or 0. It draws to find out, so what
// can be clicked always agrees with what is shown.
func (s Style) KeyAt(f *Frame, at Point) rune {
	c := s.canvas(new(ansi.Canvas))
	c.pointer = &at
	c.frame(f)
	return c.clicked
}
