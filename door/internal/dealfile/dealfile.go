// Package dealfile reads deals from a text, as sysops' editors and spreadsheets save it.
package dealfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"

	"soldoor/door/internal/files"
	"soldoor/engine"
)

// longestLine bounds the memory that a file without line ends can take.
// A comment does not count towards it.
const longestLine = 4096

// asCP437 reads the suit symbols and the end-of-file mark of DOS editors.
var asCP437 = strings.NewReplacer("\x03", "H", "\x04", "D", "\x05", "C", "\x06", "S", "\x1a", "")

// Read yields the deals of a text, one a line in any form that
// [engine.ParseDeal] takes, each as soon as its line ends. It skips blank lines and
// everything from a # to the end of its line.
//
// The text is UTF-8, CP437, or UTF-16 with a byte-order mark, and its lines
// end in LF, CRLF or CR. A bad line yields an error that starts with its
// number, and reading goes on. An error from r is the last thing yielded.
func Read(r io.Reader) iter.Seq2[engine.Deal, error] {
	return func(yield func(engine.Deal, error) bool) {
		for line, err := range Lines(r) {
			var deal engine.Deal
			if err == nil {
				deal, err = line.Parse()
			}
			if !yield(deal, err) {
				return
			}
		}
	}
}

// A Line is a line that should hold a deal. It is good until the next is read.
type Line struct {
	number int
	raw    []byte
}

// Lines yields the lines that [Read] would parse. Parsing is nearly
// all of the work, so this is the way to count deals or to reach a late one.
// The only error is one from r.
func Lines(r io.Reader) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		lines := lineReader{in: bufio.NewReader(files.NewReader(r))}
		for number := 1; ; number++ {
			raw, err := lines.next()
			if err != nil && !errors.Is(err, io.EOF) {
				yield(Line{}, fmt.Errorf("line %d: %w", number, err))
				return
			}
			raw, _, _ = bytes.Cut(raw, []byte("#"))
			line := Line{number: number, raw: raw}
			if !line.blank() && !yield(line, nil) {
				return
			}
			if err != nil {
				return
			}
		}
	}
}

// text is the line without the filler at its end.
func (l Line) text() string {
	return strings.TrimRightFunc(files.DecodeLine(string(l.raw)), isFiller)
}

// blank looks for a digit first: every deal has one, and so needs no decoding.
func (l Line) blank() bool {
	return len(l.raw) <= longestLine && !bytes.ContainsFunc(l.raw, unicode.IsDigit) && l.text() == ""
}

// isFiller takes in a spreadsheet's empty row, and the padding of XMODEM.
func isFiller(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;\"\ufeff\x1a\x00", r)
}

// Parse returns the deal, or an error that starts with the line's number.
func (l Line) Parse() (deal engine.Deal, err error) {
	switch text := l.text(); {
	case len(l.raw) > longestLine:
		err = fmt.Errorf("a line of more than %d bytes is too long: put one deal on each line", longestLine)
	case strings.Contains(text, "\x00"):
		err = errors.New("this is not plain text: save the file as UTF-8")
	default:
		deal, err = engine.ParseDeal(asCP437.Replace(text))
	}
	if err != nil {
		return engine.Deal{}, fmt.Errorf("line %d: %w", l.number, err)
	}
	return deal, nil
}

// A lineReader never waits for more than a line's end, so that a program can
// send one deal down a pipe and wait for its answer.
type lineReader struct {
	in      *bufio.Reader
	text    []byte
	afterCR bool
}

// next returns a line, cut just beyond longestLine. The last line comes
// with an error.
func (l *lineReader) next() ([]byte, error) {
	l.text = l.text[:0]
	for {
		if _, err := l.in.Peek(1); err != nil {
			return l.text, err
		}
		ahead, _ := l.in.Peek(l.in.Buffered())
		part, _, _ := bytes.Cut(ahead, []byte("\n"))
		part, _, _ = bytes.Cut(part, []byte("\r"))
		l.text = append(l.text, part[:min(len(part), longestLine+1-len(l.text))]...)
		ended := len(part) < len(ahead)
		endsCRLF := l.afterCR && ahead[0] == '\n'
		l.afterCR = ended && ahead[len(part)] == '\r'
		_, _ = l.in.Discard(min(len(part)+1, len(ahead)))
		if ended && !endsCRLF {
			return l.text, nil
		}
	}
}
