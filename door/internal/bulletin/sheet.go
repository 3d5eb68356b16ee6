package bulletin

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"soldoor/ansi"
)

const (
	width = ansi.Width
	// height leaves a 24-row screen room for the host's pause prompt.
	height = 22
)

// hostCodes start a code in the files that some host displays: @NAME@ and @X0F,
// |07, %UN, ^1, ~AB, `1, {name} and \1. Others use control codes.
const hostCodes = "@|%^~`{}\\"

type cell struct {
	char byte // CP437
	ansi.Style
}

var blank = cell{' ', ansi.Style{FG: ansi.White}}

// A sheet is one bulletin. Every byte goes through put, so none can be a code.
type sheet struct {
	plain bool // for the .asc file, which has no colour and no pictures
	cells [height][width]cell
}

func newSheet(plain bool) *sheet {
	s := &sheet{plain: plain}
	for y := range height {
		for x := range width {
			s.cells[y][x] = blank
		}
	}
	return s
}

func (s *sheet) put(x, y int, r rune, style ansi.Style) {
	if x < 0 || x >= width || y < 0 || y >= height {
		return
	}
	// The test follows the encoding, which can turn a harmless rune into a code.
	var buffer [1]byte
	char := ansi.CP437.Append(buffer[:0], r)[0]
	if char < ' ' || strings.IndexByte(hostCodes, char) >= 0 {
		char = '_'
	}
	s.cells[y][x] = cell{char, style}
}

func (s *sheet) fill(x, y, n int, r rune, style ansi.Style) {
	for i := range n {
		s.put(x+i, y, r, style)
	}
}

// text writes from x on, and returns the x after it.
func (s *sheet) text(x, y int, text string, style ansi.Style) int {
	for _, r := range text {
		s.put(x, y, r, style)
		x++
	}
	return x
}

// textBefore writes up to end, and returns the x at which it began.
func (s *sheet) textBefore(end, y int, text string, style ansi.Style) int {
	x := end - length(text)
	s.text(x, y, text, style)
	return x
}

func (s *sheet) centred(y int, text string, style ansi.Style) {
	s.text((width-length(text))/2, y, text, style)
}

func length(text string) int { return utf8.RuneCountInString(text) }

func cut(text string, n int) string {
	runes := []rune(text)
	return string(runes[:max(0, min(n, len(runes)))])
}

// bytes returns the file. Its only sequences set colours, so a host can page it
// and wrap it in screens of its own.
func (s *sheet) bytes() []byte {
	const reset = "\x1b[0m"
	out := make([]byte, 0, height*width)
	if !s.plain {
		out = append(out, reset...)
	}
	for _, row := range s.cells {
		pen := blank.Style
		for _, c := range row {
			if looksSame := c.Style == pen || c.char == ' ' && c.BG == pen.BG; !looksSame && !s.plain {
				pen = c.Style
				out = appendColours(out, pen)
			}
			out = append(out, c.char)
		}
		if pen.BG == ansi.Black {
			out = bytes.TrimRight(out, " ")
		}
		if pen != blank.Style {
			out = append(out, reset...)
		}
		out = append(out, "\r\n"...)
	}
	return out
}

func appendColours(out []byte, style ansi.Style) []byte {
	bold := ""
	if style.FG&ansi.Bright != 0 {
		bold = "1;"
	}
	return fmt.Appendf(out, "\x1b[0;%s3%d;4%dm", bold, style.FG&^ansi.Bright, style.BG&^ansi.Bright)
}
