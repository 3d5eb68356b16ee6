package sysop

import (
	"cmp"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// A sheet tells of one thing, over a menu of what can be done to it.
type sheet struct {
	title   string
	about   view.Block
	below   view.Block // what is too long to stand above the menu, where a screen opens
	status  string
	choices []screen.Choice
	back    func() screen.Step
	leaving string // what going back is called, if not "back"

	selection screen.Selection
}

func (s *sheet) offer(key rune, name, help string, choose func() screen.Step) *screen.Choice {
	s.choices = append(s.choices, screen.NewChoice(key, view.Strong(name), help, choose))
	return &s.choices[len(s.choices)-1]
}

func (s *sheet) Commands() []view.Command {
	back := screen.BackCommand(cmp.Or(s.leaving, "back"), "")
	if len(s.choices) == 0 {
		return []view.Command{back}
	}
	return screen.MenuCommands(s.choices, screen.ChooseSelected, back)
}

func (s *sheet) Do(in view.Input) screen.Step {
	if in.Command == view.Back {
		return s.back()
	}
	return s.selection.Do(s.choices, in)
}

func (s *sheet) View() view.View {
	var blocks []view.Block
	switch _, isFacts := s.about.(view.Facts); {
	case len(s.choices) == 0:
		blocks = append(blocks, s.about)
	case s.about == nil:
		blocks = append(blocks, s.selection.Menu(s.choices))
	case isFacts:
		blocks = append(blocks, view.Beside{s.about, s.selection.Menu(s.choices)})
	default:
		blocks = append(blocks, s.about, s.selection.Menu(s.choices))
	}
	if s.below != nil {
		blocks = append(blocks, s.below)
	}
	page := view.NewPage(blocks...)
	return view.View{Title: view.Plain(s.title), Body: page, Status: s.status, Bookmark: screen.SysopBookmark}
}

// A list is a picker whose way back reads that screen afresh.
type list struct {
	screen.Picker
	desk desk
	back func() screen.Step
}

func (d desk) newList(title string, back func() screen.Step) *list {
	return &list{Picker: screen.Picker{Title: view.Plain(title)}, desk: d, back: back}
}

// offer adds a line that does something, as against one that stands for something.
func (l *list) offer(name, help string, choose func() screen.Step) {
	l.Add(view.Text{}.In(view.HeadingTone, name), nil, help, choose)
}

// again returns the way back to the list, which open reads afresh, at the place where it was left.
func (l *list) again(open func() screen.Step) func() screen.Step {
	return func() screen.Step {
		step := open()
		if fresh, isList := step.To.(*list); isList {
			fresh.Resume(&l.Picker)
		}
		return step
	}
}

func (l *list) Do(in view.Input) screen.Step {
	if in.Command == view.Back {
		return l.back()
	}
	// Its other pages, and what its lines lead to, are for a sysop's eyes too.
	return l.desk.with(func(*admin.Admin) (screen.Step, error) { return l.Picker.Do(in), nil })
}

func (l *list) View() view.View {
	shown := l.Picker.View()
	shown.Bookmark = screen.SysopBookmark
	return shown
}

// facts returns those of some pairs of words that have a value.
func facts(title string, pairs ...view.Pair) view.Facts {
	known := view.Facts{Title: title}
	for _, pair := range pairs {
		if len(pair.Value) > 0 {
			known.Rows = append(known.Rows, pair)
		}
	}
	return known
}

// notes returns some sentences as a list.
func notes(title string, sentences []string) view.Notes {
	listed := view.Notes{Title: title}
	for _, words := range sentences {
		listed.Items = append(listed.Items, view.Note{Text: view.Plain(sentence(words))})
	}
	return listed
}
