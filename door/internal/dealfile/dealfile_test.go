package dealfile_test

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"

	"soldoor/door/internal/dealfile"
	"soldoor/engine"
)

// readDealFile returns each deal or error of a file as text.
func readDealFile(r io.Reader) []string {
	var got []string
	for deal, err := range dealfile.Read(r) {
		if err != nil {
			got = append(got, err.Error())
		} else {
			got = append(got, deal.String())
		}
	}
	return got
}

func TestReadDealsTakesWhatEditorsWrite(t *testing.T) {
	a, b := engine.Numbered(1).String(), engine.Numbered(2).String()
	utf16 := func(order utf.Endianness) string {
		text, err := utf.UTF16(order, utf.UseBOM).NewEncoder().String(strings.ReplaceAll(a, "H", "♥") + "\r\n" + b)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	cp437 := strings.NewReplacer("H", "\x03", "D", "\x04", "C", "\x05", "S", "\x06")
	for name, text := range map[string]string{
		"LF":           a + "\n" + b + "\n",
		"no last LF":   a + "\n" + b,
		"CRLF":         a + "\r\n" + b + "\r\n",
		"CR":           a + "\r" + b + "\r",
		"blank lines":  "\n \t\n" + a + "\n,,,\n\n" + b + "\n\n",
		"comments":     "# caf\x82\n" + a + " # first\n  #\n" + b + "#",
		"long comment": a + "#" + strings.Repeat("x", 100_000) + "\n" + b,
		"UTF-8 BOM":    "\ufeff# deals\n" + a + "\n\ufeff# joined on\n" + b,
		"UTF-16LE":     utf16(utf.LittleEndian),
		"UTF-16BE":     utf16(utf.BigEndian),
		"CP437":        cp437.Replace(a) + "\r\n" + b + "\r\n\x1a",
		"NUL padding":  a + "\n" + b + "\x00\x00\n\x00\x00",
		"CP437 spaces": strings.ReplaceAll(a, " ", "\xff") + "\n\xff\n" + b,
		"^Z on a card": a + "\n" + b + "\x1a\x1a",
	} {
		if got := readDealFile(iotest.OneByteReader(strings.NewReader(text))); !slices.Equal(got, []string{a, b}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestReadDealsGoesOnAfterABadLine(t *testing.T) {
	deal := engine.Numbered(1).String()
	text := "# one\r\n\r\nAS 2S\r" + strings.Repeat("AS ", 5000) + "\n" + deal + "\nA\x00S\x00\n"
	want := []string{
		"line 3: a deal has 52 cards, but this has 2",
		"line 4: a line of more than 4096 bytes is too long: put one deal on each line",
		deal,
		"line 6: this is not plain text: save the file as UTF-8",
	}
	if got := readDealFile(strings.NewReader(text)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReadDealsEndsAtAReadError(t *testing.T) {
	deal := engine.Numbered(1).String()
	got := readDealFile(io.MultiReader(strings.NewReader(deal+"\nAS"), iotest.ErrReader(errors.New("disk gone"))))
	if want := []string{deal, "line 2: disk gone"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReadDealsDoesNotReadAhead(t *testing.T) {
	want, rest := engine.Numbered(1), strings.NewReader("\n")
	var got engine.Deal
	var err error
	for got, err = range dealfile.Read(io.MultiReader(strings.NewReader(want.String()+"\r"), rest)) {
		break
	}
	if err != nil || got != want || rest.Len() == 0 {
		t.Errorf("got %v, %v with %d bytes unread, want %v with 1", got, err, rest.Len(), want)
	}
}

func FuzzReadDeals(f *testing.F) {
	deal := engine.Numbered(1).String()
	for _, seed := range []string{deal, deal + "\r\n# x\r" + deal + "\x1a", "\xff\xfeA\x00S\x00\n\x00",
		"\ufeff10♥,\x1b[2J\n"} {
		f.Add([]byte(seed))
	}
	numbered := regexp.MustCompile(`^line [1-9][0-9]*: .`)
	f.Fuzz(func(t *testing.T, file []byte) {
		for deal, err := range dealfile.Read(bytes.NewReader(file)) {
			if err == nil {
				if _, err := engine.NewPosition(engine.Standard(1), deal); err != nil {
					t.Errorf("yielded a bad deal: %v", err)
				}
			} else if !numbered.MatchString(err.Error()) || strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Errorf("error %q lacks its line or holds a control code", err)
			}
		}
		whole, bytewise := readDealFile(
			bytes.NewReader(file),
		), readDealFile(
			iotest.OneByteReader(bytes.NewReader(file)),
		)
		if !slices.Equal(whole, bytewise) {
			t.Errorf("read whole: %q; a byte at a time: %q", whole, bytewise)
		}
	})
}

func TestPassingALineAllocatesNothing(t *testing.T) {
	const lines = 1000
	text := strings.Repeat(engine.Numbered(1).String()+" # a comment\r\n", lines)
	allocations := testing.AllocsPerRun(1, func() {
		for _, err := range dealfile.Lines(strings.NewReader(text)) {
			if err != nil {
				t.Fatal(err)
			}
		}
	})
	if allocations > lines/10 {
		t.Errorf("%v allocations for %d lines", allocations, lines)
	}
}
