package ui

import (
	"unicode"

	"soldoor/ansi"
)

// A key is a command: a keypad digit, a capital letter or a sign.
type key rune

const (
	noKey  key = 0
	enter  key = '\r'
	escape key = 0x1b
	// anyKey stands for a key that means nothing, but still ends a cascade.
	anyKey key = -1
)

// keypad gives the keys that stand for digits when NumLock is off.
var keypad = map[ansi.Key]key{
	ansi.KeyEnter: enter, ansi.KeyEscape: escape, ansi.KeyF1: '?',
	ansi.KeyHome: '7', ansi.KeyUp: '8', ansi.KeyPageUp: '9',
	ansi.KeyLeft: '4', ansi.KeyCenter: '5', ansi.KeyRight: '6',
	ansi.KeyEnd: '1', ansi.KeyDown: '2', ansi.KeyPageDown: '3',
	ansi.KeyInsert: '0',
}

func keyOf(ev ansi.Event) key {
	switch k, named := keypad[ev.Key]; {
	case named:
		return k
	case ev.Key != ansi.KeyRune:
		return anyKey
	case ev.Rune == ' ':
		// SyncTERM sends nothing for keypad 5 with NumLock off.
		return '5'
	}
	return key(unicode.ToUpper(ev.Rune))
}

// Typing reports whether keys are going into a text field.
func (u *UI) Typing() bool {
	_, ok := u.screen.(*form)
	return ok && u.question == nil
}

// Handle takes one key or click.
func (u *UI) Handle(ev ansi.Event) {
	switch ev.Key {
	case ansi.CursorReport:
		return
	case ansi.KeyInterrupt:
		u.quit()
		return
	case ansi.KeyRedraw:
		u.redraw()
		return
	case ansi.KeyTab:
		if f, ok := u.screen.(*form); ok && len(f.text) > 0 {
			// After a handle, Tab is habit's way to the password.
			ev.Key = ansi.KeyEnter
			break
		}
		if u.table == nil {
			u.plainByTab = new(!u.Look().Plain)
			u.redraw()
		}
		return
	}
	u.message = ""
	if f, ok := u.screen.(*form); ok && u.question == nil {
		f.typed(ev)
	} else {
		u.press(keyOf(ev))
	}
}

func (u *UI) press(k key) {
	q := u.question
	if q == nil {
		u.screen.key(k)
		return
	}
	u.question = nil
	if k == 'Y' {
		q.yes()
	} else if u.Look().Plain {
		u.Say("No.")
	}
}

// Click takes a press or release of the mouse button at a cell of the screen.
func (u *UI) Click(x, y int, pressed bool) {
	at := point{x, y}
	if pressed {
		u.message = ""
		c := u.canvas(new(ansi.Screen))
		c.pointer = &at
		u.screen.view().draw(c)
		if c.clicked != noKey {
			u.press(c.clicked)
			return
		}
	}
	if t, ok := u.screen.(*table); ok && u.question == nil {
		t.mouse(at, pressed)
	}
}

func (u *UI) redraw() {
	u.request.Redraw = true
	u.printer.forget()
}

func (u *UI) quit() { u.request.Farewell = "Thanks for playing " + u.Games.Config.Name + "." }

// step moves a selection through n items by the keypad, wrapping at the ends.
func step(selected, n int, k, back, forward key) int {
	switch k {
	case back:
		return (selected + n - 1) % n
	case forward:
		return (selected + 1) % n
	}
	return selected
}
