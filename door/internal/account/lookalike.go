package account

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

const errReserved engine.Refusal = "That handle is reserved. Choose another."

// A likeness is what is left of a name to the eye, by Unicode's table of confusables (UTS #39). That table minds
// case and names do not, so there is a form for each case.
type likeness struct{ capitals, small string }

func likenessOf(name string) likeness {
	// A capital I looks like a small l. Were L made small too, Ian would look like Lan.
	small := strings.Map(func(r rune) rune {
		if r == 'L' {
			return r
		}
		return unicode.ToLower(r)
	}, confusables.Skeleton(name))
	return likeness{
		capitals: confusables.Skeleton(strings.ToUpper(Fold(name))),
		small:    confusables.Skeleton(small),
	}
}

func (l likeness) matches(other likeness) bool {
	return l.capitals == other.capitals || l.small == other.small
}

// LookAlike reports whether one name could pass for the other, or is the other.
func LookAlike(a, b string) bool { return likenessOf(a).matches(likenessOf(b)) }

// CheckNoLookAlike returns an [engine.Refusal] if a name could pass for that of any player but self. The very same
// name is no look-alike, since one person may come in by two ways.
func (s *Service) CheckNoLookAlike(name string, self game.PlayerID) error {
	players, err := s.store.Players.All()
	if err != nil {
		return err
	}
	wanted := likenessOf(name)
	for _, other := range players {
		if other.ID != self && wanted.matches(likenessOf(other.Name)) && !SameName(name, other.Name) {
			return engine.Refusal(fmt.Sprintf("That looks too much like %s.", other.Name))
		}
	}
	return nil
}

// checkNotReserved returns an [engine.Refusal] if a name, or some of its words, could pass for one that the sysop
// keeps from callers. "The Sysop" does for sysop, but "Badminton" does not for admin.
func checkNotReserved(name string, reserved []string) error {
	phrases := phrasesOf(name)
	for _, kept := range reserved {
		kept = strings.Join(wordsOf(kept), "")
		passes := func(phrase string) bool { return LookAlike(phrase, kept) || LookAlike(phrase, "the"+kept) }
		if slices.ContainsFunc(phrases, passes) {
			return errReserved
		}
	}
	return nil
}

// phrasesOf returns every run of a name's words, with nothing between them.
func phrasesOf(name string) []string {
	var phrases []string
	words := wordsOf(name)
	for first := range words {
		for last := first; last < len(words); last++ {
			phrases = append(phrases, strings.Join(words[first:last+1], ""))
		}
	}
	return phrases
}

// wordsOf splits a name at spaces and punctuation, round each digit, and before a capital that follows a small letter.
func wordsOf(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsDigit(r) || unicode.IsDigit(previous) || unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		previous = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
