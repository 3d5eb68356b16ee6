// Package art reads a sysop's .ans files. A file is played onto cells, as a BBS
// terminal would show it, and none of its bytes reaches a caller.
package art

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/files"
)

// MaxBytes is the size of the largest file. Pass Read at most one byte more.
const MaxBytes = 256 << 10

// These are a Canvas's limits.
const maxCols, maxRows = 500, 200

// Each error goes on from the file's name.
var (
	errHuge   = errors.New("is larger than 256 KB")
	errTall   = errors.New("is taller than 200 rows")
	errWide   = errors.New("is wider than 500 columns, by its SAUCE record")
	errNotArt = errors.New("is not ANSI art: save it from the editor as .ans")
	errBlank  = errors.New("draws nothing")
)

// A drawing is a picture, and what had to be taken on trust about it.
type drawing struct {
	picture *ansi.Canvas
	folded  bool // at column 80, for want of a width
}

// readDrawing returns a file's picture, in the 16 colours that every caller has; show
// it with [Draw]. It ends at the last row that has anything in it, and is as wide
// as its SAUCE record or its lines say, or else 80 columns, less the last if that is empty.
// An error is the rest of a sentence that starts with the file's name.
func readDrawing(data []byte) (drawing, error) {
	if len(data) > MaxBytes {
		return drawing{}, errHuge
	}
	data, _ = io.ReadAll(files.NewReader(bytes.NewReader(data))) // memory does not fail
	data, format, err := cutSauce(data)
	if err != nil {
		return drawing{}, err
	}
	// DOS ends a text at ^Z, and may pad it. A binary file has one early on, long
	// before anything that looks like ANSI.
	const longestPadding = 128
	text, rest, _ := strings.Cut(string(data), "\x1a")
	if len(rest) > longestPadding && !strings.Contains(text, "\x1b[") {
		return drawing{}, errNotArt
	}
	// The whole file is decoded at once: a line such as ▄░ is also valid UTF-8.
	s, err := layOut(files.DecodeLine(text), format)
	if err != nil {
		return drawing{}, err
	}
	picture, err := s.canvas()
	return drawing{picture: picture, folded: format.cols == 0 && s.edge.reliedOn}, err
}
