package config

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// didYouMean is the end of a sentence, or nothing without a suggestion.
func didYouMean(word string) string {
	if word == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", word)
}

// nearest returns the option that word most likely misspells, or "".
func nearest(word string, options []string) string {
	word = strings.ToLower(word)
	best, least := "", max(2, len(word)/3)+1
	for _, option := range options {
		distance := levenshtein.ComputeDistance(word, option)
		if len(word) >= 4 && (strings.Contains(option, word) || strings.Contains(word, option)) {
			distance = min(distance, 2)
		}
		if distance < least && distance < len(option) {
			best, least = option, distance
		}
	}
	return best
}

// splitKey parts "classic.passes". The section of a top-level key is "".
func splitKey(key string) (section, name string) {
	if section, name, ok := strings.Cut(key, "."); ok {
		return section, name
	}
	return "", key
}

// sectionsOf lists the sections of the fields in order, the top level included.
func sectionsOf(fields []field) []string {
	var sections []string
	for _, f := range fields {
		section, _ := splitKey(f.key)
		sections = append(sections, section)
	}
	return slices.Compact(sections)
}

func unknownSection(fields []field, section string) string {
	sections := sectionsOf(fields)[1:]
	if meant := nearest(section, sections); meant != "" {
		return fmt.Sprintf("unknown section %q; did you mean [%s]?", section, meant)
	}
	return fmt.Sprintf("unknown section %q; the sections are [%s]", section, strings.Join(sections, "], ["))
}

// unknownKey prefers the very key in another section to a similar one in this
// section, since a line added at the end of the file is the commonest slip.
func unknownKey(fields []field, section, name string) string {
	var here, everywhere []string
	homes := map[string][]string{}
	for _, f := range fields {
		s, n := splitKey(f.key)
		everywhere = append(everywhere, n)
		homes[n] = append(homes[n], placeOf(s))
		if s == section {
			here = append(here, n)
		}
	}
	if places := homes[name]; places != nil {
		return fmt.Sprintf("%q does not belong %s; move it %s", name, placeOf(section), strings.Join(places, " or "))
	}
	unknown := fmt.Sprintf("unknown key %q", name)
	if section != "" {
		unknown += " " + placeOf(section)
	}
	if meant := nearest(name, here); meant != "" {
		return unknown + didYouMean(meant)
	}
	if meant := nearest(name, everywhere); meant != "" {
		return fmt.Sprintf("%s; did you mean %q, which goes %s?", unknown, meant, strings.Join(homes[meant], " or "))
	}
	return fmt.Sprintf("%s; the keys there are %s", unknown, strings.Join(here, ", "))
}

func placeOf(section string) string {
	if section == "" {
		return "above the first section"
	}
	return "under [" + section + "]"
}

// nearestZone returns the time zone that name most likely means, or "". Go
// cannot list its zones, so likely spellings are tried until one loads.
func nearestZone(name string) string {
	const longestZone = 40
	name = strings.TrimSpace(name)
	if name == "" || len(name) > longestZone {
		return ""
	}
	if meant := zoneOfAbbreviation(name); meant != "" {
		return meant
	}
	tidy := titleCase(strings.NewReplacer(" ", "_", `\`, "/").Replace(name))
	guesses := []string{tidy, strings.ToUpper(tidy)}
	city := tidy[strings.LastIndex(tidy, "/")+1:]
	for region := range strings.FieldsSeq("America Europe Australia Asia Africa Pacific Atlantic Indian US") {
		guesses = append(guesses, region+"/"+city)
	}
	for _, guess := range append(guesses, oneSlipFrom(tidy)...) {
		if _, err := time.LoadLocation(guess); err == nil && guess != "" {
			return guess
		}
	}
	return ""
}

func zoneOfAbbreviation(name string) string {
	switch strings.ToUpper(name) {
	case "UTC":
		return "UTC"
	case "EDT", "ET":
		return "America/New_York"
	case "CST", "CDT", "CT":
		return "America/Chicago"
	case "MDT", "MT":
		return "America/Denver"
	case "PST", "PDT", "PT":
		return "America/Los_Angeles"
	case "BST":
		return "Europe/London"
	case "CEST":
		return "Europe/Berlin"
	case "AEST", "AEDT":
		return "Australia/Sydney"
	}
	return ""
}

// oneSlipFrom lists the names that differ by one letter or one swap.
func oneSlipFrom(name string) []string {
	var names []string
	for i := range len(name) + 1 {
		head, tail := name[:i], name[i:]
		if len(tail) > 1 {
			names = append(names, head+tail[1:2]+tail[:1]+tail[2:])
		}
		rest := tail[min(1, len(tail)):]
		names = append(names, head+rest)
		for _, letter := range "abcdefghijklmnopqrstuvwxyz_/" {
			names = append(names, head+string(letter)+tail, head+string(letter)+rest)
		}
	}
	for i := range names {
		names[i] = titleCase(names[i])
	}
	// Loading would accept these as paths to a zone, though they name none.
	return slices.DeleteFunc(names, func(n string) bool { return strings.Contains(n, "//") })
}

func titleCase(name string) string {
	letters := []rune(strings.ToLower(name))
	for i := range letters {
		if i == 0 || !unicode.IsLetter(letters[i-1]) {
			letters[i] = unicode.ToUpper(letters[i])
		}
	}
	return string(letters)
}
