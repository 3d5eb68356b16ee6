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

// A Style is how one caller is drawn for.
type Style struct {
	Cols, Rows int // of the window; 0 if unknown
	Plain      bool
	Charset    ansi.Charset
	Suits      bool // the symbols show; else ♣ is drawn as C
	Colors256  bool
	Theme      string
	Mirrored   bool // the stock is on the right
	SmallCards bool // no larger than at 79 columns
}

// Name returns a player's name. One that the terminal cannot show follows their
// number, which tells them from others however short it is cut.
func (s Style) Name(name string, id game.PlayerID) string {
	const brailleBlank = '\u2800'
	if id != 0 && strings.ContainsFunc(name, func(r rune) bool { return r == brailleBlank || r != '?' && s.Charset.Append(nil, r)[0] == '?' }) {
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
	// Leaf is the part that shows of a page too tall for the window, from 1.
	// With 0 it is the one that has the selection.
	Leaf int
}

// A Body is a [Page], [Cards] or a [Poster].
type Body interface {
	draw(*canvas, *Frame)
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
func (s Style) Draw(cells *ansi.Canvas, f *Frame) {
	c := s.canvas(cells)
	f.Body.draw(c, f)
	c.release()
}

// KeyAt returns the key that a click presses, or 0. It draws to find out, so what
// can be clicked always agrees with what is shown.
func (s Style) KeyAt(f *Frame, at Point) rune {
	c := s.canvas(new(ansi.Canvas))
	defer c.release()
	c.pointer = &at
	f.Body.draw(c, f)
	return c.clicked
}

// Leaves returns which part of a frame's page shows, and how many it has.
func (s Style) Leaves(f *Frame) (shown, all int) {
	if _, isPage := f.Body.(Page); !isPage || s.Plain {
		return 1, 1
	}
	c := s.canvas(new(ansi.Canvas))
	defer c.release()
	f.Body.draw(c, f)
	return c.leaf, c.leaves
}
