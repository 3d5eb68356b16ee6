package dropfile

import (
	"testing"

	"soldoor/door/internal/line"
)

func TestMaximusGivesItsGraphicsAsAWord(t *testing.T) {
	for word, want := range map[string]line.Graphics{"ANSI": line.GraphicsANSI, "ASCII": line.GraphicsNone} {
		file := mustRead(t, edited(t, "maximus-door32/door32.sys", edits{10: word}))
		if file.Terminal.Graphics != want || file.Socket != 5 {
			t.Errorf("%s reads as %+v", word, file)
		}
	}
}
