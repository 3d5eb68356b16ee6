package ui

import (
	"soldoor/ansi"
	"soldoor/door/internal/look"
	"soldoor/door/internal/look/art"
)

// A welcomeScreen shows the sysop's picture until a key is pressed.
type welcomeScreen struct {
	picture *ansi.Canvas
	next    screen
}

func (w *welcomeScreen) key(rune) step { return step{to: w.next} }

func (w *welcomeScreen) mouse(_ look.Point, pressed bool) step {
	if pressed {
		return w.key(anyKey)
	}
	return step{}
}

func (w *welcomeScreen) frame() *look.Frame {
	return &look.Frame{Body: look.Poster{Art: w.picture}, Keys: []look.Legend{{Cap: "Any key", Does: "goes on"}}}
}

// AppendGoodbye appends the picture for a caller who quits, and reports whether
// it is the sysop's.
func (u *UI) AppendGoodbye(dst []byte) (out []byte, sysops bool) {
	picture := u.visit.art(art.Goodbye)
	return u.Style().AppendGoodbye(dst, picture), picture != nil
}
