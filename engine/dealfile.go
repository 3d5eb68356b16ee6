package engine

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// longestDealLine bounds the memory that a file without line ends can take.
// A comment does not count towards it.
const longestDealLine = 4096

// asCP437 reads the suit symbols and the end-of-file mark of DOS editors.
var asCP437 = strings.NewReplacer("\x03", "H", "\x04", "D", "\x05", "C", "\x06", "S", "\x1a", "")

// ReadDeals yields the deals of a text, one a line in any form that
// [ParseDeal] takes, each as soon as its line ends. It skips blank lines and
// everything from a # to the end of its line.
//
// The text is UTF-8, CP437, or UTF-16 with a byte-order mark, and its lines
// end in LF, CRLF or CR. A bad line yields an error that starts with its
// number, and reading goes on. An error from r is the last thing yielded.
func ReadDeals(r io.Reader) iter.Seq2[Deal, error] {
	return func(yield func(Deal, error) bool) {
		lines := dealLines{in: bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))}
		for number := 1; ; number++ {
			text, readErr := lines.next()
			if readErr != nil && !errors.Is(readErr, io.EOF) {
				yield(Deal{}, fmt.Errorf("line %d: %w", number, readErr))
				return
			}
			deal, found, err := parseDealLine(text)
			if err != nil {
				err = fmt.Errorf("line %d: %w", number, err)
			}
			if found && !yield(deal, err) || readErr != nil {
				return
			}
		}
	}
}

// parseDealLine reads a line without its comment. Found is false if it is blank.
func parseDealLine(line []byte) (deal Deal, found bool, err error) {
	switch {
	case len(line) > longestDealLine:
		return Deal{}, true, fmt.Errorf("a line of more than %d bytes is too long: put one deal on each line", longestDealLine)
	case bytes.IndexByte(line, 0) >= 0:
		return Deal{}, true, errors.New("this is not plain text: save the file as UTF-8")
	}
	text := asCP437.Replace(string(line))
	// A spreadsheet writes an empty row as its separators alone.
	if strings.Trim(strings.Join(strings.Fields(text), ""), ",;\"\ufeff") == "" {
		return Deal{}, false, nil
	}
	deal, err = ParseDeal(text)
	return deal, true, err
}

// dealLines splits a text into lines without ever reading ahead, so that a
// program can send one deal down a pipe and wait for its answer.
type dealLines struct {
	in      *bufio.Reader
	text    []byte
	afterCR bool
}

// next returns a line up to its comment, cut just beyond longestDealLine.
// The last line comes with an error.
func (l *dealLines) next() ([]byte, error) {
	l.text = l.text[:0]
	for comment := false; ; {
		b, err := l.in.ReadByte()
		if err != nil {
			return l.text, err
		}
		endsCRLF := l.afterCR && b == '\n'
		l.afterCR = b == '\r'
		switch {
		case endsCRLF:
		case b == '\r' || b == '\n':
			return l.text, nil
		case b == '#':
			comment = true
		case !comment && len(l.text) <= longestDealLine:
			l.text = append(l.text, b)
		}
	}
}
