package ui

import (
	"fmt"
	"slices"
	"strconv"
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
	if s.row >= len(s.page()) {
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

// A ranking is a table's players or its BBSes.
type ranking struct {
	game.List     // of all that may be paged through
	own       int // the index of the player's line or their BBS's, which may lie past the list; or -1
	ownRow    game.Row
}

func (s *leagueScreen) ranking(ofBBSes bool) (r ranking) {
	switch t := s.view; {
	case ofBBSes:
		r.List, r.own = t.BBSList(), slices.IndexFunc(t.BBSes, func(l game.LeagueLine) bool { return l.BBS == t.BBS })
		if r.own >= 0 {
			r.ownRow = r.Rows[r.own]
		}
	default:
		if r.List, r.own = t.List(), t.Own; r.own >= 0 {
			r.ownRow = t.Row(t.Lines[r.own])
		}
	}
	return r
}

// indexes returns those of a page's lines, and then that of the own one if it is on another.
func (r ranking) indexes(skipped, rows int) (indexes []int) {
	for i := skipped; i < min(len(r.Rows), skipped+rows); i++ {
		indexes = append(indexes, i)
	}
	if r.own >= 0 && !slices.Contains(indexes, r.own) {
		indexes = append(indexes, r.own)
	}
	return indexes
}

func (r ranking) show(skipped, rows int, me game.PlayerID) look.List {
	list := look.List{List: game.List{Title: r.Title, Headings: r.Headings}, Height: rows + 1, Me: me}
	r.ownRow.Player = me
	for _, i := range r.indexes(skipped, rows) {
		if i == r.own {
			list.Rows = append(list.Rows, r.ownRow)
		} else {
			list.Rows = append(list.Rows, r.Rows[i])
		}
	}
	return list
}

func (s *leagueScreen) page() []int { return s.ranking(s.byBBS).indexes(s.skipped, pageRows) }

func (s *leagueScreen) paged() look.List {
	list := s.ranking(s.byBBS).show(s.skipped, pageRows, s.visit.player.ID)
	list.Cursor = s.row + 1
	return list
}

func (s *leagueScreen) hasMore() bool { return s.skipped+pageRows < len(s.ranking(s.byBBS).Rows) }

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
		if s.hasMore() {
			return s.turnTo(s.skipped + pageRows)
		}
	case 'P', look.PreviousLeaf:
		return s.turnTo(max(0, s.skipped-pageRows))
	case '2', '8':
		return moveCursor(s.visit, &s.row, s.paged().Rows, key)
	case 'W':
		return s.watch()
	case 'Q', escape:
		return toMenu(s.visit)
	}
	return step{}
}

func (s *leagueScreen) watch() step {
	v, page := s.visit, s.page()
	if s.byBBS || len(page) == 0 || len(s.view.Lines[page[s.row]].Games) == 0 {
		return say(noGameToWatch)
	}
	line := s.view.Lines[page[s.row]]
	games, err := v.League.Games(v.player.ID, s.view.Contest, line)
	if err != nil {
		return step{err: err}
	}
	view := func(g league.Game, back screen) step {
		if g.Refusal != nil {
			return step{err: g.Refusal}
		}
		return toViewer(v, line.Shown(), g.Kept, 0, back)
	}
	if s.view.Contest.Series.Deals <= 1 {
		return view(games[0], s)
	}
	deals := &pickScreen{title: line.Shown(), back: s}
	for _, g := range games {
		deals.add(fmt.Sprint("Deal ", g.Deal), "", "", func() step { return view(g, deals) })
	}
	return deals.open()
}

func (s *leagueScreen) frame() *look.Frame {
	empty, other := len(s.page()) == 0, "BBSes"
	if s.byBBS {
		other = "players"
	}
	keys := slices.Concat(
		listKeys(leagueLists[(s.list+1)%len(leagueLists)].name, empty, empty || s.byBBS, s.skipped > 0, s.hasMore()),
		[]look.Legend{look.Letter('B', other), look.Letter('Q', "menu")})
	lesser := s.ranking(!s.byBBS).show(0, lesserRows-1, s.visit.player.ID)
	var below look.Block = look.Abreast{lesser, s.explanation()}
	var standing string
	if s.byBBS {
		// Players, each with a BBS, need the whole width.
		below, standing = lesser, s.view.Contest.Series.BBSRule
	}
	if s.view.Stale {
		standing = "The league is out of reach just now. New games will show later."
	}
	return &look.Frame{
		Title: "League: " + s.view.League, Keys: keys, Standing: standing,
		Body: look.Page{Blocks: look.Stack{s.tabs.show(s.tabs.league()), s.paged(), below}},
	}
}

func (s *leagueScreen) explanation() look.Text {
	t := s.view
	if t.Own < 0 {
		return look.Text{t.Contest.Series.Rule}
	}
	gap, ahead := t.Gap(t.Own)
	return explainPlace(t.Contest.Series.Rule, strconv.Itoa(t.Lines[t.Own].Place)+" of "+game.Thousands(t.Players), gap, ahead)
}

// warnOfOwnDaily adds a word to the step that shows a Daily which is not the league's.
func warnOfOwnDaily(v *visit, s step, day game.Day) step {
	own, err := v.League.IsOwnDaily(day)
	if own {
		s.say = "This deal is not the league's, so it counts on this BBS only."
	}
	return s.with(err)
}
