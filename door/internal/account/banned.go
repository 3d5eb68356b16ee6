package account

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"soldoor/engine"
)

const errBannedWord engine.Refusal = "That name has a word that the sysop does not allow. Choose another."

// shortWord is the length up to which a doubled letter makes another word, as in god and good.
const shortWord = 3

// HasBannedWord reports whether a text has one of the words, however it is disguised: by case, accents,
// look-alikes, digits, repeated letters, or spaces and punctuation among them.
//
// A word counts where it stands by itself or as a plural, so Scunthorpe has none. A * at either
// end of a word lets letters adjoin it there.
func HasBannedWord(text string, banned []string) bool {
	read := glyphsOf(text)
	return slices.ContainsFunc(banned, func(word string) bool { return parseBanned(word).isIn(read) })
}

func checkNotBanned(name string, banned []string) error {
	if HasBannedWord(name, banned) {
		return errBannedWord
	}
	return nil
}

// A bannedWord is one of the sysop's, without its spaces and punctuation.
type bannedWord struct {
	runs               []run
	openStart, openEnd bool
	isShort, hasLetter bool
}

// A run is a letter or digit, so many times in a row.
type run struct {
	forms string // it, and its look-alike
	times int
}

func parseBanned(word string) bannedWord {
	word = strings.TrimSpace(word)
	w := bannedWord{openStart: strings.HasPrefix(word, "*"), openEnd: strings.HasSuffix(word, "*")}
	kept := strings.Join(wordsOf(strings.ToLower(norm.NFKC.String(word))), "")
	w.isShort = utf8.RuneCountInString(kept) <= shortWord
	w.hasLetter = strings.ContainsFunc(kept, unicode.IsLetter)
	var previous rune
	for _, r := range kept {
		if r != previous {
			w.runs = append(w.runs, run{forms: formsOf(r)})
		}
		w.runs[len(w.runs)-1].times++
		previous = r
	}
	return w
}

func (w bannedWord) isIn(text glyphs) bool {
	if len(w.runs) == 0 {
		return false
	}
	for start, first := range text {
		if !first.readsAs(w.runs[0].forms) {
			continue
		}
		ends := []int{start}
		for _, r := range w.runs {
			ends = w.follow(r, text, ends)
		}
		if slices.ContainsFunc(ends, func(end int) bool { return w.standsAt(text, start, end) }) {
			return true
		}
	}
	return false
}

// follow returns the places at which a run can end, if it begins at any of some others.
func (w bannedWord) follow(r run, text glyphs, starts []int) (ends []int) {
	for _, start := range starts {
		times, letters := 0, 0
		for at := start; at < len(text) && (text[at].readsAs(r.forms) || text[at].isSeparator()); at++ {
			if !text[at].readsAs(r.forms) {
				continue
			}
			times++
			if text[at].isLetter() {
				letters++
			}
			anotherWord := w.isShort && r.times == 1 && times == 2 && letters == 2
			if times >= r.times && !anotherWord {
				ends = append(ends, at+1)
			}
		}
	}
	slices.Sort(ends)
	return slices.Compact(ends)
}

// standsAt reports whether the glyphs that spell the word are meant as it.
func (w bannedWord) standsAt(text glyphs, start, end int) bool {
	spelling := text[start:end]
	if w.hasLetter && !slices.ContainsFunc(spelling, glyph.isLetter) {
		return false // 455 is a number
	}
	// Or "push it" would have a word that may stand anywhere.
	unbroken := !slices.ContainsFunc(spelling, glyph.isSpace)
	return (text.beginsWord(start) || w.openStart && unbroken) &&
		(text.endsWord(end) || text.endsPlural(end) || w.openEnd && unbroken)
}
