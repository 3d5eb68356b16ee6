package look

import (
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/view"
)

// A field is the line that is being typed into a form.
type field struct {
	started   bool
	round     int
	text      []rune
	suggested bool // any typing replaces the text
}

// follow starts the line again when a form, which may be nil, asks for that.
func (f *field) follow(form *view.Form) {
	if form == nil || f.started && f.round == form.Round {
		return
	}
	*f = field{started: true, round: form.Round, text: []rune(form.Text), suggested: form.Suggested}
}

func (t *Terminal) edit(v *view.View, ev ansi.Event) Intent {
	f := &t.field
	submit := Intent{Input: view.Input{Command: view.Submit, Text: string(f.text)}}
	switch ev.Key {
	case ansi.KeyRune:
		f.dropSuggestion()
		// One more than the limit is kept, so that too long is refused, not cut.
		if len(f.text) <= v.Form().Limit {
			f.text = append(f.text, ev.Rune)
		}
	case ansi.KeyBackspace, ansi.KeyDelete:
		f.dropSuggestion()
		f.text = f.text[:max(0, len(f.text)-1)]
	case ansi.KeyTab:
		if len(f.text) > 0 && !f.suggested {
			return submit // after a handle, Tab is habit's way to the password
		}
		intent := t.switchPlain(v)
		intent.Input.Command = view.Dismiss
		return intent
	case ansi.KeyEnter:
		return submit
	case ansi.KeyEscape:
		f.text = nil
		return Intent{Input: view.ForKey(v.Commands, escape)}
	}
	return command(view.Dismiss)
}

func (f *field) dropSuggestion() {
	if f.suggested {
		f.text, f.suggested = nil, false
	}
}

// shownText returns what may be seen of a form's line.
func shownText(form *view.Form, typed []rune) string {
	if form.Holds.Secret() {
		return strings.Repeat("*", len(typed))
	}
	return string(typed)
}
