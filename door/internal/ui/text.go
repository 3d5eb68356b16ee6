package ui

import (
	"fmt"
	"strings"
	"time"
)

// An ink is a kind of text, which the theme gives a colour. In a string it is
// a control code that sets the ink of what follows; names and typed text never
// hold control codes, so they cannot change it.
type ink rune

const (
	body ink = iota + 1
	strong
	keycap
	heading
	aside
	dimmed
	good
	alarm
	inkCount
)

func (i ink) on(text string) string { return string(i) + text + string(body) }

func isInk(r rune) bool { return r < rune(inkCount) }

func withoutInk(text string) string {
	return strings.Map(func(r rune) rune {
		if isInk(r) {
			return -1
		}
		return r
	}, text)
}

// width returns the cells that a text takes.
func width(text string) (cells int) {
	for _, r := range text {
		if !isInk(r) {
			cells++
		}
	}
	return cells
}

// fit pads or cuts a text without ink to a width.
func fit(text string, cells int) string { return fmt.Sprintf("%-*.*s", cells, cells, text) }

// spread puts two texts at the ends of a width.
func spread(left, right string, cells int) string {
	return left + strings.Repeat(" ", max(1, cells-width(left)-width(right))) + right
}

// wrap breaks a text into lines at spaces. One that fits keeps its spacing.
func wrap(text string, cells int) []string {
	if width(text) <= cells {
		return []string{text}
	}
	var lines []string
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && width(lines[last])+1+width(word) <= cells {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// hoursAndMinutes rounds a wait up to the minute.
func hoursAndMinutes(d time.Duration) string {
	minutes := int((d + time.Minute - 1) / time.Minute)
	if minutes < 60 {
		return fmt.Sprintf("%d min", minutes)
	}
	return fmt.Sprintf("%d h %02d min", minutes/60, minutes%60)
}
