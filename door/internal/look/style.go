package look

import (
	"soldoor/ansi"
	"soldoor/door/internal/line"
	"soldoor/door/internal/view"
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

// styleFor weighs a player's choices against what is known of the terminal.
func (t *Terminal) styleFor(looks view.Looks) Style {
	facts, chosen := t.facts, t.choicesInForce(looks.Terminal)
	s := Style{Cols: facts.Cols, Rows: facts.Rows, Plain: !facts.ANSI || chosen.Plain}
	if t.plainByTab != nil {
		s.Plain = *t.plainByTab
	}
	if s.Plain || !s.fits() {
		s.Plain = true
		return s
	}
	s.Theme = looks.Theme
	s.Mirrored = looks.Mirrored
	s.SmallCards = chosen.SmallCards

	s.Charset, s.Suits = facts.Charset, facts.Suits
	if charset, named := Charset(line.Charset(chosen.Charset)); named && charset != facts.Charset {
		s.Charset, s.Suits = charset, charset == ansi.UTF8
	}
	if chosen.Suits != detected {
		s.Suits = chosen.Suits == suitSymbols && s.Charset != ansi.ASCII
	}
	s.Colors256 = facts.Colors256 || s.Charset == ansi.UTF8 && facts.likeXterm()
	if chosen.Colors != detected {
		s.Colors256 = chosen.Colors == colors256
	}
	return s
}

// choicesInForce leaves out a choice of glyphs or colours that could turn to rubbish,
// unless it was made on this kind of terminal.
func (t *Terminal) choicesInForce(stored view.TerminalChoices) view.TerminalChoices {
	safeCharset := stored.Charset == detected || stored.Charset == string(line.CharsetASCII)
	safe := safeCharset && stored.Suits != suitSymbols && stored.Colors != colors256
	if !safe && stored.ChosenOn != t.facts.kind() {
		stored.Charset, stored.Suits, stored.Colors = detected, detected, detected
	}
	return stored
}
