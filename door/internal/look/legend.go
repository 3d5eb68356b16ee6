package look

import "soldoor/door/internal/view"

// A legend names a key, or those of a group of commands.
type legend struct {
	keys, label string
	command     string // what a click gives, if anything
	off         bool
	group       []view.Command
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
	l := legend{keys: view.KeyName(first.Keys), label: first.Label, off: first.Off}
	if len(commands) == 1 {
		if first.Keys != view.AnyKey {
			l.command = first.Name
		}
		return l
	}
	l.label, l.group = first.Group, commands
	for i, c := range commands {
		if i > 0 {
			l.keys += " " + view.KeyName(c.Keys)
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
