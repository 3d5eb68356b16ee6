package account

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"soldoor/engine"
)

// Limits on what a caller types, in characters.
const (
	minHandle   = 2
	MaxHandle   = 20
	MinPassword = 6
	MaxPassword = 64
)

// GuestName is what a caller without a record is called.
const GuestName = "Guest"

// Fold returns the form in which names are compared, so that those that differ
// only by case, Unicode form or spacing are one name.
func Fold(name string) string {
	folded := norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
	return strings.Join(strings.Fields(folded), " ")
}

// CheckPassword returns an [engine.Refusal] if a password is too short or too long.
func CheckPassword(password string) error {
	const bcryptBytes = 72
	if utf8.RuneCountInString(password) < MinPassword {
		return engine.Refusal(fmt.Sprintf("A password has at least %d characters.", MinPassword))
	}
	if utf8.RuneCountInString(password) > MaxPassword || len(passwordBytes(password)) > bcryptBytes {
		return engine.Refusal("That password is too long.")
	}
	return nil
}

// passwordBytes is the same however the terminal composed an accent.
func passwordBytes(password string) []byte { return norm.NFC.Bytes([]byte(password)) }
