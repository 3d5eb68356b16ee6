package main

import (
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"testing"

	"soldoor/door/internal/doortest"
)

func decode[T any](t *testing.T, path string, decoder func(io.Reader) (T, error)) T {
	t.Helper()
	f, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	decoded, err := decoder(f)
	if err != nil {
		t.Fatal(err)
	}
	return decoded
}

// The film stores only changes, so any that it lost would show in its last frame.
func TestFilmEndsOnTheResult(t *testing.T) {
	dir := t.TempDir()
	err := run(dir, func(s *stage, a *album) {
		c := s.call(doortest.UTF8().Sized(90, 28), "Ace")
		defer c.HangUp()
		c.press(drawThree)
		_, film := c.filmWin()
		a.savePNG("result.png", c.Frame())
		a.saveGIF("game.gif", film)
	})
	if err != nil {
		t.Fatal(err)
	}

	pictureBounds := image.Rect(0, 0, 90*cellWidth+2*margin, 28*cellHeight+2*margin)
	got := image.NewRGBA(pictureBounds)
	for _, change := range decode(t, filepath.Join(dir, "game.gif"), gif.DecodeAll).Image {
		draw.Draw(got, change.Rect, change, change.Rect.Min, draw.Over)
	}
	want := decode(t, filepath.Join(dir, "result.png"), png.Decode)
	for y := range pictureBounds.Dy() {
		for x := range pictureBounds.Dx() {
			if got.RGBAAt(x, y) != rgb(want.At(x, y)) {
				t.Fatalf("pixel %d,%d is %v, want %v", x, y, got.At(x, y), want.At(x, y))
			}
		}
	}
}
