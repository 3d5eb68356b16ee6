package dropfile

import "strings"

const (
	dosEOF  = "\x1a"
	padding = " \t\r\x00"
)

// splitLines cuts a file into lines without their padding. They stay in the
// file's own 8-bit encoding, which one host can vary from line to line.
func splitLines(data []byte) []string {
	text := string(data)
	end := lineEnd(text)
	if end == "\r" {
		text = strings.ReplaceAll(text, "\r\n", "\r")
	}
	if at := strings.Index(text, end+dosEOF); at >= 0 {
		text = text[:at+len(end)]
	}
	lines := strings.Split(strings.TrimRight(text, dosEOF+"\x00"), end)
	for i := range lines {
		lines[i] = strings.Trim(lines[i], padding)
	}
	if last := len(lines) - 1; lines[last] == "" {
		return lines[:last]
	}
	return lines
}

// lineEnd is LF unless most lines end in a lone CR, so that one CR inside a
// name cannot shift the lines below it.
func lineEnd(text string) string {
	loneCRs := 0
	for piece := range strings.SplitSeq(text, "\n") {
		loneCRs += strings.Count(strings.Trim(piece, "\r"), "\r")
	}
	if loneCRs > strings.Count(text, "\n") {
		return "\r"
	}
	return "\n"
}
