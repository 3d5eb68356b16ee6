package art_test

import (
	"bytes"
	"strings"
	"testing"
	"unicode"

	"soldoor/ansi"
	"soldoor/door/internal/look/art"
)

// sauce returns a record whose size field is wrong, as most are.
func sauce(dataType byte, cols int, comments, flags byte) string {
	record := make([]byte, 128)
	copy(record, "SAUCE00A title \xb0\x1a")
	record[90], record[94], record[95], record[96], record[97] = 1, dataType, 1, byte(cols), byte(cols>>8)
	record[104], record[105] = comments, flags
	return string(record)
}

func withEsc(file string) []byte { return []byte(strings.ReplaceAll(file, "^", "\x1b")) }

func read(t *testing.T, file string) *ansi.Canvas {
	t.Helper()
	picture, err := art.Read(withEsc(file))
	if err != nil {
		t.Fatalf("%q %v", file, err)
	}
	return picture
}

var fullRow = strings.Repeat("x", 80)

// layouts lists files, with ^ for ESC, by the rows that they show.
var layouts = map[string][]string{
	"ab\ncd": {
		"ab\r\ncd", "ab\ncd\n\n", "ab\ncd\x1a", "ab\ncd\x1a\x00junk", "ab^[s\r\n^[u\ncd", "xx\rab^[2Hcd", "^[2;2fd^[9Dc^[A^[Dab",
		"old\nold\nold^[2Jab^[B^[2Dcd", "abxx^[2D^[K\nxxx^[2K\rcd", "^[?7h^[=255h^(U^7ab^]0;title\a^Pq#0~^\\^[6n\nc^[0;40 Dd",
		"ab\ncd\x1a" + sauce(1, 80, 0, 0), "ab\ncd" + sauce(1, 0, 0, 0) + "\r\n", "abcd\x1a" + sauce(1, 2, 0, 0),
		"ab\ncdCOMNT" + fullRow[:64] + sauce(1, 80, 1, 0), "^[mab\ncd\x1a" + fullRow + fullRow,
	},
	"▄░\né█":                 {"\xdc\xb0\n\x82\xdb", "▄░\né█", "\ufeff▄░\né█\ufe0f\x1a" + sauce(1, 80, 0, 0), "\xff\xfe\x84\x25\x91\x25\n\x00\xe9\x00\x88\x25"},
	"☺♣•◘♀  ⌂":               {"\x01\x05\x07\x08\x0c\x00\xff\x7f"},
	"a       b":              {"a\tb", "a^[7Cb", "xxxx^[1K\ra\tb"},
	"a??b":                   {"a\u009b漢b"},
	fullRow + "\ny":          {fullRow + "y", fullRow + "\r\ny", fullRow[1:] + "^[99999999999999999999Cxy"},
	fullRow + "\n\ny":        {fullRow + "\r\ny" + sauce(1, 80, 0, 0)},
	fullRow + "\n" + fullRow: {fullRow + "\n" + fullRow + "\n" + sauce(1, 80, 0, 0)},
	fullRow + "and on":       {fullRow + "and on" + sauce(1, 300, 0, 0)},
}

func TestLayout(t *testing.T) {
	for want, files := range layouts {
		for _, file := range files {
			got := string(read(t, file).AppendLines(nil, ansi.UTF8, false))
			if got = strings.ReplaceAll(got, "\r\n", "\n"); got != want+"\n" {
				t.Errorf("%q shows %q, want %q", file, got, want)
			}
		}
	}
}

func TestSize(t *testing.T) {
	for file, want := range map[string][2]int{
		"x": {79, 1}, fullRow: {80, 1}, "x\n^[44m ^[m\n \n": {79, 2}, "^[200Hx\n\n ": {79, 200}, "x" + sauce(1, 40, 0, 0): {39, 1},
	} {
		if cols, rows := read(t, file).Size(); [2]int{cols, rows} != want {
			t.Errorf("%q is %dx%d, want %v", file, cols, rows, want)
		}
	}
}

