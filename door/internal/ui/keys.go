package ui

import (
	"unicode"

	"soldoor/ansi"
	"soldoor/door/internal/look"
)

// A key is a command: a keypad digit, a capital letter, a sign, or one of these.
const (
	enter  = '\r'
	escape = '\x1b'
	anyKey = -1 // means nothing, but still ends a cascade
)

// keypad gives the keys that stand for digits when NumLock is off.
var keypad = map[ansi.Key]rune{
	ansi.KeyEnter: enter, ansi.KeyEscape: escape, ansi.KeyF1: '?',
	ansi.KeyHome: '7', ansi.KeyUp: '8', ansi.KeyPageUp: '9',
	ansi.KeyLeft: '4', ansi.KeyCenter: '5', ansi.KeyRight: '6',
	ansi.KeyEnd: '1', ansi.KeyDown: '2', ansi.KeyPageDown: '3',
	ansi.KeyInsert: '0',
}

func keyOf(ev ansi.Event) rune {
	switch k, named := keypad[ev.Key]; {
	case named:
		return k
	case ev.Key != ansi.KeyRune:
		return anyKey
	case ev.Rune == ' ':
		// SyncTERM sends nothing for keypad 5 with NumLock off.
		return '5'
	}
	return unicode.ToUpper(ev.Rune)
}

// Typing reports whether keys are going into a text field.
func (u *UI) Typing() bool {
	_, ok := u.screen.(typed)
	return ok && u.answer == nil
}

// Handle takes one key.
func (u *UI) Handle(ev ansi.Event) {
	switch key := keyOf(ev); {
	case ev.Key == ansi.KeyInterrupt:
		u.take(u.visit.quit())
	case u.warned:
		u.Notify("")
	case ev.Key == ansi.KeyRedraw:
		u.take(redraw())
	case u.Typing():
		u.message = ""
		u.take(u.screen.(typed).edit(ev))
	case ev.Key == ansi.KeyTab:
		u.take(u.visit.switchPlain())
	case key > unicode.MaxASCII && unicode.IsLetter(key):
		u.press(anyKey)
		u.take(say("The keys here are A to Z: switch your keyboard to a Latin layout."))
	default:
		u.press(key)
	}
}

func (u *UI) press(key rune) {
	answer := u.answer
	if u.message, u.answer = "", nil; answer == nil {
		if u.turnLeaf(key) {
			return
		}
		answer = u.screen.key
	}
	u.leaf = 0
	u.take(answer(key))
}

// turnLeaf reports whether a key has turned to another part of a tall page.
func (u *UI) turnLeaf(key rune) bool {
	if key != look.NextLeaf && key != look.PreviousLeaf {
		return false
	}
	leaf, leaves := u.Style().Leaves(u.Frame())
	if leaf++; key == look.PreviousLeaf {
		leaf -= 2
	}
	if leaf < 1 || leaf > leaves {
		return false
	}
	u.leaf = leaf
	return true
}

// Click takes a press or release of the mouse button at a cell of the frame.
func (u *UI) Click(at look.Point, pressed bool) {
	if pressed && u.warned {
		u.Notify("")
		return
	}
	if pressed {
		if key := u.Style().KeyAt(u.Frame(), at); key != 0 {
			u.press(key)
			return
		}
	}
	if s, ok := u.screen.(pointed); ok && u.answer == nil {
		if pressed {
			u.message = ""
		}
		u.take(s.mouse(at, pressed))
	}
}

// stepped moves a selection through n items by the keypad, wrapping at the ends.
func stepped(selected, n int, key rune) int {
	if key == '4' || key == '8' {
		return (selected + n - 1) % n
	}
	return (selected + 1) % n
}

// A choice is a line of a menu, and what choosing it does.
type choice struct {
	look.Item
	about  string
	choose func() step
}

// A chooser is a menu's selection, which is the first line until it is moved.
type chooser struct{ selected rune }

func (c *chooser) current(choices []choice) int {
	for i := range choices {
		if choices[i].Key == c.selected {
			return i
		}
	}
	return 0
}

// key moves the selection, or chooses by a line's own key or by Enter.
func (c *chooser) key(choices []choice, key rune) step {
	switch at := c.current(choices); key {
	case enter, '5':
		key = choices[at].Key
	case '2', '8':
		next := choices[stepped(at, len(choices), key)]
		c.selected = next.Key
		return step{announce: next.Name}
	}
	for _, choice := range choices {
		if choice.Key == key {
			c.selected = key
			return choice.choose()
		}
	}
	return step{}
}

// menu returns the lines to draw, and a few words on the one selected.
func (c *chooser) menu(choices []choice) (look.Menu, look.Caption) {
	current := choices[c.current(choices)]
	menu := look.Menu{Selected: current.Key}
	for _, choice := range choices {
		menu.Items = append(menu.Items, choice.Item)
	}
	return menu, look.Caption(current.about)
}

func menuKeys(enterDoes string, more ...look.Legend) []look.Legend {
	return append([]look.Legend{{Cap: "8 2", Does: "move"}, {Cap: "Enter", Does: enterDoes, Key: enter}}, more...)
}
