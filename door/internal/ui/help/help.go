// Package help is the screen of keys, rules and scores.
package help

import (
	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/newspage"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
)

type page struct {
	title  string
	blocks view.Stack
}

func newPage(title string, blocks ...view.Block) page { return page{title: title, blocks: blocks} }

type helpScreen struct {
	visit *screen.Visit
	back  func() screen.Step
	pages []page
	pager screen.Pager
}

// Open goes to the help for the games that are on, with the sysop's limits.
func Open(v *screen.Visit, back func() screen.Step) screen.Step {
	pages := []page{howToPlay(), newPage("Keys", table.Help())}
	for _, mode := range v.Settings.Modes() {
		pages = append(pages, aboutMode(mode, v.Settings.Terms(mode)))
	}
	if v.ModesThat((*game.Mode).Aids) != nil {
		pages = append(pages, aids(v))
	}
	pages = append(pages, coach(), events())
	if name := v.LeagueName(); name != "" {
		pages = append(pages, league(name))
	}
	pages = append(pages, newPage("News", newspage.Help(v)), records(v))
	if !v.Abilities().Browser {
		pages = append(pages, missingClub())
	}
	return screen.Go(&helpScreen{visit: v, back: back, pages: pages, pager: screen.Pager{Pages: len(pages)}})
}

func (h *helpScreen) Commands() []view.Command {
	return append(h.pager.ReadersTurners(), screen.SwitchSuits, screen.BackCommand("back", "?"))
}

func (h *helpScreen) Do(in view.Input) screen.Step {
	switch {
	case h.pager.Turn(in):
		return screen.Step{}
	case in.Command == screen.SwitchSuits.Name:
		return h.visit.SwitchSuits()
	}
	return h.back()
}

func (h *helpScreen) View() view.View {
	shown := h.pages[h.pager.Page]
	return view.View{
		Title:    view.Plain("Help: " + shown.title),
		Bookmark: screen.HelpBookmark,
		Figures:  h.pager.Figures(),
		Body:     view.NewPage(shown.blocks...),
	}
}
