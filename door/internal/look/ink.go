package look

import (
	"fmt"
	"strings"
	"unicode"

	"soldoor/door/internal/game"
	"soldoor/door/internal/view"
)

// An ink is a kind of text, which the theme gives a colour. While text is being laid
// out it is a control code that sets the ink of what follows.
type ink rune

const (
	body ink = iota + 1
	strong
	keycap
	heading
	aside
	dimmed
	good
	alarm
	inkCount
)

var inksOfTones = [...]ink{
	view.PlainTone:     body,
	view.StrongTone:    strong,
	view.HeadingTone:   heading,
	view.AsideTone:     aside,
	view.GoodTone:      good,
	view.AlarmTone:     alarm,
	view.HighlightTone: keycap,
	view.KeyTone:       keycap,
}

// on returns text in this ink.
func (i ink) on(text string) string { return string(i) + text + string(body) }

func isInk(r rune) bool { return r >= rune(body) && r < rune(inkCount) }

func withoutInk(text string) string {
	return strings.Map(func(r rune) rune {
		if isInk(r) {
			return -1
		}
		return r
	}, text)
}

// harmless is the way by which words get to a terminal: with no control code, so that
// they can neither change the ink nor speak to the terminal.
func harmless(words string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, words)
}

// inked returns a text with its tones as inks. Plain words take whichever is in use.
func (s Style) inked(text view.Text) (inked string) {
	for _, span := range text {
		words := s.words(span)
		if span.Tone != view.PlainTone {
			words = inksOfTones[span.Tone].on(words)
		}
		inked += words
	}
	return inked
}

// words returns a span without its tone.
func (s Style) words(span view.Span) string { return s.name(span.Text, span.Player) }

// name returns a player's name. One that the terminal cannot show follows their
// number, which tells them from others however short it is cut.
func (s Style) name(name string, player game.PlayerID) string {
	const brailleBlank = '\u2800'
	name = harmless(name)
	cannotShow := func(r rune) bool { return r == brailleBlank || r != '?' && s.Charset.Append(nil, r)[0] == '?' }
	if player != 0 && strings.ContainsFunc(name, cannotShow) {
		return fmt.Sprintf("#%d %s", player, name)
	}
	return name
}
