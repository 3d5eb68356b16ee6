// Package look is the front for terminals. It turns a view into cells for an ANSI
// terminal, into short lines in plain mode or into a bulletin, and it turns keys and
// clicks into commands.
package look

import (
	"fmt"
	"log/slog"

	"soldoor/ansi"
	"soldoor/door/internal/config"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/view"
)

// Pictures returns one of the sysop's, or nil.
type Pictures func(art.Piece) *ansi.Canvas

// PicturesOf returns those of an installation.
func PicturesOf(settings func() *config.Config, log *slog.Logger) Pictures {
	return func(piece art.Piece) *ansi.Canvas { return piece.Load(settings(), log) }
}

// A Terminal is one caller's front. It holds what is no business of the screens:
// which part of a tall page shows, a line half typed, a card in mid-air.
type Terminal struct {
	facts      Facts
	pictures   Pictures
	plainByTab *bool // the mode that Tab has chosen for this call, if it has

	// As they were in the last view:
	screen int
	looks  view.Looks
	plain  bool

	part    int // of a tall page, from 1; with 0, the one that has the selection
	field   field
	mouse   mouse
	glide   glide
	printer printer
}

var _ view.Front = (*Terminal)(nil)

// NewTerminal returns a front of which nothing is known until SetFacts.
func NewTerminal(pictures Pictures) *Terminal { return &Terminal{pictures: pictures} }

// NewTranscript returns a front that only ever prints, to something that shows what is
// typed by itself.
func NewTranscript() *Terminal { return &Terminal{facts: Facts{EchoesKeys: true}} }

// SetFacts replaces what is known of the terminal, as after a resize.
func (t *Terminal) SetFacts(facts Facts) { t.facts = facts }

// TooSmall returns words for a caller who would have cards in a larger window, or else "".
func (t *Terminal) TooSmall() string {
	if !t.facts.ANSI || t.Style().fits() {
		return ""
	}
	return fmt.Sprintf("The cards need a window of %dx%d or %dx%d, so here is plain text.",
		fewestCols, rowsAtFewestCols, colsAtFewestRows, fewestRows)
}

// Style returns how the last view was drawn, or would be now.
func (t *Terminal) Style() Style { return t.styleFor(t.looks) }

// Follow takes note of a view, and returns how it is to be drawn. It must come before
// any other use of that view.
func (t *Terminal) Follow(v *view.View) Style {
	if v.Screen != t.screen {
		t.screen = v.Screen
		t.part = 0
		t.field = field{}
		t.mouse.drag = nil
		t.printer.forget()
	} else if v.Looks.Terminal.Plain != t.looks.Terminal.Plain {
		t.plainByTab = nil // the option is the later word
	}
	t.looks = v.Looks

	style := t.Style()
	if style.Plain != t.plain {
		t.plain = style.Plain
		t.printer.forget()
	}
	if !style.Plain {
		t.printer.announced = v.Announcement.Number
	}
	switch body := v.Body.(type) {
	case *view.Page:
		t.field.follow(body.Form())
	case *view.Table:
		t.glide.follow(body.Motion, t.facts.FastLine && v.Looks.Animations && !style.Plain)
	}
	return style
}

// Abilities returns what the terminal can do for a player.
func (t *Terminal) Abilities(looks view.Looks) view.Abilities {
	style := t.styleFor(looks)
	return view.Abilities{
		Redraws:   !style.Plain,
		Clipboard: style.Charset == ansi.UTF8 && t.facts.likeXterm(),
		PaintTime: t.facts.PaintTime,
	}
}

// Shows reports whether the sysop has supplied a picture that suits the terminal.
func (t *Terminal) Shows(looks view.Looks, picture view.Art) bool {
	return t.styleFor(looks).shows(t.pictures.Of(picture))
}

// Draw draws a view for an ANSI terminal.
func (t *Terminal) Draw(cells *ansi.Canvas, v *view.View) {
	c := t.canvas(cells, v)
	defer c.release()
	c.draw()
}

// DrawTopLine draws only the rows that have the title and the figures of a table.
// It reports false if they do not fit there.
func (t *Terminal) DrawTopLine(cells *ansi.Canvas, top view.TopLine) bool {
	c := t.Style().canvas(cells)
	defer c.release()
	rows, _ := barRows(c.cols)
	c.Clear(c.cols, rows, c.felt)
	return c.topLine(top, true) == rows
}

func (t *Terminal) canvas(cells *ansi.Canvas, v *view.View) *canvas {
	c := t.Style().canvas(cells)
	c.view = v
	c.pictures = t.pictures
	c.part = t.part
	c.typed = t.field.text
	c.dragging = t.mouse.drag != nil
	if table, isTable := v.Body.(*view.Table); isTable {
		c.flight = t.flight(c.style, table)
	}
	return c
}

// draw draws the whole view.
func (c *canvas) draw() {
	switch body := c.view.Body.(type) {
	case *view.Page:
		c.drawPage(body)
	case *view.Table:
		c.drawTable(body)
	case view.Picture:
		c.drawPicture(body)
	}
}
