package look

import (
	"slices"

	"soldoor/ansi"
	"soldoor/door/internal/line"
	"soldoor/door/internal/view"
)

// The values of the terminal's options, as they are stored.
const (
	detected    = ""
	suitSymbols = "symbols"
	suitLetters = "letters"
	colors16    = "16"
	colors256   = "256"
)

// A cycle is the values that an option goes through, with their names.
type cycle struct{ values, names []string }

var (
	colorsCycle = cycle{
		values: []string{detected, colors16, colors256},
		names:  []string{"detected", "16", "256"},
	}
	suitsCycle = cycle{
		values: []string{detected, suitSymbols, suitLetters},
		names:  []string{"detected", "symbols", "letters"},
	}
	charsetCycle = cycle{
		values: []string{detected, string(line.CharsetCP437), string(line.CharsetUTF8), string(line.CharsetASCII)},
		names:  []string{"detected", "CP437", "UTF-8", "ASCII"},
	}
)

// at names a value, and returns the one after it.
func (c cycle) at(value string) (name view.Text, next string) {
	i := max(0, slices.Index(c.values, value))
	return view.Strong(c.names[i]), c.values[(i+1)%len(c.values)]
}

// forThisTerminal returns a change of glyphs or colours. It takes the place of any that
// were chosen for another kind of terminal.
func (t *Terminal) forThisTerminal(change view.Change) view.Change {
	return func(choices *view.TerminalChoices) {
		*choices = t.choicesInForce(*choices)
		choices.ChosenOn = t.facts.kind()
		change(choices)
	}
}

// Settings returns the options that only a terminal has.
func (t *Terminal) Settings(looks view.Looks) []view.Setting {
	now := t.choicesInForce(looks.Terminal)
	colors, nextColors := colorsCycle.at(now.Colors)
	suits, nextSuits := suitsCycle.at(now.Suits)
	charset, nextCharset := charsetCycle.at(now.Charset)
	size := view.Strong("largest")
	if now.SmallCards {
		size = view.Strong("79 columns")
	}
	return []view.Setting{{
		Command: view.Command{
			Name: "colours", Keys: "K", Label: "Colours",
			Help: "If the colours go wrong, press K until they come right.",
		},
		State:  colors,
		Change: t.forThisTerminal(func(c *view.TerminalChoices) { c.Colors = nextColors }),
	}, {
		Command: view.Command{
			Name: "card-size", Keys: "Z", Label: "Card size",
			Help: "The largest cards that fit, or those of a 79-column screen.",
		},
		State:  size,
		Change: func(c *view.TerminalChoices) { c.SmallCards = !now.SmallCards },
	}, {
		Command: view.Command{
			Name: "suits", Keys: "*", Label: "Suits",
			Help: "Choose letters if a suit is missing from the cards shown here.",
		},
		State:  suits,
		Change: t.chooseSuits(nextSuits),
	}, {
		Command: view.Command{
			Name: "character-set", Keys: "C", Label: "Character set",
			Help: "If the cards turn to rubbish, press C until they come right.",
		},
		State:  charset,
		Change: t.forThisTerminal(func(c *view.TerminalChoices) { c.Charset = nextCharset }),
	}, {
		Command: view.Command{
			Name: "plain-text", Keys: "P", Label: "Plain text",
			Help: "Short lines and no colour, for screen readers.",
		},
		State:  view.OnOrOff(now.Plain),
		Change: func(c *view.TerminalChoices) { c.Plain = !now.Plain },
	}}
}

func (t *Terminal) chooseSuits(suits string) view.Change {
	return t.forThisTerminal(func(c *view.TerminalChoices) { c.Suits = suits })
}

// SwitchSuits goes between symbols and letters. Coming back to what was detected
// forgets the choice, since the next call may be on another terminal.
func (t *Terminal) SwitchSuits(looks view.Looks) (change view.Change, words string) {
	before := t.styleFor(looks)
	if before.Charset == ansi.ASCII {
		return nil, "ASCII has no suit symbols. Options has other character sets."
	}
	t.chooseSuits(detected)(&looks.Terminal)
	switch {
	case t.styleFor(looks).Suits != before.Suits:
		return t.chooseSuits(detected), ""
	case before.Suits:
		return t.chooseSuits(suitLetters), ""
	}
	return t.chooseSuits(suitSymbols), "Suits as symbols. If the cards look broken, press * again."
}
