package ansi_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"soldoor/ansi"
)

func keys(list ...ansi.Key) []ansi.Event {
	var events []ansi.Event
	for _, k := range list {
		events = append(events, ansi.Event{Key: k})
	}
	return events
}

func typed(text string) []ansi.Event {
	var events []ansi.Event
	for _, r := range text {
		events = append(events, ansi.Event{Rune: r})
	}
	return events
}

func at(key ansi.Key, col, row int) []ansi.Event {
	return []ansi.Event{{Key: key, Col: col, Row: row}}
}

// forms lists what terminals send, with ^ for ESC, by what it must decode to.
var forms = []struct {
	want []ansi.Event
	sent []string
}{
	{keys(ansi.KeyEnter), []string{"\r", "\n", "\r\n", "\r\x00", "^OM"}},
	{keys(ansi.KeyEnter, ansi.KeyEnter), []string{"\r\r", "\n\n", "\r\n\r\n", "\r\x00\r\x00", "\r\n\n"}},
	{keys(ansi.KeyBackspace), []string{"\b", "\x7f"}},
	{keys(ansi.KeyTab), []string{"\t"}},
	{keys(ansi.KeyUp), []string{"^[A", "^OA", "^[1;5A"}},
	{keys(ansi.KeyDown), []string{"^[B", "^OB"}},
	{keys(ansi.KeyRight), []string{"^[C", "^OC"}},
	{keys(ansi.KeyLeft), []string{"^[D", "^OD"}},
	{keys(ansi.KeyCenter), []string{"^[G", "^[E", "^OE", "^OG"}},
	{keys(ansi.KeyHome), []string{"^[H", "^[1~", "^OH", "^[7~"}},
	{keys(ansi.KeyEnd), []string{"^[K", "^[4~", "^[F", "^OF", "^[8~"}},
	{keys(ansi.KeyPageUp), []string{"^[V", "^[5~", "^[5;2~"}},
	{keys(ansi.KeyPageDown), []string{"^[U", "^[6~"}},
	{keys(ansi.KeyInsert), []string{"^[@", "^[2~", "^@", "\x00"}},
	{keys(ansi.KeyDelete), []string{"^[3~"}},
	{keys(ansi.KeyF1), []string{"^[11~", "^OP", "^[OP", "^[[A"}},
	{keys(ansi.KeyRedraw), []string{"\x0c", "\x12"}},
	{keys(ansi.KeyInterrupt), []string{"\x03"}},
	{typed("0123456789"), []string{"0123456789", "^Op^Oq^Or^Os^Ot^Ou^Ov^Ow^Ox^Oy"}},
	{typed("*++-./"), []string{"^Oj^Ok^Ol^Om^On^Oo"}},
	{typed("é♣😀"), []string{"é♣😀", "\xffé\xe2\x99♣\x80\xc2\x9b😀"}},
	{at(ansi.MousePress, 12, 7), []string{"^[<0;12;7M", "^[<16;12;7M", "^[M ,'"}},
	{at(ansi.MouseRelease, 300, 70), []string{"^[<0;300;70m"}},
	{slices.Concat(at(ansi.MousePress, 33, 34), at(ansi.MouseRelease, 200, 34)), []string{"^[M AB^[M#\xe8B"}},
	{at(ansi.CursorReport, 80, 24), []string{"^[24;80R", "^[024;080R"}},
	{at(ansi.CursorReport, 1, 1), []string{"^[1;1R", "^[;R"}},
	{
		nil,
		[]string{
			"\x01",
			"\x05",
			"\x1a",
			"^[Z",
			"^[I",
			"^[O",
			"^[15~",
			"^[65547~",
			"^[200~",
			"^OQ",
			"^OS",
			"^[OQ",
			"^[[B",
			"^[2$",
			"^[?1;2c",
			"^[>0;276;0c",
			"^[=67;84;101;114;109;1;316c",
			"^[?1000;2$y",
			"^[4;1$y",
			"^[97:65;2u",
			"^[8;24;80t",
			"^[?5A",
			"^[20A",
			"^[<64;5;5M",
			"^[<2;5;5M",
			"^[<2;5;5m",
			"^[<32;5;5M",
			"^[<0;0;0M",
			"^[32;5;5M",
			"^[M`AB",
			"^[M\"AB^[M#AB",
			"^[M \x00A",
			"^]52;c;QUJD\a",
			"^]11;rgb:abcd/abcd/abcd^\\",
			"^]l♣ FACE^\\",
			"^P>|XTerm(379)^\\",
			"^_Gi=1;OK^\\",
		},
	},
}

func withEsc(form string) string { return strings.ReplaceAll(form, "^", "\x1b") }

func decode(charset ansi.Charset, packets ...string) []ansi.Event {
	d := ansi.Decoder{Charset: charset}
	var events []ansi.Event
	for _, packet := range packets {
		events = d.Feed(events, []byte(packet))
	}
	return d.Flush(events)
}

// Each form is followed by a letter, which shows that it took no more bytes
// than its own.
func TestEveryFormAtEverySplit(t *testing.T) {
	for _, f := range forms {
		want := slices.Concat(f.want, typed("c"))
		for _, form := range f.sent {
			sent := withEsc(form) + "c"
			for i := range len(sent) + 1 {
				for j := i; j <= len(sent); j++ {
					if got := decode(ansi.UTF8, sent[:i], sent[i:j], sent[j:]); !slices.Equal(got, want) {
						t.Fatalf("%q split at %d and %d gave %v, want %v", form, i, j, got, want)
					}
				}
			}
		}
	}
}

