package bulletin

import (
	"soldoor/ansi"
	"soldoor/door/internal/clean"
)

// disarm replaces whatever a host would take for a code. It looks at the encoded
// byte, since encoding can turn a harmless rune into one.
func disarm(cells *ansi.Canvas) {
	cols, rows := cells.Size()
	var encoded [1]byte
	for i := range cols * rows {
		cell := cells.At(i%cols, i/cols)
		b := ansi.CP437.Append(encoded[:0], cell.Rune)[0]
		if clean.StartsHostCode(rune(b)) {
			cells.Put(i%cols, i/cols, '_', cell.Style)
		}
	}
}
