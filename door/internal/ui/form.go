package ui

import (
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
)

// A form asks for one line of text, under the title art.
type form struct {
	visit   *visit
	intro   look.Text
	label   string
	holds   line.FieldKind
	tries   int
	limit   int
	text    []rune
	offered bool // the text is a suggestion, which any typing replaces
	done    func(text string) step
	cancel  func() step // nil if there is nowhere to go back to
}

func (f *form) edit(ev ansi.Event) step {
	switch ev.Key {
	case ansi.KeyRune, ansi.KeyBackspace, ansi.KeyDelete:
		if f.offered {
			f.text, f.offered = nil, false
		}
		if ev.Key != ansi.KeyRune {
			f.text = f.text[:max(0, len(f.text)-1)]
		} else if len(f.text) <= f.limit {
			// One more than the limit is kept, so that too long is refused, not cut.
			f.text = append(f.text, ev.Rune)
		}
	case ansi.KeyTab:
		if len(f.text) == 0 || f.offered {
			return f.visit.switchPlain()
		}
		// After a handle, Tab is habit's way to the password.
		return f.key(enter)
	case ansi.KeyEnter, ansi.KeyEscape:
		return f.key(keyOf(ev))
	}
	return step{}
}

func (f *form) key(key rune) step {
	text := f.text
	f.tries++
	if f.text = nil; key == enter {
		return f.submit(text)
	} else if f.cancel != nil {
		return f.cancel()
	}
	return step{}
}

// submit leaves the text in sight while there is a question about it.
func (f *form) submit(text []rune) step {
	s := f.done(string(text))
	if answer := s.answer; answer != nil {
		f.text = text
		s.answer = func(key rune) step {
			f.text = nil
			return answer(key)
		}
	}
	return s
}

func (f *form) field() line.Field {
	return line.Field{Label: f.label, Holds: f.holds, Limit: f.limit, Try: f.tries}
}

func (f *form) frame() *look.Frame {
	shown, other := string(f.text), look.Legend{Cap: "Tab", Does: "plain text or ANSI"}
	if f.holds == line.PasswordField || f.holds == line.NewPasswordField {
		shown = strings.Repeat("*", len(f.text))
	}
	if f.cancel != nil {
		other = look.Legend{Cap: "Esc", Does: "back", Key: escape}
	}
	prompt := f.label + ": "
	if !f.visit.terminal.EchoesKeys {
		prompt += shown
	}
	return &look.Frame{
		Title: f.visit.Games.Config().Name, Prompt: prompt,
		Body: look.Page{Banner: f.visit.title(), Blocks: look.Stack{f.intro, look.Field{Label: f.label, Text: shown}}},
		Keys: []look.Legend{{Cap: "Enter", Does: "go on", Key: enter}, other},
	}
}
