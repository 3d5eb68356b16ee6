package doortest

import (
	"strings"
	"unicode/utf8"
)

// A Screen is the rows of a window, each as wide as the window.
type Screen []string

// A Point is a cell, counted from 0 at the top left.
type Point struct{ X, Y int }

// String returns the rows without their trailing spaces.
func (s Screen) String() string {
	var text strings.Builder
	for _, row := range s {
		text.WriteString(strings.TrimRight(row, " ") + "\n")
	}
	return text.String()
}

// Find returns where text first shows. A digit at its end must end a number, so
// that "Score 10" is not found in "Score 100".
func (s Screen) Find(text string) (Point, bool) {
	for y, row := range s {
		if i := index(row, text); i >= 0 {
			return Point{X: utf8.RuneCountInString(row[:i]), Y: y}, true
		}
	}
	return Point{}, false
}

// Has reports whether all the texts show, as Find sees it.
func (s Screen) Has(texts ...string) bool {
	for _, text := range texts {
		if _, found := s.Find(text); !found {
			return false
		}
	}
	return true
}

func index(row, text string) int {
	digitAt := func(i int) bool { return i >= 0 && i < len(row) && row[i] >= '0' && row[i] <= '9' }
	for from := 0; ; from++ {
		i := strings.Index(row[from:], text)
		if i < 0 {
			return -1
		}
		from += i
		if !digitAt(from+len(text)-1) || !digitAt(from+len(text)) {
			return from
		}
	}
}
