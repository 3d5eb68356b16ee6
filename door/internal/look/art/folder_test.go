package art

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door/internal/config"
)

func put(t *testing.T, dir string, p Piece, content string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, p.File), []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestArtIsReadAgainOnlyUnderNewSettings(t *testing.T) {
	settings, log := &config.Config{Art: config.Art{Dir: t.TempDir()}}, slog.New(slog.DiscardHandler)
	put(t, settings.Art.Dir, Title, "old")
	Title.Load(settings, log)
	put(t, settings.Art.Dir, Title, "new")
	if before, after := Title.Load(settings, log).At(0, 0).Rune, Title.Load(new(*settings), log).At(0, 0).Rune; before != 'o' || after != 'n' {
		t.Errorf("it starts with %c, and after a reload with %c", before, after)
	}
}

func TestWarningsNameWhatIsClippedOrDamaged(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, Welcome, strings.Repeat("x", 80))
	put(t, dir, Title, strings.Repeat("x\r\n", 9))
	put(t, dir, Win, "")
	put(t, dir, Bulletin, strings.Repeat("x\r\n", 5))
	if err := os.Mkdir(filepath.Join(dir, Goodbye.File), 0o755); err != nil {
		t.Fatal(err)
	}
	got := strings.ReplaceAll(strings.Join(Warnings(dir), "\n"), dir+string(filepath.Separator), "")
	const want = `welcome.ans is 80 columns wide, and will be clipped to 79 on an 80x24 screen
title.ans is 9 rows tall, and will be clipped to 8 on an 80x24 screen
win.ans draws nothing, so the built-in art is used
goodbye.ans is not a file, so the built-in art is used`
	if got != want {
		t.Errorf("the warnings are\n%s", got)
	}
}
