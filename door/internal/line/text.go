package line

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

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

// Printable returns the characters of a text that can be seen, in composed form
// and with single spaces between its words.
func Printable(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, norm.NFC.String(strings.ToValidUTF8(text, "?")))), " ")
}

// CleanName returns a name as it is stored and shown: printable, and cut short.
func CleanName(name string) string {
	const longest = 30
	return strings.TrimSpace(fmt.Sprintf("%.*s", longest, Printable(name)))
}

// DecodeWords makes one printable line of what someone has written for others to read.
func DecodeWords(raw string) string {
	return Printable(DecodeName(strings.NewReplacer("\n", " ", "\t", " ").Replace(raw)))
}

// ReadWords is DecodeWords for a command's argument, which must have some and fit.
func ReadWords(raw string, longest int) (string, error) {
	words := DecodeWords(raw)
	switch n := utf8.RuneCountInString(words); {
	case n == 0:
		return "", errors.New("there is nothing to show: give some words, in quotes")
	case n > longest:
		return "", fmt.Errorf("that has %d characters, and there is room for %d: shorten it", n, longest)
	}
	return words, nil
}
