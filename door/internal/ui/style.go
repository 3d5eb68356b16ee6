package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/play"
)

// Terminal is what the session has found out about the caller's terminal.
type Terminal struct {
	Type       string
	ANSI       bool
	Charset    ansi.Charset
	Suits      bool          // the suit symbols show
	Colors256  bool          // it has said so
	Cols, Rows int           // 0 if unknown
	PaintTime  time.Duration // for a whole table
	FastLine   bool          // there is time for cards to glide
	EchoesKeys bool          // it shows what is typed by itself
}

// The values of the suits and colours options; empty means as detected.
const (
	suitSymbols = "symbols"
	suitLetters = "letters"
	colors16    = "16"
	colors256   = "256"
)

var charsetNames = []line.Charset{ansi.ASCII: line.CharsetASCII, ansi.CP437: line.CharsetCP437, ansi.UTF8: line.CharsetUTF8}

// Charset returns the character set that has this name, if one has.
func Charset(name line.Charset) (ansi.Charset, bool) {
	i := slices.Index(charsetNames, name)
	return ansi.Charset(max(0, i)), i >= 0
}

// SetTerminal replaces what is known of the terminal, as after a resize.
func (u *UI) SetTerminal(t Terminal) {
	fitted, wasPlain := u.Style().Fits(), u.Style().Plain
	if u.visit.terminal = t; t.ANSI && fitted && !u.Style().Fits() {
		u.take(say(fmt.Sprintf("The cards need a window of %dx%d or %dx%d, so here is plain text.",
			look.FewestCols, look.RowsAtFewestCols, look.ColsAtFewestRows, look.FewestRows)))
	}
	if u.Style().Plain != wasPlain {
		u.printer.Forget()
	}
}

// kind tells apart the terminals on which a choice of glyphs would differ.
func (t Terminal) kind() string { return fmt.Sprintf("%s, suits %t", charsetNames[t.Charset], t.Suits) }

// likeXterm reports whether the terminal is known to have 256 colours and to
// take, or safely ignore, OSC 52. PuTTY calls itself xterm.
func (t Terminal) likeXterm() bool {
	kin := []string{"xterm", "putty", "alacritty", "foot", "wezterm", "tmux", "contour"}
	return strings.Contains(t.Type, "256color") || slices.ContainsFunc(kin, func(name string) bool { return strings.HasPrefix(t.Type, name) })
}

// options returns the player's choices. One of glyphs or colours that could turn to
// rubbish holds only on the kind of terminal that it was made on.
func (v *visit) options() play.Options {
	if v.player == nil {
		return play.Options{}
	}
	return v.inForce(v.player.Options())
}

func (v *visit) inForce(o play.Options) play.Options {
	safe := (o.Charset == "" || o.Charset == string(line.CharsetASCII)) && o.Suits != suitSymbols && o.Colors != colors256
	if !safe && o.ChosenOn != v.terminal.kind() {
		o.Charset, o.Suits, o.Colors = "", "", ""
	}
	return o
}

// changeOptions keeps another terminal's choice of glyphs unless it is changed here.
func (v *visit) changeOptions(edit func(*play.Options)) step {
	before, wasPlain := v.style(), v.options().PlainTerminal
	s := step{err: v.player.ChangeOptions(func(stored *play.Options) {
		inForce := v.inForce(*stored)
		o := inForce
		edit(&o)
		if o.Charset == inForce.Charset && o.Suits == inForce.Suits && o.Colors == inForce.Colors {
			o.Charset, o.Suits, o.Colors = stored.Charset, stored.Suits, stored.Colors
		} else {
			o.ChosenOn = v.terminal.kind()
		}
		*stored = o
	})}
	if v.options().PlainTerminal != wasPlain {
		v.plainByTab = nil
	}
	// Symbols that took no cell have left the rows out of line.
	after := v.style()
	s.Redraw = after.Suits != before.Suits || after.Plain != before.Plain
	return s
}

// style returns how to talk to the terminal, once the player has had their say.
func (v *visit) style() look.Style { return v.styleWith(v.options()) }

func (v *visit) styleWith(o play.Options) look.Style {
	t := v.terminal
	s := look.Style{Cols: t.Cols, Rows: t.Rows, Plain: !t.ANSI || o.PlainTerminal}
	if v.plainByTab != nil {
		s.Plain = *v.plainByTab
	}
	if s.Plain = s.Plain || !s.Fits(); s.Plain {
		return s
	}
	s.Charset, s.Suits, s.Theme, s.Mirrored, s.SmallCards = t.Charset, t.Suits, v.theme(o), !o.LeftHanded, o.SmallCards
	if chosen, ok := Charset(line.Charset(o.Charset)); ok && chosen != t.Charset {
		s.Charset, s.Suits = chosen, chosen == ansi.UTF8
	}
	if o.Suits != "" {
		s.Suits = o.Suits == suitSymbols && s.Charset != ansi.ASCII
	}
	s.Colors256 = t.Colors256 || s.Charset == ansi.UTF8 && t.likeXterm()
	if o.Colors != "" {
		s.Colors256 = o.Colors == colors256
	}
	return s
}

func (v *visit) theme(o play.Options) string { return cmp.Or(o.Theme, v.Games.Config().Art.Theme) }

// art returns a picture of the sysop's, or nil if there is none that suits the caller.
func (v *visit) art(piece art.Piece) *ansi.Canvas {
	if picture := piece.Load(v.Games.Config(), v.Log); v.style().Shows(picture) {
		return picture
	}
	return nil
}

func (v *visit) title() look.Title { return look.Title{Word: "Solitaire", Art: v.art(art.Title)} }

func (v *visit) switchPlain() step {
	if v.inPlay != nil {
		return step{}
	}
	v.plainByTab = new(!v.style().Plain)
	return redraw()
}

// switchSuits goes between symbols and letters. Coming back to what was
// detected forgets the choice, since the next call may be on another terminal.
func (v *visit) switchSuits() step {
	before, o := v.style(), v.options()
	if before.Charset == ansi.ASCII {
		return say("ASCII has no suit symbols. Options has other character sets.")
	}
	choose := func(stored *play.Options) { stored.Suits = o.Suits }
	switch o.Suits = ""; {
	case v.styleWith(o).Suits != before.Suits:
	case before.Suits:
		o.Suits = suitLetters
	default:
		o.Suits = suitSymbols
		return v.changeOptions(choose).saying("Suits as symbols. If the cards look broken, press * again.")
	}
	return v.changeOptions(choose)
}
