package clean

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"soldoor/door/internal/files"
)

const longestName = 30

// Words is ForTerminal for what someone has written: one line, in composed form, with single spaces.
func Words(raw string) string {
	var words []string
	for word := range strings.FieldsSeq(files.DecodeLine(raw)) {
		if word = ForTerminal(word); word != "" {
			words = append(words, word)
		}
	}
	return norm.NFC.String(strings.Join(words, " "))
}

// Name returns a name as it is stored and shown: its Words, cut short.
func Name(raw string) string {
	return strings.TrimSpace(fmt.Sprintf("%.*s", longestName, Words(raw)))
}

// Argument returns the Words of a command's argument, which must have some and fit.
func Argument(raw string, longest int) (string, error) {
	words := Words(raw)
	length := utf8.RuneCountInString(words)
	switch {
	case length == 0:
		return "", errors.New("there is nothing to show: give some words, in quotes")
	case length > longest:
		return "", fmt.Errorf("that has %d characters, and there is room for %d: shorten it", length, longest)
	}
	return words, nil
}
