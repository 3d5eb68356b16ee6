package ansi

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const (
	esc = 0x1b
	del = 0x7f

	// A sequence that has not ended by this length never will.
	longestSequence = 4096
)

type decodeState uint8

const (
	ground         decodeState = iota
	afterEsc                   // ESC
	afterFlush                 // ESC, already given as KeyEscape
	afterLateO                 // ESC, a pause, O: the letter, or a slow SS3
	inCSI                      // ESC [
	inSS3                      // ESC O
	inLinuxKey                 // ESC [ [, the Linux console's F1 to F5
	inIcyKey                   // ESC [ O, icy_term's F1 to F4
	inMouse                    // ESC [ M, the three bytes of an X10 report
	inString                   // OSC, DCS and their like
	afterStringEsc             // ESC within a string
)

// A Decoder turns a terminal's bytes into Events, however they are split.
// Sequences that it does not know are dropped whole. A control code ends any
// sequence, so Enter always gets through.
type Decoder struct {
	// Charset says how to read bytes from 80 up: as CP437, or else as UTF-8.
	Charset Charset
	// Drags adds MouseDrag to the Events. SyncTERM gives the place that the
	// mouse moved from, so only MouseRelease says where a drag ended.
	Drags bool
	// Attributes adds CTermReport and PaletteReport, for [Probe.Note].
	Attributes bool

	state     decodeState
	afterCR   bool
	leftDown  bool // an X10 release does not say which button it was
	seq       sequence
	partial   [utf8.UTFMax]byte // an unfinished UTF-8 character
	partialAt uint8
}

// Feed appends the Events that data completes.
func (d *Decoder) Feed(dst []Event, data []byte) []Event {
	for i, b := range data {
		if b < utf8.RuneSelf {
			d.partialAt = 0
		}
		// Enter is CR, CR LF, CR NUL or LF, depending on the client.
		afterCR := d.afterCR
		d.afterCR = b == '\r'
		if afterCR && (b == '\n' || b == 0) {
			continue
		}
		// After a pause, P is a letter unless the end of its string is in sight.
		if d.state == afterFlush && startsString(b) && bytes.Contains(data[i:], []byte{esc, '\\'}) {
			d.state = afterEsc
		}
		dst = d.step(dst, b)
	}
	return dst
}

// Pending reports that the last byte is either a key or part of a sequence,
// which only time can tell. Call Flush if nothing more arrives soon.
func (d *Decoder) Pending() bool { return d.state == afterEsc || d.state == afterLateO }

// Flush appends the key that is Pending, if any: KeyEscape for a lone ESC.
// Should the rest of a sequence arrive after all, it is still read as one.
func (d *Decoder) Flush(dst []Event) []Event {
	switch d.state {
	case afterEsc:
		d.state = afterFlush
		return append(dst, Event{Key: KeyEscape})
	case afterLateO:
		d.state = ground
		return append(dst, Event{Rune: 'O'})
	default:
		return dst
	}
}

func startsString(b byte) bool { return b == ']' || b == 'P' || b == '_' || b == '^' || b == 'X' }

func (d *Decoder) begin(state decodeState) { d.state, d.seq = state, sequence{} }

func (d *Decoder) step(dst []Event, b byte) []Event {
	switch d.state {
	case ground:
		return d.plain(dst, b)
	case afterEsc, afterFlush:
		return d.escaped(dst, b)
	case afterLateO:
		if b < 'A' || b > 'z' || ss3Event(b).Key == noKey && (b < 'Q' || b > 'S') {
			return d.plain(d.Flush(dst), b)
		}
		d.begin(inSS3)
	case afterStringEsc:
		d.state = ground
		if b == '\\' {
			return dst
		}
		return d.escaped(dst, b)
	default:
	}
	d.seq.length++
	if d.seq.length > longestSequence {
		return d.plain(dst, b)
	}
	return d.within(dst, b)
}

