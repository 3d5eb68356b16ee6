package screen

import (
	"slices"

	"soldoor/door/internal/view"
)

// A Choice is a line of a menu, and what choosing it does.
type Choice struct {
	view.Item
	Choose func() Step
}

// NewChoice returns one whose command is unlisted, and is named for its key.
func NewChoice(key rune, name view.Text, help string, choose func() Step) Choice {
	command := view.Command{
		Name:     "choose-" + string(key),
		Keys:     string(key),
		Label:    name.String(),
		Help:     help,
		Unlisted: true,
	}
	return Choice{Item: view.Item{Command: command, Name: name}, Choose: choose}
}

// Showing returns the choice with a state beside its name.
func (c Choice) Showing(state view.Text) Choice {
	c.State = state
	return c
}

var (
	selectAbove = view.Command{Name: "above", Keys: "8", Label: "above", Group: "move", Cursor: true}
	selectBelow = view.Command{Name: "below", Keys: "2", Label: "below", Group: "move", Cursor: true}

	// ChooseSelected chooses the line of a menu that is selected.
	ChooseSelected = view.Command{Name: "choose", Keys: view.Enter + "5", Label: "choose", Cursor: true}
)

// A Selection is the line of a menu that is selected, which is the first until it is moved.
type Selection struct{ command string }

// Index returns its place among some choices.
func (s *Selection) Index(choices []Choice) int {
	return max(0, indexOf(choices, s.command))
}

func indexOf(choices []Choice, command string) int {
	return slices.IndexFunc(choices, func(c Choice) bool { return c.Command.Name == command })
}

// MenuCommands returns those that work a menu, given a form of [ChooseSelected].
func MenuCommands(choices []Choice, choose view.Command, more ...view.Command) []view.Command {
	commands := []view.Command{selectAbove, selectBelow, choose}
	for _, choice := range choices {
		commands = append(commands, choice.Command)
	}
	return append(commands, more...)
}

// Do moves the selection, or chooses a line.
func (s *Selection) Do(choices []Choice, in view.Input) Step {
	at := s.Index(choices)
	switch in.Command {
	case selectAbove.Name:
		return s.moveTo(choices[Around(at-1, len(choices))])
	case selectBelow.Name:
		return s.moveTo(choices[Around(at+1, len(choices))])
	case ChooseSelected.Name:
	default:
		at = indexOf(choices, in.Command)
	}
	if at < 0 {
		return Step{}
	}
	s.command = choices[at].Command.Name
	return choices[at].Choose()
}

func (s *Selection) moveTo(choice Choice) Step {
	s.command = choice.Command.Name
	return Step{Announce: choice.Name}
}

// Menu returns the choices as a block.
func (s *Selection) Menu(choices []Choice) view.Menu {
	menu := view.Menu{Selected: s.Index(choices)}
	for _, choice := range choices {
		menu.Items = append(menu.Items, choice.Item)
	}
	return menu
}

// Around brings a place that has gone off one end of a list round to the other.
func Around(place, count int) int { return (place + count) % count }
