package ansi_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/text/encoding/charmap"

	"soldoor/ansi"
)

func utf8Terminal(sent []byte) string { return string(sent) }

func decodedAs(page *charmap.Charmap, sent []byte) string {
	text, _ := page.NewDecoder().String(string(sent))
	return text
}

func cp437WithoutSuits(sent []byte) string { return decodedAs(charmap.CodePage437, sent) }

// probe runs a Probe against an emulator behind a terminal's way with bytes.
func probe(t *testing.T, shows func([]byte) string) (found ansi.Findings, sentENQ bool) {
	t.Helper()
	emulator := vt.NewEmulator(100, 30)
	var p ansi.Probe
	for send, done := p.Start(), false; !done; {
		hasENQ := bytes.IndexByte(send, 0x05) >= 0
		if sentENQ = sentENQ || hasENQ; p.SentENQ() != hasENQ {
			t.Errorf("SentENQ is %v after %q", p.SentENQ(), send)
		}
		before, after, asked := strings.Cut(shows(send), "\x1b[6n")
		if !asked {
			t.Fatalf("%q asks nothing", send)
		}
		_, _ = emulator.WriteString(before)
		at := emulator.CursorPosition()
		_, _ = emulator.WriteString(after)
		if marks := strings.TrimSpace(emulator.String()); marks != "" {
			t.Errorf("%q left %q on the screen", send, marks)
		}
		send, done = p.Reply(at.X+1, at.Y+1)
	}
	return p.Result(), sentENQ
}

func TestProbe(t *testing.T) {
	for _, c := range []struct {
		terminal   string
		shows      func([]byte) string
		charset    ansi.Charset
		suits, enq bool
	}{
		{"SyncTERM, or a BBS that translates the suits too", fromCP437, ansi.CP437, true, true},
		{"Qodem", func(b []byte) string { return strings.ReplaceAll(fromCP437(b), "♣", "") }, ansi.CP437, false, true},
		{"xterm, or PuTTY in UTF-8", utf8Terminal, ansi.UTF8, true, false},
		{"PuTTY in CP437, or a BBS that translates all but the suits", cp437WithoutSuits, ansi.CP437, false, false},
		{"one that shows control codes as ^F", func(b []byte) string {
			return strings.ReplaceAll(cp437WithoutSuits(b),
				"\x06", "^F")
		}, ansi.CP437, false, false},
		{"Latin-1", func(b []byte) string { return strings.ReplaceAll(decodedAs(charmap.ISO8859_1, b), "\u0099", "") },
			ansi.ASCII, false, false},
		{"a seven-bit line", func(b []byte) string { return strings.ReplaceAll(string(b), "♣", "") }, ansi.ASCII, false,
			false},
		{"a BBS that sends UTF-8 to a CP437 terminal", func(b []byte) string { return fromCP437([]byte(fromCP437(b))) },
			ansi.ASCII, false, false},
	} {
		want := ansi.Findings{Answered: true, Charset: c.charset, Suits: c.suits, Cols: 100, Rows: 30}
		if got, enq := probe(t, c.shows); got != want || enq != c.enq {
			t.Errorf("%s: found %+v with ENQ %v, want %+v with ENQ %v", c.terminal, got, enq, want, c.enq)
		}
	}
}

func TestProbeWithOddOrMissingReplies(t *testing.T) {
	utf8 := ansi.Findings{Answered: true, Charset: ansi.UTF8, Suits: true}
	letters := ansi.Findings{Answered: true, Charset: ansi.CP437}
	narrow := ansi.Findings{Answered: true, Charset: ansi.UTF8, Suits: true, Cols: 40, Rows: 25}
	var p ansi.Probe
	for _, c := range []struct {
		name    string
		replies [][2]int
		want    ansi.Findings
		done    bool
	}{
		{"silence", nil, ansi.Findings{}, false},
		{"silence after one", [][2]int{{4, 1}}, letters, false},
		{"silence after ENQ", [][2]int{{4, 1}, {2, 1}}, letters, false},
		{"size 1x1", [][2]int{{2, 1}, {1, 1}}, utf8, true},
		{"size not clamped", [][2]int{{2, 1}, {999, 999}}, utf8, true},
		{"the BBS's own report first", [][2]int{{80, 24}, {2, 1}, {40, 25}}, narrow, true},
		{"one report too many", [][2]int{{2, 1}, {40, 25}, {80, 24}}, narrow, true},
	} {
		p.Start()
		done := false
		for _, reply := range c.replies {
			_, done = p.Reply(reply[0], reply[1])
		}
		if p.Result() != c.want || done != c.done {
			t.Errorf("%s: found %+v, done %v", c.name, p.Result(), done)
		}
	}
}
