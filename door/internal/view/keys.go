package view

import (
	"slices"
	"strings"
)

// KeyName returns the name of the key that is shown for a command.
func KeyName(keys string) string {
	switch first := keys[:1]; first {
	case Enter:
		return "Enter"
	case Escape:
		return "Esc"
	case AnyKey:
		return "Any key"
	default:
		return first
	}
}

// KeysHelp explains the commands of another screen.
type KeysHelp []Command

// otherNames are the keys that a front takes for some others.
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

// Terms returns a row for each line of help, with all its keys.
func (commands KeysHelp) Terms() (terms Terms) {
	commands = slices.DeleteFunc(slices.Clone(commands), func(c Command) bool { return c.Help == "" })
	for len(commands) > 0 {
		help, keys := commands[0].Help, ""
		for len(commands) > 0 && commands[0].Help == help {
			keys += commands[0].Keys
			commands = commands[1:]
		}
		terms = append(terms, NewPair(allKeyNames(keys), help))
	}
	return terms
}

func allKeyNames(keys string) string {
	var names []string
	for _, key := range keys {
		names = append(names, KeyName(string(key)))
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
