package art

import (
	"log/slog"
	"strings"
	"testing"

	"soldoor/door/internal/config"
)

func rowsOf(cells, count int, end string) string {
	return strings.Repeat(strings.Repeat("x", cells)+end, count)
}

func TestArtWithNoRecordKeepsItsShape(t *testing.T) {
	for name, c := range map[string]struct {
		file       string
		cols, rows int
	}{
		"132 columns":                  {file: rowsOf(132, 5, "\r\n"), cols: 132, rows: 5},
		"132 columns, mostly short":    {file: rowsOf(132, 2, "\n") + rowsOf(9, 6, "\n"), cols: 132, rows: 8},
		"lines that end in CR":         {file: rowsOf(9, 3, "\x1b[0m\r"), cols: 79, rows: 3},
		"100 columns":                  {file: rowsOf(100, 4, "\n") + rowsOf(9, 1, "\n"), cols: 100, rows: 5},
		"80 cells and a line end":      {file: rowsOf(80, 5, "\x1b[0m\r\n"), cols: 80, rows: 5},
		"80 cells and an empty row":    {file: rowsOf(80, 2, "\r\n\r\n"), cols: 80, rows: 3},
		"80 cells and no line end":     {file: rowsOf(80, 5, ""), cols: 80, rows: 5},
		"80 cells, a line end, and up": {file: rowsOf(80, 5, "\r\n\x1b[A"), cols: 80, rows: 5},
		"a wrap, and an empty row":     {file: rowsOf(160, 1, "\r\n") + "y", cols: 80, rows: 4},
		"one full row among short":     {file: rowsOf(9, 3, "\n") + rowsOf(100, 1, "\n"), cols: 80, rows: 5},
	} {
		picture, err := Read([]byte(c.file))
		if err != nil {
			t.Fatalf("%s %v", name, err)
		}
		if cols, rows := picture.Size(); cols != c.cols || rows != c.rows {
			t.Errorf("%s is %dx%d, want %dx%d", name, cols, rows, c.cols, c.rows)
		}
	}
}

func TestAFoldThatMayBeWrongIsNamed(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, Welcome, rowsOf(132, 5, ""))
	if got := strings.Join(Warnings(dir), "\n"); !strings.Contains(got, "has no SAUCE record") {
		t.Errorf("the warnings are\n%s", got)
	}
}

func TestFilesNamedInCapitalsAreFound(t *testing.T) {
	settings := &config.Config{Art: config.Art{Dir: t.TempDir()}}
	put(t, settings.Art.Dir, Piece{File: "WELCOME.ANS"}, "hello")
	put(t, settings.Art.Dir, Piece{File: "Win.Ans"}, "")
	if Welcome.Load(settings, slog.New(slog.DiscardHandler)) == nil {
		t.Error("WELCOME.ANS is not shown")
	}
	got := strings.Join(Warnings(settings.Art.Dir), "\n")
	if !strings.Contains(strings.ToLower(got), "win.ans draws nothing") {
		t.Errorf("the warnings are\n%s", got)
	}
}
