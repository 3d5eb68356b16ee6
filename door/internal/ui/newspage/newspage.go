// Package newspage is the screen of news and of who is on, and the news that other
// screens show.
package newspage

import (
	"fmt"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/news"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

const (
	itemsPerPage = 8
	callersShown = 8
)

var (
	lookAgain = view.Command{Name: "look-again", Keys: "N", Label: "look again"}
	showHelp  = view.Command{Name: "help", Keys: "?", Label: "help"}
)

type newsScreen struct {
	visit        *screen.Visit
	pages        [][]game.News // at least one
	pager        screen.Pager
	callers      []news.Caller
	dailyWinners string
}

// Open goes to the news.
func Open(v *screen.Visit) screen.Step {
	s := &newsScreen{visit: v}
	items, err := v.Reader.All()
	if err != nil {
		return screen.Fail(err)
	}
	if s.callers, err = v.News.Callers(); err != nil {
		return screen.Fail(err)
	}
	if s.dailyWinners, err = v.News.DailyWinners(); err != nil {
		return screen.Fail(err)
	}
	s.pages = slices.Collect(slices.Chunk(items, itemsPerPage))
	if s.pages == nil {
		s.pages = [][]game.News{nil}
	}
	s.pager.Pages = len(s.pages)
	return screen.Go(s)
}

func (s *newsScreen) Commands() []view.Command {
	return append(s.pager.ReadersTurners(), lookAgain, showHelp, screen.BackCommand("menu", ""))
}

func (s *newsScreen) Do(in view.Input) screen.Step {
	switch {
	case s.pager.Turn(in):
		return screen.Step{}
	case in.Command == lookAgain.Name:
		return Open(s.visit)
	case in.Command == showHelp.Name:
		return screen.Go(helpScreen{news: s})
	}
	return s.visit.ToMenu()
}

func (s *newsScreen) View() view.View {
	page := view.NewPage()
	if s.pager.Page == 0 {
		page.Blocks = s.today()
	}
	unread, earlier := view.Notes{Title: "Since your last call"}, view.Notes{Title: "Earlier"}
	if s.visit.Player.IsGuest() {
		unread.Title = "Lately"
	}
	for _, item := range s.pages[s.pager.Page] {
		note := noteOf(s.visit, item)
		note.Time = item.Time
		if s.visit.Reader.IsNew(item) {
			unread.Items = append(unread.Items, note)
		} else {
			earlier.Items = append(earlier.Items, note)
		}
	}
	page.Blocks = append(page.Blocks, unread, earlier)
	return view.View{Title: view.Plain("News"), Figures: s.pager.Figures(), Body: page, Bookmark: screen.NewsBookmark}
}

// today returns what the first page has above its news.
func (s *newsScreen) today() view.Stack {
	blocks := view.Stack{s.whoIsOn()}
	if s.dailyWinners != "" {
		blocks = append(blocks, view.Plain(s.dailyWinners))
	}
	if len(s.pages[0]) == 0 {
		blocks = append(blocks, view.Plain(fmt.Sprintf("There has been no news in the last %d days.", news.DaysKept)))
	}
	return blocks
}

func (s *newsScreen) whoIsOn() view.Facts {
	who := view.Facts{Title: "On now"}
	for _, c := range s.callers[:min(len(s.callers), callersShown)] {
		who.Rows = append(who.Rows, view.Pair{Name: view.Text{view.Name(c.Name, c.Player)}, Value: view.Plain(c.Doing)})
	}
	if more := len(s.callers) - callersShown; more > 0 {
		who.Rows = append(who.Rows, view.NewPair("and "+game.Thousands(more)+" more", ""))
	}
	return who
}

// Notes returns items of news without their dates.
func Notes(v *screen.Visit, title string, items []game.News) view.Notes {
	notes := view.Notes{Title: title}
	for _, item := range items {
		notes.Items = append(notes.Items, noteOf(v, item))
	}
	return notes
}

func noteOf(v *screen.Visit, item game.News) view.Note {
	if v.Passing {
		return view.Note{Text: tell(item)}
	}
	return view.Note{Text: tell(item), OnShown: func() { v.Reader.Shown(item) }}
}

// tell has a player's own affairs stand out.
func tell(item game.News) view.Text {
	if item.For != 0 {
		return view.News(item, view.HighlightTone, view.HighlightTone)
	}
	return view.News(item, view.PlainTone, view.StrongTone)
}
