package look

import (
	"slices"
	"strings"

	"soldoor/door/internal/line"
	"soldoor/door/internal/view"
)

// A legend names a key, or those of a group of commands.
type legend struct {
	keys, label string
	command     string // what a click gives, if anything
	off         bool
	group       []view.Command
}

// keyName returns the name of the key that is shown for a command.
func keyName(keys string) string {
	switch first := keys[:1]; first {
	case view.Enter:
		return "Enter"
	case view.Escape:
		return "Esc"
	case view.AnyKey:
		return "Any key"
	default:
		return first
	}
}

// appendLegends appends those of the commands that are listed.
func appendLegends(legends []legend, commands []view.Command) []legend {
	for len(commands) > 0 {
		first, size := &commands[0], 1
		for first.Group != "" && size < len(commands) && commands[size].Group == first.Group {
			size++
		}
		if !first.Unlisted {
			legends = append(legends, newLegend(commands[:size]))
		}
		commands = commands[size:]
	}
	return legends
}

func newLegend(commands []view.Command) legend {
	first := &commands[0]
	l := legend{keys: keyName(first.Keys), label: first.Label, off: first.Off}
	if len(commands) == 1 {
		if first.Keys != view.AnyKey {
			l.command = first.Name
		}
		return l
	}
	l.label, l.group = first.Group, commands
	for i, c := range commands {
		if i > 0 {
			l.keys += " " + keyName(c.Keys)
		}
		if c.Leads {
			l.command = c.Name
		}
	}
	return l
}

// appendScreensLegends appends those of a view's screen, whether or not it is asking.
func appendScreensLegends(legends []legend, v *view.View) []legend {
	legends = appendLegends(legends, v.Commands)
	page, isPage := v.Body.(*view.Page)
	if isPage && page.Form() != nil && !view.Offers(v.Commands, view.Back) {
		// The first screen is where a caller finds out that the picture is wrong.
		legends = append(legends, legend{keys: "Tab", label: "plain text or ANSI"})
	}
	return legends
}

// Buttons returns the legends that can be clicked, for our own web page to show.
func Buttons(v *view.View) (buttons []line.Command) {
	for _, l := range appendLegends(nil, v.Offered()) {
		at := slices.IndexFunc(v.Offered(), func(c view.Command) bool { return c.Name == l.command })
		if at >= 0 {
			buttons = append(buttons, line.Command{Key: v.Offered()[at].Keys[:1], Cap: l.keys, Does: l.label})
		}
	}
	return buttons
}

// otherNames are the keys that a terminal takes for some others.
var otherNames = map[string]string{
	"4 6": "arrows",
	"2":   "Down",
	"5":   "Space",
	"8":   "Up",
	"0":   "Insert",
	"7":   "Home",
	"9":   "PgUp",
	"L":   "Ctrl-L",
}

// KeyTerms returns the table's commands as help, each row with all its keys.
func KeyTerms(commands view.KeysHelp) (terms view.Terms) {
	commands = slices.DeleteFunc(slices.Clone(commands), func(c view.Command) bool { return c.Help == "" })
	for len(commands) > 0 {
		help, keys := commands[0].Help, ""
		for len(commands) > 0 && commands[0].Help == help {
			keys += commands[0].Keys
			commands = commands[1:]
		}
		terms = append(terms, view.NewPair(allKeyNames(keys), help))
	}
	return append(terms, view.NewPair("Mouse", "Click the stock to draw, click a card to tap it, or drag it"))
}

func allKeyNames(keys string) string {
	var names []string
	for _, key := range keys {
		names = append(names, keyName(string(key)))
	}
	separator := ", "
	if strings.Trim(keys, "0123456789") == "" {
		separator = " "
	}
	all := strings.Replace(strings.Join(names, separator), "A, B, C, D, E, F, G", "A to G", 1)
	if other, has := otherNames[all]; has {
		return all + ", " + other
	}
	return all
}
