package sysop

import (
	"slices"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

const entriesPerPage = 8

var (
	readAgain = view.Command{Name: "look-again", Keys: "G", Label: "look again"}
	filter    = view.Command{Name: "filter", Keys: "W", Label: "warnings only"}
)

// A logScreen has the newest entry first.
type logScreen struct {
	desk
	onlyTroubles bool
	pages        [][]admin.LogEntry
	pager        screen.Pager
}

func (d desk) openLog() screen.Step { return d.readLog(false) }

func (d desk) readLog(onlyTroubles bool) screen.Step {
	return d.with(func(a *admin.Admin) (screen.Step, error) {
		entries, err := a.LogTail()
		entries = slices.DeleteFunc(entries, func(e admin.LogEntry) bool { return onlyTroubles && !e.IsTrouble })
		s := &logScreen{desk: d, onlyTroubles: onlyTroubles}
		s.pages = slices.Collect(slices.Chunk(entries, entriesPerPage))
		s.pager.Pages = max(1, len(s.pages))
		return screen.Go(s), err
	})
}

func (s *logScreen) Commands() []view.Command {
	other := filter
	if s.onlyTroubles {
		other = filter.Labelled("all entries")
	}
	return append(s.pager.ReadersTurners(), other, readAgain, screen.BackCommand("back", ""))
}

func (s *logScreen) Do(in view.Input) screen.Step {
	switch in.Command {
	case view.Back:
		return s.openMenu()
	case readAgain.Name:
		return s.readLog(s.onlyTroubles)
	case filter.Name:
		return s.readLog(!s.onlyTroubles)
	}
	return s.with(func(*admin.Admin) (screen.Step, error) {
		s.pager.Turn(in)
		return screen.Step{}, nil
	})
}

func (s *logScreen) View() view.View {
	page := view.NewPage(view.Plain("There is no such entry among the latest."))
	if len(s.pages) > 0 {
		var entries view.Notes
		for _, e := range s.pages[s.pager.Page] {
			entries.Items = append(entries.Items, view.Note{Time: e.Time, Text: tell(e)})
		}
		page = view.NewPage(entries)
	}
	return view.View{Title: view.Plain("Log"), Figures: s.pager.Figures(), Body: page, Bookmark: screen.SysopBookmark}
}

func tell(e admin.LogEntry) view.Text {
	tone := view.StrongTone
	if e.IsTrouble {
		tone = view.AlarmTone
	}
	return view.Plain(e.Time.Format("15:04 ")).In(tone, e.Message).Plain(" " + e.Details)
}
