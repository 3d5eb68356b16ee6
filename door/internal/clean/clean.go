// Package clean keeps text as text. It has one cleaner for each place that text goes to, and cuts
// names and lines to shape.
package clean

import (
	"regexp"
	"strings"
	"unicode"

	"soldoor/door/internal/files"
)

// controlSequence is removed whole, or a coloured name would keep its "[32m".
var controlSequence = regexp.MustCompile(`\x1b\[[0-?]*[@-~]`)

// hostCodes start a code in the files that some host displays: @NAME@ and @X0F,
// |07, %UN, ^1, ~AB, `1, {name} and \1. Others use control codes.
const hostCodes = "@|%^~`{}\\"

// ForTerminal returns the characters of a text that can be seen, with nothing that could steer
// a display. What is not UTF-8 is read as CP437, as a BBS writes it.
func ForTerminal(raw string) string {
	text := controlSequence.ReplaceAllString(files.DecodeLine(raw), "")
	return strings.Map(visible, text)
}

func visible(r rune) rune {
	switch {
	case unicode.IsPrint(r):
		return r
	case unicode.Is(unicode.Zs, r):
		return ' '
	}
	return -1
}

// ForBulletin replaces whatever a BBS that displays the text would take for a code.
func ForBulletin(text string) string {
	return replace(text, StartsHostCode, '_')
}

// StartsHostCode reports whether ForBulletin replaces a character.
func StartsHostCode(r rune) bool { return r < ' ' || strings.ContainsRune(hostCodes, r) }

// ForLog marks each control code of a text that a message quotes, so that the sysop sees where it
// is. The values of a log's entry need no more than slog's own quoting.
func ForLog(text string) string { return replace(text, unicode.IsControl, '?') }

func replace(text string, unsafe func(rune) bool, with rune) string {
	return strings.Map(func(r rune) rune {
		if unsafe(r) {
			return with
		}
		return r
	}, text)
}
