package bulletin

import (
	"strings"

	"soldoor/ansi"
)

// hostCodes start a code in the files that some host displays: @NAME@ and @X0F,
// |07, %UN, ^1, ~AB, `1, {name} and \1. Others use control codes.
const hostCodes = "@|%^~`{}\\"

// WithoutHostCodes replaces the characters that start hosts' display codes, for
// text that is to be shown on a BBS.
func WithoutHostCodes(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(hostCodes, r) {
			return '_'
		}
		return r
	}, text)
}

// disarm replaces whatever a host would take for a code. It looks at the encoded
// byte, since encoding can turn a harmless rune into one.
func disarm(cells *ansi.Canvas) {
	cols, rows := cells.Size()
	var encoded [1]byte
	for i := range cols * rows {
		cell := cells.At(i%cols, i/cols)
		b := ansi.CP437.Append(encoded[:0], cell.Rune)[0]
		if b < ' ' || strings.IndexByte(hostCodes, b) >= 0 {
			cells.Put(i%cols, i/cols, '_', cell.Style)
		}
	}
}
