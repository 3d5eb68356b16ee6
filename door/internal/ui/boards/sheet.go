// Package boards is the screens of rankings: each game's boards, and the league's tables.
package boards

import (
	"slices"
	"strconv"

	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

const (
	// pageRows leaves a line for the player's own row in a window of 24.
	pageRows = 7

	noGameToWatch = "There is no game here to watch."
)

var (
	previousTab = view.Command{Name: "previous-tab", Keys: "4", Group: "game", Cursor: true}
	nextTab     = view.Command{Name: "next-tab", Keys: "65" + view.Enter, Group: "game", Cursor: true, Leads: true}
	nextList    = view.Command{Name: "next-list", Keys: "C"}
	rowAbove    = view.Command{Name: "row-above", Keys: "8", Group: "row", Cursor: true}
	rowBelow    = view.Command{Name: "row-below", Keys: "2", Group: "row", Cursor: true, Leads: true}
	watch       = view.Command{Name: "watch", Keys: "W", Label: "watch", Cursor: true}
	pageBack    = view.Command{Keys: "P9", Label: "back", Button: "previous"}
	pageOn      = view.Command{Keys: "N3", Label: "more"}
)

// A list is one of the rankings under a tab.
type list struct {
	name string
	read func(skipped int) (game.Ranking, error)
}

// A sheet is what every tab has: the other tabs, and a page of one of its lists with a cursor.
type sheet struct {
	visit  *screen.Visit
	boards []game.Board
	tabs   view.Tabs // the boards', and then the league's if there is one
	lists  []list
	list   int // which of them shows
	pager  screen.Pager
	page   game.Ranking
	row    int // the cursor's, on the page
}

func newSheet(v *screen.Visit) sheet {
	s := sheet{visit: v, boards: v.Settings.Boards()}
	for _, board := range s.boards {
		s.addTab(board.ShortName())
	}
	if v.LeagueName() != "" {
		s.addTab("League")
	}
	return s
}

func (s *sheet) addTab(label string) {
	name := "tab-" + strconv.Itoa(len(s.tabs.Commands))
	s.tabs.Commands = append(s.tabs.Commands, view.Command{Name: name, Label: label, Unlisted: true})
}

func (s *sheet) leagueTab() int { return len(s.boards) }

// read reads the page again. It may have shrunk under the cursor.
func (s *sheet) read() (err error) {
	s.page, err = s.lists[s.list].read(s.pager.Page * pageRows)
	s.pager.Stops, s.pager.Pages = true, s.pager.Page+1
	if s.page.More {
		s.pager.Pages++
	}
	if s.row >= len(s.page.Rows) && s.row+s.pager.Page > 0 {
		return s.show(s.list)
	}
	return err
}

// show turns to the first page of a list.
func (s *sheet) show(list int) error {
	s.list, s.pager.Page, s.row = list, 0, 0
	return s.read()
}

func (s *sheet) commands(canWatch bool, own view.Command) []view.Command {
	empty := len(s.page.Rows) == 0
	next := s.lists[screen.Around(s.list+1, len(s.lists))]
	return slices.Concat(
		[]view.Command{previousTab, nextTab, nextList.Labelled(next.name)},
		[]view.Command{rowAbove.OffIf(empty), rowBelow.OffIf(empty), watch.OffIf(empty || !canWatch)},
		s.pager.Turners(pageBack, pageOn),
		[]view.Command{own, screen.BackCommand("menu", "")},
		s.tabs.Commands,
	)
}

// chosenTab returns the tab that a command chooses, if it chooses one.
func (s *sheet) chosenTab(in view.Input) (tab int, chosen bool) {
	tabs := s.tabs
	switch in.Command {
	case previousTab.Name:
		return screen.Around(tabs.Selected-1, len(tabs.Commands)), true
	case nextTab.Name:
		return screen.Around(tabs.Selected+1, len(tabs.Commands)), true
	}
	tab = slices.IndexFunc(s.tabs.Commands, func(c view.Command) bool { return c.Name == in.Command })
	return tab, tab >= 0
}

// do carries out the commands that are the same under every tab.
func (s *sheet) do(in view.Input) screen.Step {
	switch {
	case in.Command == nextList.Name:
		return screen.Fail(s.show(screen.Around(s.list+1, len(s.lists))))
	case in.Command == screen.NextPage && !s.page.More:
		return screen.Step{}
	case s.pager.Turn(in):
		s.row = 0
		return screen.Fail(s.read())
	case in.Command == rowAbove.Name:
		return s.moveCursor(-1)
	case in.Command == rowBelow.Name:
		return s.moveCursor(+1)
	case in.Command == view.Back:
		return s.visit.ToMenu()
	}
	return screen.Step{}
}

func (s *sheet) moveCursor(by int) screen.Step {
	if len(s.page.Rows) == 0 {
		return screen.Step{}
	}
	s.row = screen.Around(s.row+by, len(s.page.Rows))
	row := s.page.Rows[s.row]
	return screen.Step{Announce: view.Plain(row.Lead() + " ").Add(view.Name(row.Name, row.Player))}
}

func (s *sheet) ranking() view.Ranking {
	return view.Ranking{
		Ranking:    s.page,
		Room:       pageRows + 1,
		Me:         s.visit.Player.ID,
		Cursor:     s.row + 1,
		RowCommand: watch.Name,
	}
}

// pointAt puts the cursor on a row, counted from 1, if there is one.
func (s *sheet) pointAt(row int) {
	if row >= 1 && row <= len(s.page.Rows) {
		s.row = row - 1
	}
}

// explainPlace says how a list is ranked, and where the player stands on it.
func explainPlace(r game.Ranking) view.Lines {
	lines := view.Lines{view.Plain(r.Rule)}
	place := r.Own.Lead()
	if r.Own.Among > 0 {
		place += " of " + game.Thousands(r.Own.Among)
	}
	if place != "" {
		lines = append(lines, view.Blank, view.Plain("Your place: ").Strong(place))
	}
	if r.Own.Gap.Exists() {
		lines = append(lines, view.Strong(r.Own.Gap.Phrase()).Plain(" behind "+r.Own.Ahead))
	}
	return lines
}
