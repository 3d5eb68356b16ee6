package ui

import (
	"strings"

	"soldoor/ansi"
)

// A form asks for one line of text, under the title art.
type form struct {
	ui     *UI
	intro  []string
	label  string
	secret bool
	limit  int
	text   []rune
	done   func(text string)
	cancel func() // nil if there is nowhere to go back to
}

func (f *form) typed(ev ansi.Event) {
	switch ev.Key {
	case ansi.KeyRune:
		// One more than the limit is kept, so that too long is refused, not cut.
		if len(f.text) <= f.limit {
			f.text = append(f.text, ev.Rune)
		}
	case ansi.KeyBackspace, ansi.KeyDelete:
		f.text = f.text[:max(0, len(f.text)-1)]
	case ansi.KeyEnter, ansi.KeyEscape:
		f.key(keyOf(ev))
	}
}

func (f *form) key(k key) {
	text := string(f.text)
	f.text = nil
	if k == enter {
		f.done(text)
	} else if f.cancel != nil {
		f.cancel()
	}
}

func (f *form) shown() string {
	if f.secret {
		return strings.Repeat("*", len(f.text))
	}
	return string(f.text)
}

func (f *form) view() view {
	const x, top, fieldWidth = 12, titleRows + 3, 30
	legends := []legend{{cap: "Enter", does: "go on", key: enter}}
	if f.cancel != nil {
		legends = append(legends, legend{cap: "Esc", does: "back", key: escape})
	} else {
		legends = append(legends, legend{cap: "Tab", does: "plain text or ANSI"})
	}
	return page{
		title: f.ui.Games.Config.Name, titleArt: true, legends: legends,
		panels: []panel{textAt(x, top, f.intro...)},
		picture: func(c *canvas) {
			y := top + len(f.intro) + 1
			left := c.write(x, y, heading.on(f.label+": "), c.paper)
			shown := []rune(f.shown())
			shown = shown[max(0, len(shown)-fieldWidth+1):]
			c.write(left, y, strong.on(fit(string(shown), fieldWidth)), c.selection())
			if c.ui.question == nil {
				c.ShowCursor(left+len(shown), y)
			}
		},
	}
}
