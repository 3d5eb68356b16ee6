package dropfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/line"
)

const (
	maxTextLen  = 255
	maxTimeLeft = 366 * 24 * time.Hour
	// maxEmulation is above every host's highest code, and below the security
	// levels and minutes that a shifted line would put in its place.
	maxEmulation = 9
)

// fields reads values by line number, counted from 1, and keeps the first
// fault, so that a format can be written as a plain list of its lines.
type fields struct {
	lines []string
	ini   iniPlace
	now   time.Time
	err   error
}

func (f *fields) fail(n int, problem string) {
	if f.err == nil {
		f.err = fmt.Errorf("line %d: %s; check which drop file the BBS is set to write for this door", n, problem)
	}
}

func (f *fields) expected(n int, what string) { f.fail(n, "expected "+what) }

// begin starts a File, and fails unless there are count lines.
func (f *fields) begin(format string, count int) File {
	if len(f.lines) < count {
		f.fail(len(f.lines)+1, fmt.Sprintf("the file ends too soon, as a %s has at least %d lines", format, count))
	}
	return File{Format: format}
}

// filled is the number of the last line that is not empty.
func (f *fields) filled() int {
	n := len(f.lines)
	for n > 0 && f.lines[n-1] == "" {
		n--
	}
	return n
}

func (f *fields) raw(n int) string {
	if n > len(f.lines) {
		return ""
	}
	return f.lines[n-1]
}

func (f *fields) keyword(n int) string { return strings.ToUpper(f.raw(n)) }

func (f *fields) text(n int) string {
	if len(f.raw(n)) > maxTextLen {
		f.fail(n, fmt.Sprintf("the line is longer than %d bytes", maxTextLen))
	}
	return strings.TrimSpace(clean.ForTerminal(f.raw(n)))
}

// names returns a File's Name and RealName; either line stands in for the other.
func (f *fields) names(aliasLine, nameLine int) (name, realName string) {
	alias, realName := f.text(aliasLine), f.text(nameLine)
	if alias == "" && realName == "" {
		f.expected(nameLine, "the caller's name")
	}
	return cmp.Or(alias, realName), cmp.Or(realName, alias)
}

// nameCaller sets a File's names from a line for each. A BBS without aliases repeats the real name.
func (f *fields) nameCaller(file *File, aliasLine, nameLine int) {
	file.Name, file.RealName = f.names(aliasLine, nameLine)
	file.IsAlias = !strings.EqualFold(file.Name, file.RealName) || f.text(nameLine) == ""
}

// number reads a line that may be empty, padded with zeros, or have decimals.
func (f *fields) number(n int, what string) (value float64, said bool) {
	raw := f.raw(n)
	if raw == "" {
		return 0, false
	}
	value, err := strconv.ParseFloat(raw, 64)
	// ParseFloat alone would also take "NaN", "1e9" and "0x10".
	if err != nil || strings.Trim(raw, "+-.0123456789") != "" {
		f.expected(n, what+" as a number")
		return 0, false
	}
	return value, true
}

// code reads a line that must hold a number from 0 to highest.
func (f *fields) code(n int, what string, highest int) int {
	value, said := f.number(n, what)
	if !said || value < 0 || value > float64(highest) || value != math.Trunc(value) {
		f.expected(n, fmt.Sprintf("%s as a number from 0 to %d", what, highest))
		return 0
	}
	return int(value)
}

// id reads a user or node number into the one spelling that identifies it.
func (f *fields) id(n int, what string) string {
	if _, said := f.number(n, what); !said {
		return ""
	}
	// Work on the digits: a long number would lose some as a float.
	whole, fraction, _ := strings.Cut(f.raw(n), ".")
	if strings.Trim(fraction, "0") != "" || len(whole) > maxTextLen {
		f.expected(n, what+" as a whole number")
	}
	if strings.HasPrefix(whole, "-") {
		return ""
	}
	return cmp.Or(strings.TrimLeft(whole, "+0"), "0")
}

// count reads a size or a handle, and gives 0 for one that cannot be meant,
// such as -1 or its unsigned twin.
func (f *fields) count(n int, what string) int {
	value, _ := f.number(n, what)
	if value < 0 || value > math.MaxInt32 {
		return 0
	}
	return int(value)
}

// level gives 0 for anything but a number, since most installations have no use for the line.
// A format asks for it only if a later line is in its place: with a line lost or added above,
// the minutes left or the screen's height would make a caller the sysop.
func (f *fields) level(n int) int {
	level, err := strconv.Atoi(f.raw(n))
	if err != nil {
		return 0
	}
	return max(level, 0)
}

func (f *fields) size(t *line.Terminal, colsLine, rowsLine int) {
	t.SetSize(f.count(colsLine, "the screen's width"), f.count(rowsLine, "the screen's height"))
}

func (f *fields) timeLeft(n int, unit time.Duration) *time.Duration {
	value, said := f.number(n, "the time left")
	if !said {
		return nil
	}
	return clampSeconds(value * unit.Seconds())
}

func clampSeconds(seconds float64) *time.Duration {
	return new(time.Duration(min(max(seconds, 0), maxTimeLeft.Seconds())) * time.Second)
}

// emulation reads a graphics mode given as a number, where 0 is none, or as Maximus's word for it.
func (f *fields) emulation(n int) line.Graphics {
	switch f.keyword(n) {
	case "ANSI":
		return line.GraphicsANSI
	case "ASCII":
		return line.GraphicsNone
	}
	if f.code(n, "the graphics mode", maxEmulation) == 0 {
		return line.GraphicsNone
	}
	return line.GraphicsANSI
}

// graphics reads a graphics mode given as one of the words for ANSI or for none.
func (f *fields) graphics(n int, ansi, none []string) line.Graphics {
	switch word := f.keyword(n); {
	case slices.Contains(ansi, word):
		return line.GraphicsANSI
	case slices.Contains(none, word):
		return line.GraphicsNone
	}
	f.expected(n, "the graphics mode ("+strings.Join(slices.Concat(ansi, none), ", ")+")")
	return line.GraphicsUnknown
}
