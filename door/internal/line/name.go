package line

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// DecodeName reads a name as a BBS writes it: UTF-8 if it is valid as that,
// else CP437. Padding goes, and so does all that could steer a display.
func DecodeName(raw string) string {
	if !utf8.ValidString(raw) {
		runes := make([]rune, len(raw))
		for i := range runes {
			runes[i] = charmap.CodePage437.DecodeByte(raw[i])
		}
		raw = string(runes)
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r == '\uFEFF' || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, raw))
}
