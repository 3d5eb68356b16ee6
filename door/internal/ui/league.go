package ui

import (
	"fmt"
	"slices"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	"soldoor/door/internal/look"
)

const (
	// lesserRows are those of the list that is not being paged.
	lesserRows = 5
	// leagueRefresh is how soon what a sync has brought shows by itself.
	leagueRefresh = 3 * time.Second
)

// leagueLists are what C steps through: each series as it is, and as it was last.
var leagueLists = []struct {
	name   string
	series *game.Series
	past   bool
}{
	{"today", game.LeagueDaily, false}, {"this week", game.LeagueWeek, false}, {"this month", game.LeagueMonth, false},
	{"yesterday", game.LeagueDaily, true}, {"last week", game.LeagueWeek, true}, {"last month", game.LeagueMonth, true},
}

// A leagueScreen is the last of the boards' tabs. It pages through a contest's
// players, over the best of its BBSes, or the other way round.
type leagueScreen struct {
	visit   *visit
	tabs    boardTabs
	list    int // which of leagueLists
	byBBS   bool
	skipped int
	row     int // the cursor's, on the page
	view    league.View
}

var _ timed = (*leagueScreen)(nil)

// toLeague shows the contest of a series that is under way.
func toLeague(v *visit, series *game.Series) step {
	s := &leagueScreen{visit: v, tabs: readBoardTabs(v), list: slices.Index(game.AllSeries, series)}
	return step{to: s, err: s.load()}
}

func (s *leagueScreen) load() (err error) {
	list := leagueLists[s.list]
	contest := list.series.On(s.visit.Games.Today())
	if list.past {
		contest = contest.Previous()
	}
	s.view, err = s.visit.League.View(s.visit.player.ID, contest)
	// A table can shrink under the cursor.
	if s.row >= len(s.page().Rows) {
		s.skipped, s.row = 0, 0
	}
	return err
}

func (s *leagueScreen) pace(active bool) Pace {
	if !active {
		return Pace{}
	}
	return Pace{After: leagueRefresh}
}

func (s *leagueScreen) tick() step { return step{err: s.load()} }

// rankings returns the one that is being paged, and the other.
func (s *leagueScreen) rankings() (paged, lesser game.Ranking) {
	if s.byBBS {
		return s.view.BBSes, s.view.Players
	}
	return s.view.Players, s.view.BBSes
}

func (s *leagueScreen) page() game.Ranking {
	paged, _ := s.rankings()
	return paged.Page(s.skipped, pageRows)
}

func (s *leagueScreen) turnTo(skipped int) step {
	s.skipped, s.row = skipped, 0
	return step{err: s.load()}
}

func (s *leagueScreen) key(key rune) step {
	if to, ok := s.tabs.after(key, s.tabs.league()); ok && to != s.tabs.league() {
		return toBoards(s.visit, s.tabs.boards[to])
	}
	switch key {
	case 'C':
		s.list = (s.list + 1) % len(leagueLists)
		return s.turnTo(0)
	case 'B':
		s.byBBS = !s.byBBS
		return s.turnTo(0)
	case 'N', look.NextLeaf:
		if s.page().More {
			return s.turnTo(s.skipped + pageRows)
		}
	case 'P', look.PreviousLeaf:
		return s.turnTo(max(0, s.skipped-pageRows))
	case '2', '8':
		return moveCursor(s.visit, &s.row, s.page().Rows, key)
	case 'W':
		return s.watch()
	case 'Q', escape:
		return toMenu(s.visit)
	}
	return step{}
}

func (s *leagueScreen) watch() step {
	v, rows := s.visit, s.page().Rows
	if s.byBBS || len(rows) == 0 || len(rows[s.row].LeagueGames) == 0 {
		return say(noGameToWatch)
	}
	row := rows[s.row]
	games, err := v.League.Games(v.player.ID, s.view.Contest, row)
	if err != nil {
		return step{err: err}
	}
	view := func(g league.Game, back screen) step {
		if g.Refusal != nil {
			return step{err: g.Refusal}
		}
		return toViewer(v, row.Name, g.Kept, 0, back)
	}
	if s.view.Contest.Series.Deals <= 1 {
		return view(games[0], s)
	}
	deals := &pickScreen{title: row.Name, back: s}
	for _, g := range games {
		deals.add(fmt.Sprint("Deal ", g.Deal), "", "", func() step { return view(g, deals) })
	}
	return deals.open()
}

func (s *leagueScreen) frame() *look.Frame {
	page, me := s.page(), s.visit.player.ID
	empty, other := len(page.Rows) == 0, "BBSes"
	if s.byBBS {
		other = "players"
	}
	keys := slices.Concat(
		listKeys(leagueLists[(s.list+1)%len(leagueLists)].name, empty, empty || s.byBBS, s.skipped > 0, page.More),
		[]look.Legend{look.Letter('B', other), look.Letter('Q', "menu")})
	_, unpaged := s.rankings()
	paged := look.List{Ranking: page, Height: pageRows + 1, Me: me, Cursor: s.row + 1}
	lesser := look.List{Ranking: unpaged.Page(0, lesserRows-1), Height: lesserRows, Me: me}
	var below look.Block = look.Abreast{lesser, explainPlace(s.view.Players)}
	var standing string
	if s.byBBS {
		// Players, each with a BBS, need the whole width.
		below, standing = lesser, s.view.BBSes.Rule
	}
	if s.view.Stale {
		standing = "The league is out of reach just now. New games will show later."
	}
	return &look.Frame{
		Title: "League: " + s.view.League, Keys: keys, Standing: standing,
		Body: look.Page{Blocks: look.Stack{s.tabs.show(s.tabs.league()), paged, below}},
	}
}

// warnOfOwnDaily adds a word to the step that shows a Daily which is not the league's.
func warnOfOwnDaily(v *visit, s step, day game.Day) step {
	own, err := v.League.IsOwnDaily(day)
	if own {
		s.say = "This deal is not the league's, so it counts on this BBS only."
	}
	return s.with(err)
}
