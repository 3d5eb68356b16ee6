package ansi

// A Key is the kind of an Event.
type Key uint8

// The keys and reports that a Decoder knows. It drops all others.
const (
	KeyRune Key = iota // a character, in Event.Rune
	KeyEnter
	KeyEscape
	KeyBackspace // 08 or 7F
	KeyDelete
	KeyTab
	KeyUp
	KeyDown
	KeyLeft
	KeyRight
	KeyCenter // keypad 5 with NumLock off
	KeyHome
	KeyEnd
	KeyPageUp
	KeyPageDown
	KeyInsert
	KeyF1
	KeyRedraw     // Ctrl-L or Ctrl-R
	KeyInterrupt  // Ctrl-C
	MousePress    // of the left button
	MouseRelease  // of the left button
	CursorReport  // the answer to a Probe's question
	MouseDrag     // a move with the left button down; see Decoder.Drags
	CTermReport   // the terminal is SyncTERM; see Decoder.Attributes
	PaletteReport // it has 256 colours; see Decoder.Attributes
)

// An Event is one key, click or report from the terminal.
type Event struct {
	Key      Key
	Rune     rune // for KeyRune; never a control code
	Col, Row int  // for the mouse and CursorReport, from 1
}

// noKey is what the lookups below return for a key that has no Event.
const noKey Key = 255

func controlKey(b byte) Key {
	switch b {
	case '\r', '\n':
		return KeyEnter
	case '\b', del:
		return KeyBackspace
	case '\t':
		return KeyTab
	case 0:
		return KeyInsert
	case 'L' - '@', 'R' - '@':
		return KeyRedraw
	case 'C' - '@':
		return KeyInterrupt
	}
	return noKey
}

// cursorKey has the final bytes that mean the same after CSI and SS3.
func cursorKey(final byte) Key {
	switch final {
	case 'A':
		return KeyUp
	case 'B':
		return KeyDown
	case 'C':
		return KeyRight
	case 'D':
		return KeyLeft
	case 'E', 'G': // xterm, PuTTY
		return KeyCenter
	case 'H':
		return KeyHome
	case 'F':
		return KeyEnd
	case 'P':
		return KeyF1
	}
	return noKey
}

func csiKey(final byte, firstParam uint16) Key {
	if final == '~' {
		return numberedKey(firstParam)
	}
	if firstParam > 1 {
		return noKey
	}
	switch final { // SyncTERM's
	case 'K':
		return KeyEnd
	case 'V':
		return KeyPageUp
	case 'U':
		return KeyPageDown
	case '@':
		return KeyInsert
	}
	return cursorKey(final)
}

func numberedKey(number uint16) Key {
	switch number {
	case 1, 7: // PuTTY, rxvt
		return KeyHome
	case 2:
		return KeyInsert
	case 3:
		return KeyDelete
	case 4, 8:
		return KeyEnd
	case 5:
		return KeyPageUp
	case 6:
		return KeyPageDown
	case 11:
		return KeyF1
	}
	return noKey
}

// ss3Event covers a terminal that another program left in application mode.
func ss3Event(final byte) Event {
	switch {
	case final == 'M':
		return Event{Key: KeyEnter}
	case final == 'l': // the VT100's comma, which PuTTY sends for plus
		return Event{Rune: '+'}
	case final >= 'j' && final <= 'y':
		return Event{Rune: rune(final - 'j' + '*')}
	}
	return Event{Key: cursorKey(final)}
}
