package ansi

import "math"

// A sequence is the parameters of a CSI or SS3 sequence so far.
type sequence struct {
	params  [3]uint16
	length  uint16 // bytes after the introducer
	last    uint8  // the parameter being read
	mouse   bool   // it began with <
	cterm   bool   // it began with =
	palette bool   // a parameter before the last was extendedPalette
	foreign bool   // it has something that no key of ours has
}

func (s *sequence) endsAt(b byte) bool {
	// rxvt ends shifted keys with $, which is not a final byte elsewhere.
	return b >= '@' || b == '$' && s.length > 1 && s.last == 0 && !s.foreign
}

func (s *sequence) add(b byte) {
	switch {
	case b >= '0' && b <= '9':
		s.params[s.last] = uint16(min(int(s.params[s.last])*10+int(b-'0'), math.MaxUint16))
	case b == ';':
		s.palette = s.hasPalette()
		if int(s.last) < len(s.params)-1 {
			s.last++
		} else {
			s.params[s.last], s.foreign = 0, true
		}
	case b == '=' && s.length == 1:
		s.cterm, s.foreign = true, true
	case b == '<' && s.length == 1:
		s.mouse = true
	default:
		s.foreign = true
	}
}

func (s *sequence) csiEvent(final byte) Event {
	left := s.mouse && s.button() == leftButton
	switch {
	case s.foreign:
	case left && final == 'M':
		return s.mouseEvent(MousePress)
	case left && final == 'm':
		return s.mouseEvent(MouseRelease)
	case s.mouse, s.last > 1:
	case final == 'R' && s.last == 1:
		// A missing or zero parameter means 1.
		return Event{Key: CursorReport, Row: max(int(s.params[0]), 1), Col: max(int(s.params[1]), 1)}
	default:
		return Event{Key: csiKey(final, s.params[0])}
	}
	return Event{Key: noKey}
}

// extendedPalette is the number for 256 colours in SyncTERM's list of features.
const extendedPalette = 6

func (s *sequence) hasPalette() bool { return s.palette || s.params[s.last] == extendedPalette }

// attribute reads SyncTERM's device attributes: = and "CTerm" in decimal, or
// <0 and its features.
func (s *sequence) attribute() Key {
	switch {
	case s.cterm && s.params[0] == 'C' && s.params[1] == 'T':
		return CTermReport
	case s.mouse && s.params[0] == 0 && s.hasPalette():
		return PaletteReport
	}
	return noKey
}

const leftButton, leftDrag = 0, 32

func (s *sequence) button() uint16 {
	const shiftAltCtrl = 4 | 8 | 16
	return s.params[0] &^ shiftAltCtrl
}

func (s *sequence) mouseEvent(key Key) Event {
	col, row := int(s.params[1]), int(s.params[2])
	if col == 0 || row == 0 {
		return Event{Key: noKey}
	}
	return Event{Key: key, Col: col, Row: row}
}
