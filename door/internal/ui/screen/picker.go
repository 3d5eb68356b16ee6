package screen

import "soldoor/door/internal/view"

// pickKeys choose lines. Digits would not do, since they are the keypad. There are as many as fit
// in 24 rows: turning a page that had more would pass over its last lines unseen.
const pickKeys = "ABCDEFGHIJKLMNOPRS"

// A Picker offers games to watch, the deals that they were played on, or players.
type Picker struct {
	Title view.Text
	Back  Screen

	selection Selection
	choices   []Choice
	pager     Pager
}

// Add starts another page when the keys have run out.
func (p *Picker) Add(name, state view.Text, help string, choose func() Step) {
	n := len(p.choices)
	p.choices = append(p.choices, NewChoice(rune(pickKeys[n%len(pickKeys)]), name, help, choose).Showing(state))
	p.pager.Pages = n/len(pickKeys) + 1
}

func (p *Picker) onPage() []Choice {
	first := p.pager.Page * len(pickKeys)
	return p.choices[first:min(len(p.choices), first+len(pickKeys))]
}

// Len returns how many lines it has.
func (p *Picker) Len() int { return len(p.choices) }

// Resume goes to the page and the line at which an earlier form of this list was left.
func (p *Picker) Resume(earlier *Picker) {
	p.pager.Page = min(earlier.pager.Page, max(0, p.pager.Pages-1))
	p.selection = earlier.selection
}

// Open goes to the picker, unless it is empty.
func (p *Picker) Open() Step {
	if len(p.choices) == 0 {
		return Say("There is no game to watch there yet.")
	}
	return Go(p)
}

// Commands implements [Screen].
func (p *Picker) Commands() []view.Command {
	turners := p.pager.Turners(view.Command{Keys: "4", Label: "previous"}, view.Command{Keys: "6", Label: "next"})
	return MenuCommands(p.onPage(), ChooseSelected, append(turners, BackCommand("back", ""))...)
}

// Do implements [Screen].
func (p *Picker) Do(in view.Input) Step {
	if in.Command == view.Back {
		return Go(p.Back)
	}
	if p.pager.Turn(in) {
		p.selection = Selection{}
		return Step{}
	}
	return p.selection.Do(p.onPage(), in)
}

// View implements [Screen].
func (p *Picker) View() view.View {
	return view.View{Title: p.Title, Figures: p.pager.Figures(), Body: view.NewPage(p.selection.Menu(p.onPage()))}
}