// plain reads a byte that is no part of a sequence.
func (d *Decoder) plain(dst []Event, b byte) []Event {
	d.state = ground
	r := rune(b)
	switch {
	case b == esc:
		d.state = afterEsc
		return dst
	case b < ' ' || b == del:
		return emit(dst, Event{Key: controlKey(b)})
	case b < utf8.RuneSelf:
	case d.Charset == CP437:
		r = charmap.CodePage437.DecodeByte(b)
	default:
		r = d.continueRune(b)
	}
	if r == utf8.RuneError || unicode.IsControl(r) {
		return dst
	}
	return append(dst, Event{Rune: r})
}

// continueRune returns RuneError until b completes a valid character.
func (d *Decoder) continueRune(b byte) rune {
	if utf8.RuneStart(b) {
		d.partialAt = 0
	}
	d.partial[d.partialAt] = b
	d.partialAt++
	encoded := d.partial[:d.partialAt]
	if utf8.FullRune(encoded) {
		d.partialAt = 0
	}
	r, _ := utf8.DecodeRune(encoded)
	return r
}

// escaped reads the byte after ESC.
func (d *Decoder) escaped(dst []Event, b byte) []Event {
	late := d.state == afterFlush
	switch {
	case b == '[':
		d.begin(inCSI)
	case b == 'O' && late:
		d.state = afterLateO
	case b == 'O':
		d.begin(inSS3)
	case b == ']', startsString(b) && !late:
		d.begin(inString)
	case b == '@': // fTelnet
		d.state = ground
		return append(dst, Event{Key: KeyInsert})
	case late:
		return d.plain(dst, b)
	default: // Esc and another key, typed ahead
		return d.plain(append(dst, Event{Key: KeyEscape}), b)
	}
	return dst
}

// within reads a byte in the body of a sequence.
func (d *Decoder) within(dst []Event, b byte) []Event {
	state := d.state
	switch {
	case state == inString && b == esc:
		d.state = afterStringEsc
	case state == inMouse && (b >= ' ' || b == 0): // xterm sends 0 for a column past 223
		return d.x10Mouse(dst, b)
	case b < ' ':
		return d.plain(dst, b)
	case state == inString:
	case b >= del, state == inIcyKey && (b < 'P' || b > 'S'):
		return d.plain(dst, b)
	case state == inLinuxKey, state == inIcyKey:
		d.state = ground
		if state == inLinuxKey && b == 'A' || state == inIcyKey && b == 'P' {
			return append(dst, Event{Key: KeyF1})
		}
	case !d.seq.endsAt(b):
		d.seq.add(b)
	case state == inSS3:
		d.state = ground
		return emit(dst, ss3Event(b))
	default:
		return d.endCSI(dst, b)
	}
	return dst
}

func (d *Decoder) endCSI(dst []Event, final byte) []Event {
	switch bare := d.seq.length == 1; {
	case bare && final == '[':
		d.begin(inLinuxKey)
	case bare && final == 'O':
		d.begin(inIcyKey)
	case bare && final == 'M':
		d.begin(inMouse)
	case d.Attributes && final == 'c':
		d.state = ground
		return emit(dst, Event{Key: d.seq.attribute()})
	case d.Drags && final == 'M' && d.seq.mouse && !d.seq.foreign && d.seq.button() == leftDrag:
		d.state = ground
		return emit(dst, d.seq.mouseEvent(MouseDrag))
	default:
		d.state = ground
		return emit(dst, d.seq.csiEvent(final))
	}
	return dst
}

// x10Mouse reads the reports of a terminal that has mode 1000 but not 1006.
func (d *Decoder) x10Mouse(dst []Event, b byte) []Event {
	const released = 3
	d.seq.params[d.seq.length-1] = uint16(max(b, ' ') - ' ')
	if int(d.seq.length) < len(d.seq.params) {
		return dst
	}
	d.state = ground
	switch button := d.seq.button(); {
	case button == leftButton:
		d.leftDown = true
		return emit(dst, d.seq.mouseEvent(MousePress))
	case button == leftDrag && d.Drags:
		return emit(dst, d.seq.mouseEvent(MouseDrag))
	case button == released && d.leftDown:
		d.leftDown = false
		return emit(dst, d.seq.mouseEvent(MouseRelease))
	}
	return dst
}

func emit(dst []Event, e Event) []Event {
	if e.Key == noKey {
		return dst
	}
	return append(dst, e)
}
