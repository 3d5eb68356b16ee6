package screen

import "soldoor/door/internal/view"

// pickKeys choose lines. Digits would not do, since they are the keypad.
const pickKeys = "ABCDEFGHIJKLMNOPRSTUVWXYZ"

// A Picker offers games to watch, or the deals that they were played on.
type Picker struct {
	Title view.Text
	Back  Screen

	selection Selection
	choices   []Choice
}

// Add leaves out what there is no key for.
func (p *Picker) Add(name, state view.Text, help string, choose func() Step) {
	if n := len(p.choices); n < len(pickKeys) {
		p.choices = append(p.choices, NewChoice(rune(pickKeys[n]), name, help, choose).Showing(state))
	}
}

// Len returns how many lines it has.
func (p *Picker) Len() int { return len(p.choices) }

// Open goes to the picker, unless it is empty.
func (p *Picker) Open() Step {
	if len(p.choices) == 0 {
		return Say("There is no game to watch there yet.")
	}
	return Go(p)
}

// Commands implements [Screen].
func (p *Picker) Commands() []view.Command {
	return MenuCommands(p.choices, ChooseSelected, BackCommand("back", ""))
}

// Do implements [Screen].
func (p *Picker) Do(in view.Input) Step {
	if in.Command == view.Back {
		return Go(p.Back)
	}
	return p.selection.Do(p.choices, in)
}

// View implements [Screen].
func (p *Picker) View() view.View {
	return view.View{Title: p.Title, Body: view.NewPage(p.selection.Menu(p.choices))}
}
