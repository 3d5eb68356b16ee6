package screen

import "soldoor/door/internal/view"

// A Form asks for one line of text.
type Form struct {
	view.Form
	Title  string
	Banner view.Block
	Intro  view.Lines
	// Done takes the text. Unless it sets Text, the line is then empty.
	Done func(text string) Step
	// Cancel is nil if there is nowhere to go back to.
	Cancel func() Step
}

// NewForm returns a form under the game's own name and masthead.
func (v *Visit) NewForm(label string, limit int, intro ...view.Block) *Form {
	return &Form{
		Form:   view.Form{Label: label, Limit: limit},
		Title:  v.Config().Name,
		Banner: Masthead,
		Intro:  intro,
	}
}

// Commands implements [Screen].
func (f *Form) Commands() []view.Command {
	commands := []view.Command{{Name: view.Submit, Keys: view.Enter, Label: "go on"}}
	if f.Cancel != nil {
		commands = append(commands, view.Command{Name: view.Back, Keys: view.Escape, Label: "back"})
	}
	return commands
}

// Do implements [Screen].
func (f *Form) Do(in view.Input) Step {
	f.restart("")
	if in.Command == view.Back {
		return f.Cancel()
	}
	step := f.Done(in.Text)
	if step.Ask != nil {
		// The text stays in sight while there is a question about it.
		f.restart(in.Text)
		step.Ask.answered = func() { f.restart("") }
	}
	return step
}

func (f *Form) restart(text string) {
	f.Text, f.Suggested = text, false
	f.Round++
}

// View implements [Screen].
func (f *Form) View() view.View {
	return view.View{
		Title: view.Plain(f.Title),
		Body:  &view.Page{Banner: f.Banner, Blocks: view.Stack{f.Intro, new(f.Form)}},
	}
}
