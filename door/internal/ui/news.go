package ui

import (
	"fmt"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/news"
)

const (
	newsPerPage  = 8
	callersShown = 8
)

// headlines is the menu's share of the news.
type headlines struct {
	unread       []game.News
	dailyWinners string
}

// readHeadlines only logs a fault, since the games can do without news.
func readHeadlines(v *visit) (h headlines) {
	var err error
	if h.unread, err = v.reader.Unread(); err == nil {
		h.dailyWinners, err = v.News.DailyWinners()
	}
	v.logNewsFault(err)
	return h
}

func (h headlines) count() string {
	switch n := len(h.unread); {
	case n == 0:
		return ""
	case n >= news.MostUnread:
		return look.Good.On(fmt.Sprintf("%d+ new", news.MostUnread))
	default:
		return look.Good.On(fmt.Sprintf("%d new", n))
	}
}

func (h headlines) notes(v *visit) look.Notes {
	notes := look.Notes{Title: "News"}
	for _, n := range h.unread {
		notes.Items = append(notes.Items, look.Note{Label: look.Aside.On("-"), Text: v.tell(n)})
	}
	return notes
}

// tell words news for this caller's terminal.
func (v *visit) tell(n game.News) string {
	style := v.style()
	name := func(player game.PlayerID) string { return style.Name(n.Names[player], player) }
	if n.For != 0 {
		return look.Keycap.On(n.Naming(name))
	}
	return n.Naming(func(player game.PlayerID) string { return look.Strong.On(name(player)) })
}

func (v *visit) logNewsFault(err error) {
	if err != nil {
		v.Log.Error("storage fault", "cause", err)
	}
}

func (v *visit) openNews() {
	var err error
	v.reader, err = v.News.Reader(v.player.ID)
	v.logNewsFault(err)
}

func (v *visit) closeNews() {
	if v.reader != nil {
		v.logNewsFault(v.reader.Close())
	}
}

type newsScreen struct {
	visit        *visit
	pages        [][]game.News // at least one
	shown        int
	callers      []news.Caller
	dailyWinners string
	helping      bool
}

func toNews(v *visit) step {
	s := &newsScreen{visit: v}
	all, err := v.reader.All()
	if err == nil {
		s.callers, err = v.News.Callers()
	}
	if err == nil {
		s.dailyWinners, err = v.News.DailyWinners()
	}
	if err != nil {
		return step{err: err}
	}
	if s.pages = slices.Collect(slices.Chunk(all, newsPerPage)); s.pages == nil {
		s.pages = [][]game.News{nil}
	}
	return step{to: s}
}

func (s *newsScreen) key(key rune) step {
	if s.helping || key == '?' {
		s.helping = !s.helping
		return step{to: s}
	}
	switch key {
	case '4', '8', '6', '2', '5', enter:
		s.shown = stepped(s.shown, len(s.pages), key)
	case look.PreviousLeaf:
		return s.key('4')
	case look.NextLeaf:
		return s.key('6')
	case 'N':
		return toNews(s.visit)
	case 'Q', escape:
		return toMenu(s.visit)
	}
	return step{}
}

func (s *newsScreen) whoIsOn() look.Facts {
	who := look.Facts{Title: "On now"}
	for _, c := range s.callers[:min(len(s.callers), callersShown)] {
		who.Rows = append(who.Rows, [2]string{s.visit.style().Name(c.Name, c.Player), c.Doing})
	}
	if more := len(s.callers) - callersShown; more > 0 {
		who.Rows = append(who.Rows, [2]string{"and " + game.Thousands(more) + " more"})
	}
	return who
}

func (s *newsScreen) frame() *look.Frame {
	v := s.visit
	if s.helping {
		return &look.Frame{Title: "Help: News", Body: look.Page{Blocks: newsHelp(v).blocks}, Keys: []look.Legend{look.Letter('Q', "back")}}
	}
	var blocks look.Stack
	if s.shown == 0 {
		blocks = append(blocks, s.whoIsOn())
		if s.dailyWinners != "" {
			blocks = append(blocks, look.Text{s.dailyWinners})
		}
		if len(s.pages[0]) == 0 {
			blocks = append(blocks, look.Text{fmt.Sprintf("There has been no news in the last %d days.", news.DaysKept)})
		}
	}
	unread, earlier := look.Notes{Title: "Since your last call"}, look.Notes{Title: "Earlier"}
	if v.player.IsGuest() {
		unread.Title = "Lately"
	}
	for _, n := range s.pages[s.shown] {
		note := look.Note{Label: look.Aside.On(n.Time.Format("Jan _2")), Text: v.tell(n)}
		if v.reader.IsNew(n) {
			unread.Items = append(unread.Items, note)
		} else {
			earlier.Items = append(earlier.Items, note)
		}
	}
	f := &look.Frame{
		Title: "News", Body: look.Page{Blocks: append(blocks, unread, earlier)},
		Keys: []look.Legend{look.Letter('N', "look again"), look.Letter('?', "help"), look.Letter('Q', "menu")},
	}
	if len(s.pages) > 1 {
		f.Readings = []look.Reading{{Name: "Page", Value: fmt.Sprintf("%d/%d", s.shown+1, len(s.pages))}}
		f.Keys = append([]look.Legend{look.Letter('4', "previous"), look.Letter('6', "next")}, f.Keys...)
	}
	return f
}
