package ui

import (
	"fmt"
	"slices"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
)

const chartGames = 14

// A boardsScreen shows a page of one of a board's lists, over the player's own
// statistics.
type boardsScreen struct {
	visit      *visit
	tabs       boardTabs
	selected   int
	lists      []boardList
	list       int // which of them shows
	skipped    int // its rows before the page
	row        int // the cursor's, on the page
	page       game.Ranking
	statistics game.Statistics
	recent     look.Chart
}

// A boardList is the name of a list, and what reads a page of it.
type boardList struct {
	name string
	read func(skipped int) (game.Ranking, error)
}

func listsOf(v *visit, board game.Board) (lists []boardList) {
	p, today := v.player, v.Games.Today()
	day := func(name, title string, day game.Day) boardList {
		return boardList{name, func(skipped int) (game.Ranking, error) { return p.DayPage(title, day, skipped, pageRows) }}
	}
	standings := func(name string, period game.Period) boardList {
		return boardList{name, func(skipped int) (game.Ranking, error) { return p.StandingsPage(board, period, skipped, pageRows) }}
	}
	if board.Mode.Daily {
		lists = append(lists, day("today", "Today", today), day("yesterday", "Yesterday", today.Plus(-1)))
	}
	return append(lists, standings("this month", today.Month()), standings("all time", game.AllTime),
		boardList{"champions", func(skipped int) (game.Ranking, error) { return p.ChampionsPage(board, skipped, pageRows) }})
}

func toBoards(v *visit, first game.Board) step {
	b := &boardsScreen{visit: v, tabs: readBoardTabs(v)}
	return step{to: b, err: b.load(max(0, slices.Index(b.tabs.boards, first)))}
}

func (b *boardsScreen) board() game.Board { return b.tabs.boards[b.selected] }

func (b *boardsScreen) load(selected int) (err error) {
	board := b.tabs.boards[selected]
	b.selected, b.lists, b.statistics, b.recent = selected, listsOf(b.visit, board), game.Statistics{}, nil
	if err = b.turnTo(0, 0); err != nil {
		return err
	}
	b.statistics, b.recent, err = b.visit.player.Statistics(board, chartGames)
	b.recent = slices.DeleteFunc(b.recent, func(r game.Result) bool { return r.Moves == 0 })
	slices.Reverse(b.recent)
	return err
}

func (b *boardsScreen) turnTo(list, skipped int) error {
	page, err := b.lists[list].read(skipped)
	b.list, b.skipped, b.row, b.page = list, skipped, 0, page
	return err
}

func (b *boardsScreen) key(key rune) step {
	if to, ok := b.tabs.after(key, b.selected); ok && to == b.tabs.league() {
		return toLeague(b.visit, game.LeagueDaily)
	} else if ok {
		return step{err: b.load(to)}
	}
	switch key {
	case 'C':
		return step{err: b.turnTo((b.list+1)%len(b.lists), 0)}
	case 'N', look.NextLeaf:
		if b.page.More {
			return step{err: b.turnTo(b.list, b.skipped+pageRows)}
		}
	case 'P', look.PreviousLeaf:
		return step{err: b.turnTo(b.list, max(0, b.skipped-pageRows))}
	case '2', '8':
		return moveCursor(b.visit, &b.row, b.page.Rows, key)
	case 'W':
		return b.watch()
	case 'G':
		return toRecent(b.visit, b.board(), b)
	case 'Q', escape:
		return toMenu(b.visit)
	}
	return step{}
}

func (b *boardsScreen) watch() step {
	if len(b.page.Rows) == 0 {
		return say(noGameToWatch)
	}
	kept, err := b.visit.player.Watch(b.page.Rows[b.row].Result)
	if err != nil {
		return step{err: err}
	}
	return toViewer(b.visit, strings.ToUpper(b.visit.style().Name(kept.Name, kept.Player)), kept, 0, b)
}

func (b *boardsScreen) frame() *look.Frame {
	list := look.List{Ranking: b.page, Height: pageRows + 1, Me: b.visit.player.ID, Cursor: b.row + 1}
	return &look.Frame{
		Title: "Boards: " + b.board().Name(),
		Body:  look.Page{Blocks: look.Stack{b.tabs.show(b.selected), look.Abreast{list, explainPlace(b.page)}, look.Abreast{b.ownStatistics(), b.recent}}},
		Keys:  b.legends(),
	}
}

func (b *boardsScreen) legends() []look.Legend {
	empty := len(b.page.Rows) == 0
	keys := listKeys(b.lists[(b.list+1)%len(b.lists)].name, empty, empty, b.skipped > 0, b.page.More)
	return append(keys, look.Letter('G', "mine"), look.Letter('Q', "menu"))
}

func (b *boardsScreen) ownStatistics() look.Block {
	const title = "Your games"
	s, fastest := b.statistics, "none yet"
	switch {
	case b.visit.player.IsGuest():
		return look.Text{look.Heading.On(title), "A guest's games are not recorded."}
	case s.Played == 0:
		return look.Text{look.Heading.On(title), "None yet."}
	case s.Won > 0:
		fastest = game.Minutes(s.Fastest)
	}
	return look.Facts{Title: title, Rows: [][2]string{
		{"Played", game.Thousands(s.Played)},
		{"Won", fmt.Sprintf("%s (%d%%)", game.Thousands(s.Won), 100*s.Won/s.Played)},
		{"Streak", fmt.Sprintf("%d, best %d", s.Streak, s.BestStreak)},
		{"Best score", b.board().Mode.Points(s.BestScore)},
		{"Fastest win", fastest},
	}}
}
