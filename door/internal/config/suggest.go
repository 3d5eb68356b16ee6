package config

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// didYouMean is the end of a sentence, with a suggestion or without.
func didYouMean(word, without string) string {
	if word == "" {
		return without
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

func sectionsOf(fields []field) (sections []string) {
	for _, f := range fields {
		if f.section != "" {
			sections = append(sections, f.section)
		}
	}
	return slices.Compact(sections)
}

func unknownSection(fields []field, section string) string {
	sections := sectionsOf(fields)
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
		everywhere = append(everywhere, f.name)
		homes[f.name] = append(homes[f.name], placeOf(f.section))
		if f.section == section {
			here = append(here, f.name)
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
		return unknown + didYouMean(meant, "")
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

// abbreviations are what people type for a zone. Those that are zones
// themselves, such as EST, need no entry.
var abbreviations = map[string]string{
	"utc": "UTC", "edt": "America/New_York", "et": "America/New_York", "mdt": "America/Denver", "mt": "America/Denver",
	"cst": "America/Chicago", "cdt": "America/Chicago", "ct": "America/Chicago",
	"pst": "America/Los_Angeles", "pdt": "America/Los_Angeles", "pt": "America/Los_Angeles",
	"bst": "Europe/London", "cest": "Europe/Berlin", "aest": "Australia/Sydney", "aedt": "Australia/Sydney",
}

var letters = regexp.MustCompile(`[a-z]+`)

// meantZone knows an abbreviation, a city alone, and slips of case and spacing.
func meantZone(name string) string {
	name = strings.NewReplacer(" ", "_", `\`, "/").Replace(strings.ToLower(strings.TrimSpace(name)))
	tidy := letters.ReplaceAllStringFunc(name, func(w string) string { return strings.ToUpper(w[:1]) + w[1:] })
	guesses := []string{abbreviations[name], tidy, strings.ToUpper(name)}
	for region := range strings.FieldsSeq("America Europe Australia Asia Africa Pacific Atlantic Indian US") {
		guesses = append(guesses, region+"/"+path.Base(tidy))
	}
	if i := slices.IndexFunc(guesses, isZone); i >= 0 {
		return guesses[i]
	}
	return ""
}