func TestTailAfterTheTimeoutLeaksNothing(t *testing.T) {
	for _, f := range forms {
		for _, form := range f.sent {
			sent := withEsc(form)
			for i := range len(sent) {
				var d ansi.Decoder
				got := d.Feed(d.Flush(d.Feed(nil, []byte(sent[:i]))), []byte(sent[i:]))
				got = slices.DeleteFunc(got, func(e ansi.Event) bool { return e.Key == ansi.KeyEscape })
				if !slices.Equal(got, f.want) {
					t.Errorf("%q with a pause at %d gave %v, want %v", form, i, got, f.want)
				}
			}
		}
	}
}

func TestEscapeThenAKey(t *testing.T) {
	for _, text := range []string{"A", "c", "O", "P", "P12", "X", "O4", " "} {
		var d ansi.Decoder
		if got := d.Feed(nil, []byte("\x1b")); len(got) > 0 || !d.Pending() {
			t.Fatalf("a lone ESC gave %v, pending %v", got, d.Pending())
		}
		got := d.Flush(nil)
		if d.Pending() {
			t.Fatal("still pending after Flush")
		}
		if got = d.Feed(got, []byte(text)); d.Pending() {
			got = d.Flush(got)
		}
		if want := slices.Concat(keys(ansi.KeyEscape), typed(text)); !slices.Equal(got, want) {
			t.Errorf("Esc, a pause and %q gave %v", text, got)
		}
	}
}

func TestTypedAheadAndBrokenSequences(t *testing.T) {
	for sent, want := range map[string][]ansi.Event{
		"^c":         slices.Concat(keys(ansi.KeyEscape), typed("c")),
		"^^":         keys(ansi.KeyEscape, ansi.KeyEscape),
		"^O5A":       keys(ansi.KeyUp),
		"^^[A":       keys(ansi.KeyEscape, ansi.KeyUp),
		"^\r\n":      keys(ansi.KeyEscape, ansi.KeyEnter),
		"^[1;^[B":    keys(ansi.KeyDown),
		"^[12\r":     keys(ansi.KeyEnter),
		"^]title\r":  keys(ansi.KeyEnter),
		"^Ptext^[A":  keys(ansi.KeyUp),
		"^[M \x03":   keys(ansi.KeyInterrupt),
		"\xe2\x99a£": typed("a£"),
	} {
		if got := decode(ansi.UTF8, withEsc(sent)); !slices.Equal(got, want) {
			t.Errorf("%q gave %v, want %v", sent, got, want)
		}
	}
}

func TestEndlessSequenceEnds(t *testing.T) {
	for _, start := range []string{"^[", "^O", "^]", "^P"} {
		got := decode(ansi.UTF8, withEsc(start), strings.Repeat("4", 5000))
		if want := typed(strings.Repeat("4", 5000-4096)); !slices.Equal(got, want) {
			t.Errorf("%q and 5000 digits gave %d keys, want %d", start, len(got), len(want))
		}
	}
}

func TestHighBytesFollowTheCharset(t *testing.T) {
	for charset, want := range map[ansi.Charset]string{ansi.CP437: "├⌐¢", ansi.UTF8: "é", ansi.ASCII: "é"} {
		if got := decode(charset, "\xc3\xa9\x9b"); !slices.Equal(got, typed(want)) {
			t.Errorf("charset %d gave %v, want %q", charset, got, want)
		}
	}
}

func FuzzDecoder(f *testing.F) {
	for _, group := range forms {
		for i, form := range group.sent {
			f.Add([]byte(withEsc(form)), uint8(i), uint64(i))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, charset uint8, pauses uint64) {
		whole := ansi.Decoder{Charset: ansi.Charset(charset % 3)}
		split, paused := whole, whole
		want := whole.Feed(nil, data)
		var got, slow []ansi.Event
		for i := range data {
			got = split.Feed(got, data[i:i+1])
			if slow = paused.Feed(slow, data[i:i+1]); pauses>>(i%64)&1 == 1 {
				if slow = paused.Flush(slow); paused.Pending() {
					t.Fatal("still pending after Flush")
				}
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("a byte at a time gave %v, but at once %v", got, want)
		}
		if len(got) > len(data) || len(slow) > len(data) {
			t.Fatalf("%d bytes gave %d and %d events", len(data), len(got), len(slow))
		}
		for _, e := range slices.Concat(got, slow) {
			if !wellFormed(e) {
				t.Fatalf("malformed event %+v", e)
			}
		}
		for _, d := range []*ansi.Decoder{&whole, &paused} {
			after := d.Feed(nil, []byte("\r\nq"))
			if want := slices.Concat(
				keys(ansi.KeyEnter),
				typed("q"),
			); !slices.Equal(
				after[max(len(after)-2, 0):],
				want,
			) {
				t.Fatalf("Enter and q then gave %v", after)
			}
		}
	})
}

func wellFormed(e ansi.Event) bool {
	switch e.Key {
	case ansi.KeyRune:
		return utf8.ValidRune(e.Rune) && !unicode.IsControl(e.Rune) && e == ansi.Event{Rune: e.Rune}
	case ansi.MousePress, ansi.MouseRelease, ansi.CursorReport:
		return e.Col >= 1 && e.Row >= 1 && e.Rune == 0
	default:
		return e.Key < ansi.MousePress && e == ansi.Event{Key: e.Key}
	}
}

func BenchmarkDecoder(b *testing.B) {
	data := []byte(withEsc("46^[C5\r\n^[<0;12;7Mcf"))
	var d ansi.Decoder
	var events []ansi.Event
	b.ReportAllocs()
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		events = d.Feed(events[:0], data)
	}
}