func TestColours(t *testing.T) {
	const bright = ansi.Bright
	ice := sauce(1, 80, 0, 1)
	for _, c := range []struct {
		file   string
		r      rune
		fg, bg ansi.Color
	}{
		{"x", 'x', ansi.White, ansi.Black},
		{"^[1;31;44mx", 'x', ansi.Red + bright, ansi.Blue},
		{"^[1;31;44m^[;32mx", 'x', ansi.Green, ansi.Black},
		{"^[1;31;44m^[22;39;49mx", 'x', ansi.White, ansi.Black},
		{"^[31;44;7mx", 'x', ansi.Blue, ansi.Red},
		{"^[8;44mx", ' ', ansi.Black, ansi.Blue},
		{"^[92;104mx", 'x', ansi.Green + bright, ansi.Blue},
		{"^[38;5;226;48;2;0;0;160mx", 'x', ansi.Yellow + bright, ansi.Blue},
		{"^[38;5;240;48;5;1mx", 'x', bright, ansi.Red},
		{"^[44m^[K", ' ', ansi.Black, ansi.Blue},
		{"^[44m^[2J^[Cx", ' ', ansi.Black, ansi.Blue},
		{"^[5;44m ", ' ', ansi.Black, ansi.Blue},
		{"^[5;44m " + ice, '█', ansi.Blue + bright, ansi.White},
		{"^[?33h^[5;31;44m▀", '▄', ansi.Blue + bright, ansi.Red},
		{"^[1;5;31;44m▀" + ice, '▀', ansi.Red + bright, ansi.Blue},
		{"^[1;5;34;44mx" + ice, '█', ansi.Blue + bright, ansi.Blue},
	} {
		if got, want := read(t, c.file).At(0, 0), (ansi.Cell{Rune: c.r, Style: ansi.Style{FG: c.fg, BG: c.bg}}); got != want {
			t.Errorf("%q shows %v, want %v", c.file, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for i, c := range []struct{ file, want string }{
		{strings.Repeat("\r", art.MaxBytes) + "x", "larger than 256 KB"},
		{"^[201Hx", "taller than 200 rows"},
		{"x" + sauce(1, 501, 0, 0), "wider than 500 columns"},
		{"x" + sauce(5, 80, 0, 0), "not ANSI art"},
		{"\x89PNG\r\n\x1a\n" + fullRow + fullRow, "not ANSI art"},
		{"x\n^[1;3", "broken escape sequence in line 2"},
		{"^\x00[\x00m\x00", "broken escape sequence in line 1"},
		{"", "draws nothing"},
		{"x^[2J \n", "draws nothing"},
	} {
		if _, err := art.Read(withEsc(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("file %d: %v, want %q", i, err, c.want)
		}
	}
}

func drawn(picture *ansi.Canvas, cs ansi.Charset, suits bool) []byte {
	var c ansi.Canvas
	cols, rows := picture.Size()
	c.Clear(cols+1, rows, ansi.Black)
	art.Draw(&c, 1, 0, picture, cs, suits)
	return bytes.ReplaceAll(c.AppendLines(nil, cs, false), []byte("\r\n"), nil)
}

func TestEveryGlyphShows(t *testing.T) {
	for b := 1; b < 0xff; b++ {
		if strings.ContainsRune("\t\n\r\x1a\x1b ?", rune(b)) {
			continue
		}
		picture, err := art.Read([]byte{byte(b)})
		if err != nil {
			t.Fatalf("%02x %v", b, err)
		}
		if got := string(drawn(picture, ansi.UTF8, true)); got != " "+string(picture.At(0, 0).Rune) || got == " ?" {
			t.Errorf("%02x is %q in UTF-8", b, got)
		}
		for _, suits := range []bool{false, true} {
			got, own := drawn(picture, ansi.CP437, suits)[1], b >= ' ' && b != 0x7f || suits && b >= 3 && b <= 6
			if own && got != byte(b) || !own && (got <= ' ' || got == '?' || got == 0x7f) {
				t.Errorf("%02x is %02x in CP437, with suits %v", b, got, suits)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, files := range layouts {
		for _, file := range files {
			f.Add(withEsc(file))
		}
	}
	f.Add(withEsc("^[1;5;38;5;100;48;2;1;2;3m▀" + sauce(1, 80, 0, 1)))
	f.Fuzz(func(t *testing.T, file []byte) {
		picture, err := art.Read(file)
		if err != nil {
			return
		}
		if sent := drawn(picture, ansi.UTF8, true); bytes.ContainsFunc(sent, unicode.IsControl) {
			t.Errorf("a control code in %q", sent)
		}
		for _, b := range drawn(picture, ansi.CP437, false) {
			if b < ' ' || b == 0x7f || b == 0xff {
				t.Errorf("sent %02x", b)
			}
		}
	})
}
