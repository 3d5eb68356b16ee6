package ansi

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// A Charset is the way a terminal turns bytes into characters.
type Charset uint8

// The character sets.
const (
	ASCII Charset = iota
	CP437
	UTF8
)

// Append appends the bytes that show r in exactly one cell: r itself where the
// character set has it, else a look-alike, else '?'.
//
// It never appends FF, which telnet reserves, nor a control code, except that
// CP437 has ♥ ♦ ♣ ♠ at 03 to 06. Not every CP437 terminal shows those; see
// [Findings]. In ASCII they are H, D, C and S.
func (c Charset) Append(dst []byte, r rune) []byte {
	switch {
	case r >= ' ' && r <= '~':
		return append(dst, byte(r))
	case c == CP437 && drawsBoxes(r):
		return append(dst, boxesInCP437[r-firstBox])
	case !fillsOneCell(r):
		return append(dst, '?')
	case c == UTF8:
		return utf8.AppendRune(dst, r)
	case c == CP437:
		return append(dst, toCP437(r))
	}
	return append(dst, lookAlike(r))
}

// The lines, blocks and shapes that most of a picture is made of.
const firstBox, lastBox = '─', '◊'

func drawsBoxes(r rune) bool { return r >= firstBox && r <= lastBox }

// boxesInCP437 saves a search for each cell: side by side, a fifth of a redraw.
var boxesInCP437 = func() (table [lastBox - firstBox + 1]byte) {
	for i := range table {
		table[i] = toCP437(firstBox + rune(i))
	}
	return table
}()

func toCP437(r rune) byte {
	if b, ok := encodeCP437(r); ok {
		return b
	}
	return lookAlike(r)
}

func fillsOneCell(r rune) bool {
	switch {
	case r >= ' ' && r <= '~', drawsBoxes(r), r >= '♠' && r <= '♧':
		return true
	case r < 0 || r > 0xffff || !unicode.IsGraphic(r) || unicode.IsMark(r):
		return false
	case r >= 0x1160 && r <= 0x11ff, r >= 0xd7b0 && r <= 0xd7ff,
		strings.ContainsRune("\u0d4e\u0e33\u0eb3\uff9e\uff9f\uffa0", r):
		return false // letters that join their neighbour, as a mark would
	case r >= 0x2630 && r <= 0x2637, r >= 0x268a && r <= 0x268f, r >= 0x4dc0 && r <= 0x4dff:
		return false // I Ching symbols, wide since Unicode 16
	}
	kind := width.LookupRune(r).Kind()
	return kind != width.EastAsianWide && kind != width.EastAsianFullwidth
}

func encodeCP437(r rune) (byte, bool) {
	switch r {
	case '♥':
		return 0x03, true
	case '♦':
		return 0x04, true
	case '♣':
		return 0x05, true
	case '♠':
		return 0x06, true
	case '╭':
		r = '┌'
	case '╮':
		r = '┐'
	case '╰':
		r = '└'
	case '╯':
		r = '┘'
	case '•':
		r = '∙'
	case '—', '–', '━':
		r = '─'
	case '┃':
		r = '│'
	}
	b, ok := charmap.CodePage437.EncodeRune(r)
	return b, ok && b != 0xff
}

// lookAlikes lists, after each ASCII character, the runes that it stands for.
const lookAlikes = "C♣♧D♦♢ĐÐH♥♡S♠♤" +
	"-─━┄┅┈┉╌╍–—‐‑−¬⌐=═≡|│┃║┆┇┊┋╎╏▌▐¦" +
	".░·…:▒÷\"▀“”„_▄▁'‘’*•∙☼★<←◄◀«‹≤>→►▶»›≥^↑▲v↓▼√~≈!¡/╱\\╲x×╳" +
	"o°○●ºøœOØŒaæªAÆsßlłLŁdđðiıuµc¢2²"

func lookAlike(r rune) byte {
	if i := strings.IndexRune(lookAlikes, r); i >= 0 {
		for lookAlikes[i] >= utf8.RuneSelf {
			i--
		}
		return lookAlikes[i]
	}
	switch {
	case r >= '─' && r <= '╿':
		return '+'
	case r >= '▀' && r <= '■':
		return '#'
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsLetter(r):
		var encoded [utf8.UTFMax]byte
		parts := norm.NFD.Properties(utf8.AppendRune(encoded[:0], r)).Decomposition()
		if len(parts) > 0 && parts[0] < utf8.RuneSelf {
			return parts[0]
		}
	}
	return '?'
}
