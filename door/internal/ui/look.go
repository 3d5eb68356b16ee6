package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/line"
	"soldoor/door/internal/play"
	"soldoor/engine"
)

// fewestRows is the least that the screens need; the 24th row is a luxury.
const fewestRows = ansi.Height - 1

// Terminal is what the session has found out about the caller's terminal.
type Terminal struct {
	Type       string
	ANSI       bool
	Charset    ansi.Charset
	Suits      bool // the suit symbols show
	Cols, Rows int  // 0 if unknown
	EchoesKeys bool // it shows what is typed by itself
}

// A Look is how to talk to the terminal, once the player has had their say.
type Look struct {
	Plain   bool
	Charset ansi.Charset
	Suits   bool
}

// The values of the suits option; empty means as detected.
const (
	suitSymbols = "symbols"
	suitLetters = "letters"
)

// SetTerminal replaces what is known of the terminal, as after a resize.
func (u *UI) SetTerminal(t Terminal) {
	if t.ANSI && t.tooSmall() && !u.terminal.tooSmall() {
		u.Say(fmt.Sprintf("The cards need a window of %dx%d, so here is plain text.", ansi.Width, fewestRows))
	}
	u.terminal = t
}

func (t Terminal) tooSmall() bool {
	return t.Cols > 0 && t.Cols < ansi.Width || t.Rows > 0 && t.Rows < fewestRows
}

// kind tells apart the terminals on which a choice of glyphs would differ.
func (t Terminal) kind() string {
	name := [...]line.Charset{ansi.ASCII: line.CharsetASCII, ansi.CP437: line.CharsetCP437, ansi.UTF8: line.CharsetUTF8}[t.Charset]
	return fmt.Sprintf("%s, suits %t", name, t.Suits)
}

// Charset returns the character set that has this name, if one has.
func Charset(name line.Charset) (ansi.Charset, bool) {
	switch name {
	case line.CharsetCP437:
		return ansi.CP437, true
	case line.CharsetUTF8:
		return ansi.UTF8, true
	}
	return ansi.ASCII, name == line.CharsetASCII
}

// options returns the player's choices. One of glyphs that could turn to rubbish
// holds only on the kind of terminal that it was made on.
func (u *UI) options() play.Options {
	if u.player == nil {
		return play.Options{}
	}
	o := u.player.Options()
	safe := (o.Charset == "" || o.Charset == string(line.CharsetASCII)) && o.Suits != suitSymbols
	if !safe && o.ChosenOn != u.terminal.kind() {
		o.Charset, o.Suits = "", ""
	}
	return o
}

// setOptions keeps another terminal's choice of glyphs unless it is changed here.
func (u *UI) setOptions(o play.Options) bool {
	if inForce, stored := u.options(), u.player.Options(); o.Charset == inForce.Charset && o.Suits == inForce.Suits {
		o.Charset, o.Suits = stored.Charset, stored.Suits
	} else {
		o.ChosenOn = u.terminal.kind()
	}
	return u.ok(u.player.SetOptions(o))
}

// Look returns the mode and character set in force.
func (u *UI) Look() Look { return u.lookWith(u.options()) }

func (u *UI) lookWith(o play.Options) Look {
	t := u.terminal
	plain := !t.ANSI || o.PlainTerminal
	if u.plainByTab != nil {
		plain = *u.plainByTab
	}
	if t.tooSmall() || plain {
		return Look{Plain: true, Charset: ansi.ASCII}
	}
	look := Look{Charset: t.Charset, Suits: t.Suits}
	if chosen, ok := Charset(line.Charset(o.Charset)); ok && chosen != t.Charset {
		look = Look{Charset: chosen, Suits: chosen == ansi.UTF8}
	}
	if o.Suits != "" {
		look.Suits = o.Suits == suitSymbols && look.Charset != ansi.ASCII
	}
	return look
}

// switchSuits goes between symbols and letters. Coming back to what was
// detected forgets the choice, since the next call may be on another terminal.
func (u *UI) switchSuits() {
	look := u.Look()
	if look.Charset == ansi.ASCII {
		u.Say("ASCII has no suit symbols. Options has other character sets.")
		return
	}
	o := u.options()
	if o.Suits = ""; u.lookWith(o).Suits == look.Suits {
		o.Suits = suitSymbols
		if look.Suits {
			o.Suits = suitLetters
		}
	}
	// Symbols that took no cell have left the rows out of line.
	if u.request.Redraw = u.setOptions(o); u.request.Redraw && o.Suits == suitSymbols {
		u.Say("Suits as symbols. If the cards look broken, press * again.")
	}
}

// likeXterm reports whether the terminal is known to have 256 colours and to
// take, or safely ignore, OSC 52. PuTTY calls itself xterm.
func (u *UI) likeXterm() bool {
	kin := []string{"xterm", "putty", "alacritty", "foot", "wezterm", "tmux", "contour"}
	return u.Look().Charset == ansi.UTF8 && (strings.Contains(u.terminal.Type, "256color") ||
		slices.ContainsFunc(kin, func(name string) bool { return strings.HasPrefix(u.terminal.Type, name) }))
}

func (l Look) suit(s engine.Suit) rune {
	if l.Suits {
		return [...]rune{'♣', '♦', '♥', '♠'}[s]
	}
	return rune("CDHS"[s])
}

func rankName(r engine.Rank) string {
	switch r {
	case engine.Ace:
		return "A"
	case engine.Jack, engine.Queen, engine.King:
		return "JQK"[r-engine.Jack:][:1]
	}
	return strconv.Itoa(int(r))
}

func (l Look) card(c engine.Card) string { return rankName(c.Rank()) + string(l.suit(c.Suit())) }

// move returns a move in words, such as "7♠ to column C".
func (l Look) move(m engine.Move) string {
	switch {
	case m.IsDraw():
		return "draw"
	case m.To == engine.SuitStack:
		return l.card(m.Card) + " to its suit stack"
	}
	return l.card(m.Card) + " to column " + string(columnLetter(m.To))
}

func columnLetter(column engine.Pile) rune { return 'A' + rune(column) }
