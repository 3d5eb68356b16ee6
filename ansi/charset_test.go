package ansi_test

import (
	"testing"
	"unicode"

	xansi "github.com/charmbracelet/x/ansi"

	"soldoor/ansi"
)

func encode(c ansi.Charset, text string) string {
	var out []byte
	for _, r := range text {
		out = c.Append(out, r)
	}
	return string(out)
}

func TestLookAlikes(t *testing.T) {
	for _, c := range []struct{ text, ascii, cp437 string }{
		{"♥♦♣♠", "HDCS", "\x03\x04\x05\x06"},
		{"┌─┐│╔═╗║╭", "+-+|+=+|+", "\xda\xc4\xbf\xb3\xc9\xcd\xbb\xba\xda"},
		{"░▒▓█▀▄▌▐", ".:##\"_||", "\xb0\xb1\xb2\xdb\xdf\xdc\xdd\xde"},
		{"Łódź Ørjan ệ", "Lodz Orjan e", "L\xa2dz Orjan e"},
		{"←→↑↓►“’", "<>^v>\"'", "<>^v>\"'"},
		{"\u00a0", " ", " "},
		{"\x1b\x05\x7f\u009b\u00ad\u0301\u202e日😀Ж", "??????????", "??????????"},
	} {
		if got := encode(ansi.ASCII, c.text); got != c.ascii {
			t.Errorf("%q in ASCII is %q, want %q", c.text, got, c.ascii)
		}
		if got := encode(ansi.CP437, c.text); got != c.cp437 {
			t.Errorf("%q in CP437 is %q, want %q", c.text, got, c.cp437)
		}
	}
}

func TestCP437ArtSurvives(t *testing.T) {
	for b := byte(0x80); b < 0xff; b++ {
		char := fromCP437([]byte{b})
		if encode(ansi.CP437, char) != string([]byte{b}) || encode(ansi.UTF8, char) != char {
			t.Errorf("%02X (%s) does not survive", b, char)
		}
	}
}

func TestEveryRuneTakesOneCell(t *testing.T) {
	runes := []rune{-1, 0x1f600, unicode.MaxRune + 1}
	for r := range rune(0x10100) {
		runes = append(runes, r)
	}
	for _, r := range runes {
		if b := ansi.ASCII.Append(nil, r); len(b) != 1 || b[0] < ' ' || b[0] > '~' {
			t.Errorf("%U in ASCII is %q", r, b)
		}
		suit := r == '♥' || r == '♦' || r == '♣' || r == '♠'
		if b := ansi.CP437.Append(nil, r); len(b) != 1 || b[0] < ' ' && !suit || b[0] == 0x7f || b[0] == 0xff {
			t.Errorf("%U in CP437 is %q", r, b)
		}
		// Doubled between letters, so that one that joins a neighbour shows up.
		char := string(ansi.UTF8.Append(nil, r))
		if width := xansi.StringWidth("é" + char + char + "é"); width != 4 {
			t.Errorf("%U in UTF-8 takes %d cells for 4", r, width)
		}
	}
}
