package line

import (
	"regexp"
	"strings"
	"unicode"

	"soldoor/engine/files"
)

// controlSequence is removed whole, or a coloured name would keep its "[32m".
var controlSequence = regexp.MustCompile(`\x1b\[[0-?]*[@-~]`)

// DecodeName reads a name as a BBS writes it: UTF-8 if it is valid as that,
// else CP437. Padding goes, and so does all that could steer a display.
func DecodeName(raw string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\uFEFF', unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			return -1
		case unicode.IsSpace(r):
			return ' '
		}
		return r
	}, controlSequence.ReplaceAllString(files.DecodeLine(raw), "")))
}
