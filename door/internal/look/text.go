package look

import "strings"

// width returns the cells that a text takes.
func width(text string) (cells int) {
	for _, r := range text {
		if !isInk(r) {
			cells++
		}
	}
	return cells
}

// cut shortens a text without ink to a width.
func cut(text string, cells int) string {
	for i := range text {
		if cells <= 0 {
			return text[:i]
		}
		cells--
	}
	return text
}

// spread puts two texts at the ends of a width.
func spread(left, right string, cells int) string {
	return left + strings.Repeat(" ", max(1, cells-width(left)-width(right))) + right
}

// inkAtEnd returns the ink that the next line must go on in.
func inkAtEnd(lines []string) string {
	text := strings.Join(lines, "")
	if i := strings.LastIndexFunc(text, isInk); i >= 0 {
		return text[i : i+1]
	}
	return ""
}

// firstLine breaks a text at the last space that lets it fit a width, or else at
// the width.
func firstLine(text string, cells int) (line, rest string) {
	space := 0
	for i, r := range text {
		if r == ' ' {
			space = i
		}
		if !isInk(r) {
			cells--
		}
		if cells < 0 && space > 0 {
			return text[:space], text[space+1:]
		}
		if cells < 0 && i > 0 {
			return text[:i], text[i:]
		}
	}
	return text, ""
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
			lines = append(lines, inkAtEnd(lines)+word)
		}
	}
	return lines
}

// breakLines differs from wrap in breaking a word that is too long, as a player's may be.
func breakLines(text string, cells int) (lines []string) {
	for text != "" {
		var line string
		line, text = firstLine(text, cells)
		lines = append(lines, inkAtEnd(lines)+line)
	}
	return lines
}
