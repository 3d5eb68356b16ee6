package ansi_test

import (
	"fmt"
	"testing"

	"soldoor/ansi"
)

func TestUpdateTopLeavesWhatUpdateWould(t *testing.T) {
	term, p := newTerminal(ansi.CP437, 100, 31), cards()
	var top ansi.Canvas
	top.Clear(ansi.Width, 1, ansi.Green)
	if sent, done := term.UpdateTop(nil, &top); done || len(sent) > 0 {
		t.Fatalf("with nothing shown yet, it sent %q", sent)
	}
	for second := range 12 {
		term.show(t, p)
		p.text(60, 0, fmt.Sprintf("Time 0:%02d", second), ansi.Style{FG: ansi.White, BG: ansi.Blue})
		top.FillRow(0, ansi.Blue)
		top.Paste(0, 0, &p.Canvas, 1)
		sent, done := term.UpdateTop(nil, &top)
		_, _ = term.WriteString(term.decode(sent))
		if fault := term.compare(p); !done || fault != "" {
			t.Fatalf("done is %v, and %s after %q", done, fault, sent)
		}
		if again := term.show(t, p); len(again) > 0 {
			t.Fatalf("the whole picture then took %q", again)
		}
	}
}
