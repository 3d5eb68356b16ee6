package art

import (
	"regexp"
	"strings"
)

// The widths of a BBS terminal.
const usualCols, wideCols = 80, 132

var cursorControl = regexp.MustCompile(`\x1b\[[0-9;]*[ABHKfu]`)

// layOut plays a file as it was meant to look.
func layOut(text string, f format) (*screen, error) {
	// Some Mac editors end a line with CR alone. In a file that moves the cursor, it goes back over the row.
	if !strings.Contains(text, "\n") && !cursorControl.MatchString(text) {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	widthGiven := f.cols != 0
	if !widthGiven {
		f.cols = guessWidth(text, f)
	}
	s := &screen{format: f, pen: plain}
	if err := s.play(text); err != nil {
		return nil, err
	}
	// A full row wraps by itself, so a line end after it is an empty row. But a file that never counts on wrapping
	// comes from a program that ends every row. An editor that gives the width knows better, unless its rows
	// would come out in stripes.
	if !s.edge.reliedOn && s.edge.lineEnds > 0 && (!widthGiven || s.edge.striped) {
		s = &screen{format: f, pen: plain, edge: edge{skipLineEnds: true}}
		return s, s.play(text)
	}
	return s, nil
}

// guessWidth takes art for wide if most of its lines pass column 80 and all fit a wide terminal. Art that counts on
// wrapping has either few long lines or far longer ones.
func guessWidth(text string, f format) int {
	f.cols = maxCols
	unfolded := &screen{format: f, pen: plain}
	if unfolded.play(text) != nil {
		return usualCols
	}
	lines, long, longest := 0, 0, 0
	for _, row := range unfolded.rows {
		length := len(row)
		for length > 0 && !unfolded.shows(row[length-1]) {
			length--
		}
		if length > 0 {
			lines++
		}
		if length > usualCols {
			long++
		}
		longest = max(longest, length)
	}
	if longest == wideCols && long > 1 || longest <= wideCols && long > 1 && 2*long >= lines {
		return longest + 1
	}
	return usualCols
}

// An edge follows what a file does after it has filled a row.
type edge struct {
	skipLineEnds bool // a line end after a full row is that row's own

	wrapped  bool // a row has just been filled
	ended    bool // and its line end has come
	lastRow  int  // where the latest such line end was
	lineEnds int
	striped  bool // two full rows with line ends have come together
	reliedOn bool // the file has drawn or moved on from a wrap
}

// lineEnd reports whether the cursor, which is on this row, should go down.
func (e *edge) lineEnd(row int) bool {
	e.ended = e.wrapped
	if !e.ended {
		return true
	}
	e.striped = e.striped || e.lineEnds > 0 && row == e.lastRow+2
	e.wrapped, e.lastRow = false, row
	e.lineEnds++
	return !e.skipLineEnds
}

// goOn notes a character or a move of the cursor. Some editors go up again after a full row's line end.
func (e *edge) goOn(up bool) {
	e.reliedOn = e.reliedOn || e.wrapped || e.ended && up
	e.wrapped, e.ended = false, false
}
