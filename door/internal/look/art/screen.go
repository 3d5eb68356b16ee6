package art

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"soldoor/ansi"
)

type point struct{ x, y int }

// A screen is a BBS terminal that grows downwards instead of scrolling.
type screen struct {
	format
	rows      [maxRows][]ansi.Cell // nil until written; so is a Cell with no Rune
	backdrop  ansi.Color
	at, saved point
	pen       pen
	edge      edge
	tall      bool // something was drawn below the last row
}

// sequence matches CSI, with its parameters and final byte; a string such as a
// sixel picture; or any other escape sequence.
var sequence = regexp.MustCompile(`^\x1b(?:\[([0-?]*[ -/]*)([@-~])|[\]P^_X][^\x1b\a]*(?:\a|\x1b\\)|[ -/]*[0-Z\\-~])`)

func (s *screen) play(text string) error {
	for i := 0; i < len(text) && !s.tall; {
		r, size := utf8.DecodeRuneInString(text[i:])
		switch r {
		case '\x1b':
			m := sequence.FindStringSubmatch(text[i:])
			if m == nil {
				return fmt.Errorf("has a broken escape sequence in line %d", 1+strings.Count(text[:i], "\n"))
			}
			s.obey(m[1], m[2])
			size = len(m[0])
		case '\r':
			s.at.x = 0
		case '\n':
			if s.edge.lineEnd(s.at.y) {
				s.at = point{x: 0, y: s.at.y + 1}
			}
		case '\t':
			s.edge.goOn(false)
			s.moveTo(s.at.x/8*8+8, s.at.y)
		default:
			s.write(r)
		}
		i += size
	}
	return nil
}

func (s *screen) write(r rune) {
	if unicode.IsMark(r) {
		return
	}
	s.edge.goOn(false)
	s.put(s.at.x, s.pen.cell(glyph(r), s.ice))
	// A BBS terminal wraps at once, not when the next character comes.
	s.at.x++
	if s.at.x == s.cols {
		s.at, s.edge.wrapped = point{x: 0, y: s.at.y + 1}, true
	}
}

func (s *screen) put(x int, c ansi.Cell) {
	y := s.at.y
	if y >= maxRows {
		s.tall = s.tall || s.shows(c)
		return
	}
	if s.rows[y] == nil {
		s.rows[y] = make([]ansi.Cell, s.cols)
	}
	s.rows[y][x] = c
}

func (s *screen) shows(c ansi.Cell) bool { return c.Rune > ' ' || c.Rune == ' ' && c.BG != s.backdrop }

func (s *screen) moveTo(x, y int) { s.at = point{x: min(max(x, 0), s.cols-1), y: max(y, 0)} }

// obey carries out a CSI sequence, if it is one that art uses.
func (s *screen) obey(params, final string) {
	switch params + final {
	case "?33h", "?33l": // SyncTERM's switch
		s.ice = final == "h"
	}
	if strings.Trim(params, "0123456789;") != "" {
		return
	}
	if final != "m" {
		s.edge.goOn(final == "A")
	}
	var numbers []int
	for field := range strings.SplitSeq(params, ";") {
		n, _ := strconv.ParseUint(field, 10, 16) // 0 if empty, and the largest if too large
		numbers = append(numbers, int(n))
	}
	n := max(numbers[0], 1)
	switch final {
	case "A":
		s.moveTo(s.at.x, s.at.y-n)
	case "B":
		s.moveTo(s.at.x, s.at.y+n)
	case "C":
		s.moveTo(s.at.x+n, s.at.y)
	case "D":
		s.moveTo(s.at.x-n, s.at.y)
	case "H", "f":
		s.moveTo(append(numbers, 1)[1]-1, n-1)
	case "s":
		s.saved = s.at
	case "u":
		s.at = s.saved
	case "J":
		if n == 2 {
			s.rows, s.at, s.backdrop = [maxRows][]ansi.Cell{}, point{}, s.pen.BG&^ansi.Bright
		}
	case "K":
		s.eraseInRow(numbers[0])
	case "m":
		s.pen.set(numbers)
	}
}

func (s *screen) eraseInRow(part int) {
	const toRight, toLeft = 0, 1
	erased := s.pen.cell(' ', s.ice)
	for x := range s.cols {
		if (part != toRight || x >= s.at.x) && (part != toLeft || x <= s.at.x) {
			s.put(x, erased)
		}
	}
}

func (s *screen) canvas() (*ansi.Canvas, error) {
	cols, rows := s.cols-1, 0
	for y, row := range s.rows {
		for x, c := range row {
			if s.shows(c) {
				cols, rows = max(cols, x+1), y+1
			}
		}
	}
	switch {
	case s.tall:
		return nil, errTall
	case rows == 0:
		return nil, errBlank
	}
	picture := new(ansi.Canvas)
	picture.Clear(cols, rows, s.backdrop)
	for y, row := range s.rows {
		for x, c := range row {
			if c.Rune != 0 {
				picture.Put(x, y, c.Rune, c.Style)
			}
		}
	}
	return picture, nil
}
