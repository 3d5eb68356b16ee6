package clean

import (
	"strings"
	"testing"
)

// wantTexts takes raw texts, and what each is to become.
func wantTexts(t *testing.T, cleaner func(string) string, texts map[string]string) {
	t.Helper()
	for raw, want := range texts {
		if got := cleaner(raw); got != want {
			t.Errorf("%q became %q, want %q", raw, got, want)
		}
	}
}

func TestForTerminal(t *testing.T) {
	wantTexts(t, ForTerminal, map[string]string{
		"Zoë Łucja":                     "Zoë Łucja",
		"Zo\x89 \xa0\x85":               "Zoë áà",
		" a\x1b[1m\x07\x7f\u009b\tb ":   " ab ",
		"\x1b[1;32mCard\u00a0Shark\x1b": "Card Shark",
		"\u202eevil\u2028\ufeff":        "evil",
		"\x89\x01\x05\xff":              "ë ",
	})
}

func TestForBulletin(t *testing.T) {
	wantTexts(t, ForBulletin, map[string]string{"@NAME@ |07\x01r": "_NAME_ _07_r", "Zoë ♥": "Zoë ♥"})
}

func TestForLog(t *testing.T) {
	wantTexts(t, ForLog, map[string]string{"Zoë\x1b[2J\n\u009b": "Zoë?[2J??"})
}

func TestWords(t *testing.T) {
	wantTexts(t, Words, map[string]string{
		" two\nlines,\t a  tab ":       "two lines, a tab",
		"\x1b[31mred\a \u200b\u202e a": "red a",
		"Zoe\u0308":                    "Zoë",
		"Zo\x89":                       "Zoë",
	})
}

func TestName(t *testing.T) {
	const padded = " a\x1b[2J\x01\u202e\tb "
	wantTexts(t, Name, map[string]string{
		padded:                   "a b",
		strings.Repeat("é ", 20): strings.Repeat("é ", 14) + "é",
	})
}
