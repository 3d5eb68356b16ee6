package boards

import (
	"fmt"
	"slices"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	"soldoor/door/internal/ui/replay"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

const (
	// lesserRows are those of the ranking that is not being paged.
	lesserRows = 5
	// leagueRefresh is how soon what a sync has brought shows by itself.
	leagueRefresh = 3 * time.Second
)

var switchRanking = view.Command{Name: "switch-ranking", Keys: "B", Label: "BBSes"}

// A leagueScreen is the last of the boards' tabs. It pages through a contest's
// players, over the best of its BBSes, or the other way round.
type leagueScreen struct {
	sheet
	byBBS   bool
	contest league.View
}

var _ screen.Timed = (*leagueScreen)(nil)

// OpenLeague shows the contest of a series that is under way.
func OpenLeague(v *screen.Visit, series *game.Series) screen.Step {
	s := &leagueScreen{sheet: newSheet(v)}
	s.tabs.Selected = s.leagueTab()
	s.lists = []list{
		s.listOf("today", game.LeagueDaily, false),
		s.listOf("this week", game.LeagueWeek, false),
		s.listOf("this month", game.LeagueMonth, false),
		s.listOf("yesterday", game.LeagueDaily, true),
		s.listOf("last week", game.LeagueWeek, true),
		s.listOf("last month", game.LeagueMonth, true),
	}
	return screen.Go(s).With(s.show(slices.Index(game.AllSeries, series)))
}

// listOf returns a series as it is, or as it was last.
func (s *leagueScreen) listOf(name string, series *game.Series, last bool) list {
	return list{name: name, read: func(skipped int) (page game.Ranking, err error) {
		contest := series.On(s.visit.Today())
		if last {
			contest = contest.Previous()
		}
		s.contest, err = s.visit.League.View(s.visit.Player.ID, contest)
		paged, _ := s.rankings()
		return paged.Page(skipped, pageRows), err
	}}
}

// rankings returns the one that is being paged, and the other.
func (s *leagueScreen) rankings() (paged, lesser game.Ranking) {
	if s.byBBS {
		return s.contest.BBSes, s.contest.Players
	}
	return s.contest.Players, s.contest.BBSes
}

func (s *leagueScreen) Pace(active bool) screen.Pace {
	if !active {
		return screen.Pace{}
	}
	return screen.Pace{After: leagueRefresh}
}

func (s *leagueScreen) Tick() screen.Step { return screen.Fail(s.read()) }

func (s *leagueScreen) Commands() []view.Command {
	if s.byBBS {
		return s.commands(false, switchRanking.Labelled("players"))
	}
	return s.commands(true, switchRanking)
}

func (s *leagueScreen) Do(in view.Input) screen.Step {
	s.pointAt(in.Row)
	tab, chosen := s.chosenTab(in)
	switch {
	case chosen && tab != s.leagueTab():
		return Open(s.visit, s.boards[tab])
	case in.Command == switchRanking.Name:
		s.byBBS = !s.byBBS
		return screen.Fail(s.show(s.list))
	case in.Command == watch.Name:
		return s.watch()
	}
	return s.do(in)
}

func (s *leagueScreen) watch() screen.Step {
	v, rows := s.visit, s.page.Rows
	if s.byBBS || len(rows) == 0 || len(rows[s.row].LeagueGames) == 0 {
		return screen.Say(noGameToWatch)
	}
	name := view.Plain(rows[s.row].Name)
	games, err := v.League.Games(v.Player.ID, s.contest.Contest, rows[s.row])
	if err != nil {
		return screen.Fail(err)
	}
	show := func(g league.Game, back screen.Screen) screen.Step {
		if g.Refusal != nil {
			return screen.Fail(g.Refusal)
		}
		return replay.Watch(v, name, g.Kept, back)
	}
	if s.contest.Contest.Series.Deals <= 1 {
		return show(games[0], s)
	}
	deals := &screen.Picker{Title: name, Back: s}
	for _, g := range games {
		deals.Add(view.Plain(fmt.Sprint("Deal ", g.Deal)), nil, "", func() screen.Step { return show(g, deals) })
	}
	return deals.Open()
}

func (s *leagueScreen) View() view.View {
	_, unpaged := s.rankings()
	lesser := view.Ranking{Ranking: unpaged.Page(0, lesserRows-1), Room: lesserRows, Me: s.visit.Player.ID}
	v := view.View{Title: view.Plain("League: " + s.contest.League), Bookmark: screen.LeagueBookmark}
	if s.byBBS {
		// Players, each with a BBS, need the whole width.
		v.Body = view.NewPage(s.tabs, s.ranking(), lesser)
		v.Status = s.contest.BBSes.Rule
	} else {
		v.Body = view.NewPage(s.tabs, s.ranking(), view.Beside{lesser, explainPlace(s.contest.Players)})
	}
	if s.contest.Stale {
		v.Status = "The league is out of reach just now. New games will show later."
	}
	return v
}
