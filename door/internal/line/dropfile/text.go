package dropfile

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

const (
	dosEOF  = "\x1a"
	padding = " \t\r\x00"
)

// splitLines cuts a file into lines without their padding. They stay in the
// file's own 8-bit encoding, which one host can vary from line to line.
func splitLines(data []byte) []string {
	text := strings.TrimPrefix(string(fromUTF16(data)), "\uFEFF")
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

// fromUTF16 converts what Notepad and PowerShell save, and leaves all else.
// With no byte-order mark, the zero halves of ASCII characters give it away.
func fromUTF16(data []byte) []byte {
	var order unicode.Endianness
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		order = unicode.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		order = unicode.BigEndian
	case len(data) < 4:
		return data
	case data[0] != 0 && data[1] == 0 && data[2] != 0 && data[3] == 0:
		order = unicode.LittleEndian
	case data[0] == 0 && data[1] != 0 && data[2] == 0 && data[3] != 0:
		order = unicode.BigEndian
	default:
		return data
	}
	text, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data)
	if err != nil {
		return data
	}
	return text
}
