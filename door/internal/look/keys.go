package look

import (
	"unicode"

	"soldoor/ansi"
	"soldoor/door/internal/view"
)

// An Intent is what a key or a click comes to. The zero Intent is nothing.
type Intent struct {
	Input  view.Input // for the screens, if it has a command
	Say    string     // the terminal's own answer
	Redraw bool
}

func command(name string) Intent { return Intent{Input: view.Input{Command: name}} }

const (
	enter  = '\r'
	escape = '\x1b'
	// nameless is a key that no command can have.
	nameless = -1
)

// namedKeys has those that stand for digits when NumLock is off.
var namedKeys = map[ansi.Key]rune{
	ansi.KeyEnter: enter, ansi.KeyEscape: escape, ansi.KeyF1: '?',
	ansi.KeyHome: '7', ansi.KeyUp: '8', ansi.KeyPageUp: '9',
	ansi.KeyLeft: '4', ansi.KeyCenter: '5', ansi.KeyRight: '6',
	ansi.KeyEnd: '1', ansi.KeyDown: '2', ansi.KeyPageDown: '3',
	ansi.KeyInsert: '0',
}

// keyOf returns a key as commands name it.
func keyOf(ev ansi.Event) rune {
	switch key, named := namedKeys[ev.Key]; {
	case named:
		return key
	case ev.Key != ansi.KeyRune:
		return nameless
	case ev.Rune == ' ':
		// SyncTERM sends nothing for keypad 5 with NumLock off.
		return '5'
	}
	return unicode.ToUpper(ev.Rune)
}

// Key reads a key that was pressed on a view.
func (t *Terminal) Key(v *view.View, ev ansi.Event) Intent {
	t.mouse.keyPressed()
	key := keyOf(ev)
	switch {
	case ev.Key == ansi.KeyInterrupt:
		return command(view.Quit)
	case v.Notice.AwaitsKey:
		return command(view.Dismiss)
	case ev.Key == ansi.KeyRedraw:
		return Intent{Redraw: true}
	case v.Form() != nil:
		return t.edit(v, ev)
	case ev.Key == ansi.KeyTab:
		return t.switchPlain(v)
	case key == partAboveKey && t.turnPart(v, -1), key == partBelowKey && t.turnPart(v, +1):
		return command(view.Dismiss)
	}
	t.part = 0
	intent := Intent{Input: view.ForKey(v.Offered(), key)}
	if key > unicode.MaxASCII && unicode.IsLetter(key) {
		intent.Say = "The keys here are A to Z: switch your keyboard to a Latin layout."
	}
	return intent
}

// switchPlain goes between ANSI and plain text, but not in a game, where Tab is a slip.
func (t *Terminal) switchPlain(v *view.View) Intent {
	if v.InGame {
		return Intent{}
	}
	t.plainByTab = new(!t.Style().Plain)
	return Intent{Redraw: true}
}

// Forget has the next view printed whole, in plain mode.
func (t *Terminal) Forget() { t.printer.forget() }
