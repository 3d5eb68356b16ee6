package ansi_test

import (
	"slices"
	"strings"
	"testing"

	"soldoor/ansi"
)

const (
	ctermAnswer    = "^[=67;84;101;114;109;1;332c"
	featuresAnswer = "^[<0;1;2;3;4;5;6;7c"
)

func TestReportsAreOptIn(t *testing.T) {
	for sent, want := range map[string][]ansi.Event{
		ctermAnswer:     keys(ansi.CTermReport),
		featuresAnswer:  keys(ansi.PaletteReport),
		"^[<0;6c":       keys(ansi.PaletteReport),
		"^[<0;1;2;3;6c": keys(ansi.PaletteReport),
		"^[<32;12;7M":   at(ansi.MouseDrag, 12, 7),
		"^[<48;12;7M":   at(ansi.MouseDrag, 12, 7),
		"^[M@,'":        at(ansi.MouseDrag, 12, 7),

		"^[<0;1;2;16;60;7c^[<6c^[?64;1;2;6;9c^[=73;99;121c": nil,
		"^[<34;5;5M^[<35;5;5M^[<32;5;5;5M^[32;5;5M^[MBAB":   nil,
	} {
		asked, got := ansi.Decoder{Drags: true, Attributes: true}, []ansi.Event(nil)
		for _, b := range []byte(withEsc(sent)) {
			got = asked.Feed(got, []byte{b})
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q gave %v, want %v", sent, got, want)
		}
		if got := new(ansi.Decoder).Feed(nil, []byte(withEsc(sent))); len(got) > 0 {
			t.Errorf("%q gave %v unasked", sent, got)
		}
	}
}

func TestProbeForColors(t *testing.T) {
	for _, c := range []struct {
		name                 string
		ask                  bool
		columns              []int // after each sample
		attributes, features string
		questions            int
		want                 bool
	}{
		{"SyncTERM", true, []int{4, 2, 2}, ctermAnswer, featuresAnswer, 2, true},
		{"behind a BBS that drops the suits", true, []int{4, 1}, ctermAnswer, featuresAnswer, 2, true},
		{"in a text console", true, []int{4, 2, 2}, ctermAnswer, "^[<0;7c", 2, false},
		{"SyncTERM 1.0", true, []int{4, 2, 2}, ctermAnswer, "", 2, false},
		{"PuTTY in CP437", true, []int{4, 1}, "^[?6c", featuresAnswer, 1, false},
		{"silent", true, []int{4, 2, 1}, "", featuresAnswer, 1, false},
		{"UTF-8", true, []int{2}, ctermAnswer, featuresAnswer, 0, false},
		{"not asked", false, []int{4, 2, 2}, ctermAnswer, featuresAnswer, 0, false},
	} {
		p, decoder := ansi.Probe{AskColors: c.ask}, ansi.Decoder{Attributes: true}
		send, done, questions := p.Start(), false, 0
		for _, col := range append(c.columns, 80) {
			beforeQuery, _, _ := strings.Cut(string(send), "\x1b[6n")
			for question, answer := range map[string]string{"\x1b[c": c.attributes, "\x1b[<c": c.features} {
				if strings.Contains(beforeQuery, question) {
					questions++
					for _, e := range decoder.Feed(nil, []byte(withEsc(answer))) {
						p.Note(e)
					}
				}
			}
			send, done = p.Reply(col, 1)
		}
		if got := p.Result().Colors256; got != c.want || questions != c.questions || !done {
			t.Errorf("%s: %v after %d questions, done %v", c.name, got, questions, done)
		}
	}
}

func TestRendererSwitchesDragsOnAndOff(t *testing.T) {
	var r ansi.Renderer
	got := string(r.Close(r.SetMouse(r.SetMouse(nil, true), true)))
	if want := withEsc("^[?1000h^[?1002h^[?1006h^[?1006l^[?1002l^[?1000l"); got != want {
		t.Errorf("sent %q, want %q", got, want)
	}
}
