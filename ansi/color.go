package ansi

// A Color is one of the eight ANSI colours, one of those plus [Bright], or,
// for a terminal known to have it, 16 to 255 from xterm's palette.
type Color uint8

// The colours that every ANSI terminal has.
const (
	Black Color = iota
	Red
	Green
	Yellow
	Blue
	Magenta
	Cyan
	White

	// Bright is added to a foreground, and sent as bold. A background ignores it.
	Bright
)

const firstPaletteColor Color = 16

func (c Color) bright() bool { return c >= Bright && c < firstPaletteColor }

func (c Color) dimmed() Color {
	if c.bright() {
		return c - Bright
	}
	return c
}

// A Style is a foreground and a background.
type Style struct{ FG, BG Color }
