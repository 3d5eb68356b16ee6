package account

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// standIns has the letters that other characters are typed for, where Unicode sees no likeness.
var standIns = map[rune]string{
	'0': "o", '1': "il", '2': "z", '3': "e", '4': "a", '5': "s", '6': "bg", '7': "t", '8': "b", '9': "g",
	'@': "a", '$': "s", '!': "il", '|': "il", '+': "t", '(': "c", '€': "e", '¢': "c", '*': "aeiou",
	'l': "i", 'v': "u", 'ß': "bs",
}

var (
	// contraction is such as the end of he'll, whose apostrophe hides nothing.
	contraction = regexp.MustCompile(`(?i)(\pL\pL)['’](s|d|m|ll|re|ve)\b`)
	// figure is a number by itself, as in "a 55 move win".
	figure = regexp.MustCompile(`(^|\s)\d\d+\b`)
)

// A glyph is a character of a text, with the small letters and digits that it may be read as.
type glyph struct {
	typed    rune
	readings string
}

func (g glyph) readsAs(forms string) bool { return strings.ContainsAny(g.readings, forms) }
func (g glyph) isLetter() bool            { return unicode.IsLetter(g.typed) }
func (g glyph) isDigit() bool             { return unicode.IsDigit(g.typed) }
func (g glyph) isSpace() bool             { return unicode.IsSpace(g.typed) }
func (g glyph) isSeparator() bool         { return !g.isLetter() && !g.isDigit() }

type glyphs []glyph

func glyphsOf(text string) (all glyphs) {
	text = contraction.ReplaceAllString(norm.NFKC.String(text), "$1")
	inFigure := make([]bool, len(text))
	for _, span := range figure.FindAllStringIndex(text, -1) {
		for at := span[0]; at < span[1]; at++ {
			inFigure[at] = true
		}
	}
	for at, r := range text {
		switch {
		case inFigure[at]:
			all = append(all, glyph{typed: r, readings: string(r)})
		case !unicode.IsMark(r):
			all = append(all, glyph{typed: r, readings: readingsOf(r)})
		}
	}
	return all
}

func readingsOf(r rune) string {
	bare, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r)))
	readings := formsOf(r) + formsOf(bare) + standIns[unicode.ToLower(bare)]
	if bare == 'I' {
		return readings + "l"
	}
	return readings
}

// formsOf returns a character in its small form, with any Latin letter that either case of it passes for.
func formsOf(r rune) string {
	small := unicode.ToLower(r)
	forms := string(small)
	// An accent that the sysop has typed belongs to the word.
	if r <= unicode.MaxASCII || !norm.NFD.IsNormalString(forms) {
		return forms
	}
	for _, form := range []rune{small, unicode.ToUpper(r)} {
		like := strings.TrimRightFunc(confusables.Skeleton(string(form)), unicode.IsMark)
		if len(like) == 1 {
			forms += strings.ToLower(like)
		}
	}
	return forms
}

// beginsWord is true after a digit too, but not of a digit that follows a letter, as in Cl4ss.
func (text glyphs) beginsWord(at int) bool {
	return at == 0 || text.mayAdjoin(at-1, at) || text.isNewCapital(at)
}

// endsWord takes the place that follows the word.
func (text glyphs) endsWord(at int) bool {
	return at == len(text) || text.mayAdjoin(at, at-1) || text.isNewCapital(at)
}

func (text glyphs) endsPlural(at int) bool {
	return at < len(text) && text[at].readsAs("s") && text.endsWord(at+1)
}

// mayAdjoin reports whether one glyph can stand outside a word that begins or ends with its neighbour.
func (text glyphs) mayAdjoin(outside, inside int) bool {
	return text[outside].isSeparator() || text[outside].isDigit() && !text[inside].isDigit()
}

// isNewCapital reports whether a capital begins a word with no space before it, as in BigAce and BBSAce.
func (text glyphs) isNewCapital(at int) bool {
	smallAt := func(at int) bool { return at < len(text) && unicode.IsLower(text[at].typed) }
	return unicode.IsUpper(text[at].typed) && (smallAt(at-1) || smallAt(at+1))
}
