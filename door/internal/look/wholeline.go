package look

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"soldoor/ansi"
	"soldoor/door/internal/view"
)

// WholeLine reads what came before Enter from a client that sends nothing until then.
// People type there as at a prompt, with spaces and with words. It returns the keys
// to play in turn, or else what the line as a whole comes to.
func (t *Terminal) WholeLine(v *view.View, line []ansi.Event) (keys []ansi.Event, whole Intent) {
	var typed strings.Builder
	for _, ev := range line {
		if ev.Key == ansi.KeyRune {
			typed.WriteRune(unicode.ToUpper(ev.Rune))
		}
	}
	text := strings.TrimSpace(typed.String())
	if text == "" {
		return line, Intent{} // a space alone is the key that picks up
	}
	if name, found := commandCalled(v, text); found {
		return nil, command(name)
	}
	for _, letters := range strings.FieldsFunc(text, func(r rune) bool { return r < 'A' || r > 'Z' }) {
		if isWord(v, letters) {
			return nil, Intent{Say: wordAnswer(v)}
		}
	}
	isSpace := func(ev ansi.Event) bool { return ev.Key == ansi.KeyRune && ev.Rune == ' ' }
	return slices.DeleteFunc(slices.Clone(line), isSpace), Intent{}
}

// commandCalled finds a command that has a key, by its label or its name.
func commandCalled(v *view.View, words string) (name string, found bool) {
	for _, c := range v.Offered() {
		called := strings.EqualFold(words, c.Label) || strings.EqualFold(words, c.Name)
		if called && len(words) > 1 && c.Keys != "" {
			return c.Name, true
		}
	}
	return "", false
}

// isWord tells a word from keys typed together. Those are a key pressed again and
// again, moves such as CFTD, or any two.
func isWord(v *view.View, letters string) bool {
	if strings.Count(letters, letters[:1]) == len(letters) {
		return false
	}
	table, isTable := v.Body.(*view.Table)
	if !isTable || table.Cursor == nil {
		return len(letters) > 2
	}
	if len(letters) > 2 {
		return !regexp.MustCompile(`^([A-GT][A-G])+[A-GT]?$`).MatchString(letters)
	}
	// Here a stray key has a price: the H of "hi" buys a hint.
	return strings.ContainsFunc(letters, func(key rune) bool {
		hasKey := func(c view.Command) bool { return strings.ContainsRune(c.Keys, key) }
		return !slices.ContainsFunc(slices.Concat(v.Commands, v.Offered()), hasKey)
	})
}

func wordAnswer(v *view.View) string {
	if v.Question != nil {
		return "Type Y or N, and then Enter."
	}
	return "That is no command here. Type a key, and then Enter. " + keysInWords(v)
}
