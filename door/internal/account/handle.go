package account

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/secure/precis"

	"soldoor/ansi"
	"soldoor/door/internal/clean"
	"soldoor/door/internal/config"
	"soldoor/engine"
)

const (
	errInvisible   engine.Refusal = "A handle cannot have an invisible character."
	errPunctuation engine.Refusal = "A handle is letters and digits, with spaces or . - _ ' among them."
	errUnshowable  engine.Refusal = "That handle cannot be shown here. Use narrow letters, such as A to Z."
	errStyled      engine.Refusal = "A handle has plain letters, not joined, raised or styled ones."
	errMixed       engine.Refusal = "A handle keeps to one alphabet, so that it cannot pass for another."
	errGuest       engine.Refusal = "That handle is kept for guests."
)

// Rules are the sysop's, for the names that callers choose.
type Rules = config.Accounts

// CheckNewName is CheckHandle, and then the sysop's rules.
func CheckNewName(name string, rules Rules) error {
	return cmp.Or(CheckHandle(name), checkNotReserved(name, rules.Reserved), checkNotBanned(name, rules.BannedWords))
}

// CheckHandle returns an [engine.Refusal] if a new account cannot have this handle. The
// sign-in never asks, so an account outlives the rules that it was made under.
func CheckHandle(handle string) error {
	handle = CleanHandle(handle)
	if n := utf8.RuneCountInString(handle); n < minHandle || n > MaxHandle {
		return engine.Refusal(fmt.Sprintf("A handle has %d to %d characters.", minHandle, MaxHandle))
	}
	for i, r := range handle {
		switch {
		case unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r):
			// Hangul's fillers, such as U+3164, count as letters.
			return errInvisible
		case !isHandleCharacter(r, i == 0):
			return errPunctuation
		case string(ansi.UTF8.Append(nil, r)) != string(r):
			return errUnshowable
		}
	}
	// Only the class of characters: PRECIS's folding is not that of the stored logins.
	if _, err := precis.NewIdentifier().String(strings.ReplaceAll(handle, " ", "")); err != nil {
		return errStyled
	}
	if !inOneScript(handle) {
		return errMixed
	}
	if LookAlike(handle, GuestName) {
		return errGuest
	}
	return nil
}

func isHandleCharacter(r rune, first bool) bool {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return true
	}
	return !first && strings.ContainsRune(" .-_'", r)
}

// CleanHandle returns a handle as it is stored and shown. A phone types ’ or ‘ for an apostrophe.
func CleanHandle(typed string) string {
	return strings.NewReplacer("’", "'", "‘", "'").Replace(clean.Name(typed))
}

// SameName reports whether two ways of typing a name mean the same one.
func SameName(a, b string) bool { return Fold(CleanHandle(a)) == Fold(CleanHandle(b)) }

// HandleOf returns the handle that a player has signed in with, if any. After a
// merge it need not be their name.
func HandleOf(who Profile) string {
	switch {
	case who.Realm != "":
		return ""
	case Fold(who.Name) == who.Login:
		return who.Name
	}
	return who.Login
}

// inOneScript lets what all scripts have in common, such as 0 to 9, go with any.
func inOneScript(handle string) bool {
	for _, script := range unicode.Scripts {
		if !strings.ContainsFunc(handle, func(r rune) bool { return !unicode.In(r, script, unicode.Common) }) {
			return true
		}
	}
	return false
}
