package page

import (
	"cmp"
	"slices"
	"strings"

	"soldoor/door/internal/view"
)

// A button is a command as its template needs it.
type button struct {
	view.Command
	Words string
	Icon  string // may be empty
}

// icons are by the words of commands, or else by their names.
var icons = map[string]string{
	"undo":          "undo",
	"hint":          "hint",
	"end":           "new",
	"easy-deal":     "play",
	"try-again":     "play",
	"last-mistake":  "undo",
	"next-mistake":  "hint",
	"new-game":      "new",
	"safe":          "safe",
	"help":          "help",
	"options":       "options",
	"play":          "play",
	"pause":         "pause",
	"share":         "share",
	"step-back":     "previous",
	"step-on":       "next",
	"to the end":    "next",
	"previous-page": "previous",
	"next-page":     "next",
}

func newButton(c view.Command) button {
	words := cmp.Or(c.Button, c.Label)
	if words != "" {
		words = strings.ToUpper(words[:1]) + words[1:]
	}
	return button{Command: c, Words: words, Icon: cmp.Or(icons[c.Button], icons[c.Label], icons[c.Name])}
}

// Button returns a command's.
func (scope) Button(c view.Command) button { return newButton(c) }

func (s scope) buttonNamed(name string) *button {
	at := slices.IndexFunc(s.View.Commands, func(c view.Command) bool { return c.Name == name })
	if at < 0 {
		return nil
	}
	return new(newButton(s.View.Commands[at]))
}

func (s scope) buttonForKey(key string) *button {
	for _, c := range s.View.Commands {
		if strings.HasPrefix(c.Keys, key) && !c.Cursor && c.Label != "" {
			return new(newButton(c))
		}
	}
	return nil
}

// Back returns the way out that goes at the top. A game's is among the commands under the thumb.
func (s scope) Back() *button {
	if s.playing() {
		return nil
	}
	return s.buttonNamed(view.Back)
}

// Submit returns a form's button.
func (s scope) Submit() *button { return s.buttonNamed(view.Submit) }

func (s scope) playing() bool { return s.Table() != nil && s.Table().Cursor != nil }

var tools = []string{"options", "help"}

// Tools returns the commands that go at the top, as icons.
func (s scope) Tools() (buttons []button) {
	for _, name := range tools {
		if b := s.buttonNamed(name); b != nil {
			buttons = append(buttons, *b)
		}
	}
	return buttons
}

// Bar returns the commands that have no other place on the page.
func (s scope) Bar() (buttons []button) {
	if s.playing() {
		menu := s.buttonNamed(view.Back)
		menu.Icon = "menu"
		buttons = append(buttons, *menu)
	}
	elsewhere := slices.Concat(tools, []string{view.Back, view.Draw, view.Submit}, s.commandsInBody())
	for _, c := range s.View.Commands {
		if !c.Unlisted && !c.Cursor && !slices.Contains(elsewhere, c.Name) {
			buttons = append(buttons, newButton(c))
		}
	}
	if s.playing() {
		// A button stays where it is, whichever command a terminal would name first.
		order := []string{view.Back, "end", "undo", "hint", "safe"}
		slices.SortStableFunc(buttons, func(a, b button) int {
			return slices.Index(order, a.Name) - slices.Index(order, b.Name)
		})
	}
	return buttons
}

func (s scope) commandsInBody() (names []string) {
	page := s.Page()
	if page == nil {
		return nil
	}
	menu, _ := page.Menu()
	for _, item := range menu.Items {
		names = append(names, item.Command.Name)
	}
	for _, block := range page.Blocks {
		if choices, isChoices := block.(view.Choices); isChoices {
			for _, c := range choices {
				names = append(names, c.Name)
			}
		}
	}
	return names
}
