package look

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/line"
)

// Facts are what has been found out about a terminal.
type Facts struct {
	Type       string
	ANSI       bool
	Charset    ansi.Charset
	Suits      bool          // the suit symbols show
	Colors256  bool          // it has said so
	Cols, Rows int           // 0 if unknown
	PaintTime  time.Duration // for a whole table
	FastLine   bool          // there is time for cards to glide
	EchoesKeys bool          // it shows what is typed by itself
}

var charsetNames = []line.Charset{
	ansi.ASCII: line.CharsetASCII,
	ansi.CP437: line.CharsetCP437,
	ansi.UTF8:  line.CharsetUTF8,
}

// Charset returns the character set that has a name, if one has.
func Charset(name line.Charset) (ansi.Charset, bool) {
	i := slices.Index(charsetNames, name)
	return ansi.Charset(max(0, i)), i >= 0
}

// kind tells apart the terminals on which a choice of glyphs would differ.
func (f Facts) kind() string { return fmt.Sprintf("%s, suits %t", charsetNames[f.Charset], f.Suits) }

var xtermsKin = []string{"xterm", "putty", "alacritty", "foot", "wezterm", "tmux", "contour"}

// likeXterm reports whether the terminal is known to have 256 colours and to
// take, or safely ignore, OSC 52. PuTTY calls itself xterm.
func (f Facts) likeXterm() bool {
	isKin := func(name string) bool { return strings.HasPrefix(f.Type, name) }
	return strings.Contains(f.Type, "256color") || slices.ContainsFunc(xtermsKin, isKin)
}
