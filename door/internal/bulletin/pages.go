package bulletin

import (
	"cmp"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/view"
)

const (
	// lines is the most that a bulletin shows of any list.
	lines    = 10
	bodyRows = look.BulletinBodyRows
	// frameRows are above and below the rows of a list.
	frameRows = 2
)

func (e edition) ownPages() []page {
	return append(e.boardPages(), page{
		name:   "news",
		title:  view.Masthead{Word: "News", Caption: cmp.Or(e.dailyWinners, "What has happened lately")},
		blocks: e.newsPage(),
	}, page{
		name:   "tournament",
		title:  view.Masthead{Word: "Tourney", Caption: "The tournament's standings, and past winners"},
		blocks: e.tournamentPage(),
	}, page{
		name:   "races",
		title:  view.Masthead{Word: "Races", Caption: "Ratings, with a ? while they are provisional"},
		blocks: view.Stack{view.Ranking{Ranking: e.events.Ratings, Room: lines}},
	})
}

// boardPages returns the pages that need nothing but the boards.
func (e edition) boardPages() []page {
	pages := []page{{
		name:   "summary",
		title:  view.Masthead{Word: "Solitaire", Caption: "The leaders for " + game.DayOf(e.now).Month().Name()},
		blocks: e.grid(mostPressing),
	}, {
		name:   "champions",
		title:  view.Masthead{Word: "Champions", Caption: "First on the board as each month ended"},
		blocks: e.grid(champions),
	}, {
		name:   "statistics",
		title:  view.Masthead{Word: "Stats", Caption: "The all-time leaders' games, but for any with too many hints"},
		blocks: e.statistics(),
	}}
	for _, leaders := range e.boards {
		board := leaders.Board
		caption := board.Name() + ", ranked by " + board.Mode.BoardRule.By
		pages = append(pages, page{
			name:   board.ID(),
			title:  view.Masthead{Word: board.Mode.Name, Caption: caption},
			blocks: boardPage(leaders),
		})
	}
	return pages
}

func mostPressing(l game.Leaders) game.Ranking {
	ranking := l.Current()[0]
	ranking.Title = l.Board.Name()
	if l.Board.Mode.Daily {
		ranking.Title += ", today"
	}
	return ranking
}

func champions(l game.Leaders) game.Ranking {
	ranking := l.Champions
	ranking.Title = l.Board.Name()
	ranking.Columns = ranking.Columns[:1] // the months need the second figure's room
	return ranking
}

// grid has a ranking for each board, two abreast, with a mode's two draws side by side.
func (e edition) grid(rankingOf func(game.Leaders) game.Ranking) (page view.Stack) {
	draws := func(l game.Leaders) int { return len(l.Board.Mode.Draws) }
	boards := slices.Clone(e.boards)
	slices.SortStableFunc(boards, func(a, b game.Leaders) int { return draws(b) - draws(a) })
	pairs := slices.Collect(slices.Chunk(boards, 2))
	// The modes with one draw, Classic among them, come first.
	slices.SortStableFunc(pairs, func(a, b []game.Leaders) int { return draws(a[0]) - draws(b[0]) })
	for _, pair := range pairs {
		var row view.Beside
		for _, leaders := range pair {
			row = append(row, view.Ranking{Ranking: rankingOf(leaders), Room: max(1, rowsEach(len(pairs)))})
		}
		page = append(page, row)
	}
	return page
}

// rowsEach returns how many rows fit in each of some framed lists, one above another.
func rowsEach(lists int) int { return (bodyRows+1)/lists - frameRows }

func (e edition) tournamentPage() view.Stack {
	standings := game.Ranking{Title: "No standings yet"}
	if len(e.events.Open) > 0 {
		standings = e.events.Open[0]
	}
	return view.Stack{view.Beside{
		view.Ranking{Ranking: standings, Room: lines},
		view.Ranking{Ranking: e.events.Winners, Room: lines},
	}}
}

// statistics has a few of each board's careers, the first with the board's name.
func (e edition) statistics() view.Stack {
	const boardNameWidth = 17
	all := game.Careers()
	each := max(1, (bodyRows-1)/len(e.boards))
	for _, leaders := range e.boards {
		for i, row := range leaders.Careers.Top(each).Rows {
			if i == 0 {
				row.Label = leaders.Board.Name()
			}
			all.Rows = append(all.Rows, row)
		}
	}
	return view.Stack{view.Ranking{Ranking: all, LabelWidth: boardNameWidth}}
}

func boardPage(l game.Leaders) view.Stack {
	current := l.Current()
	first, rest := current[0], current[1:]
	var beside view.Stack
	for _, ranking := range rest {
		beside = append(beside, view.Ranking{Ranking: ranking, Room: (lines+frameRows)/len(rest) - frameRows})
	}
	page := view.Stack{view.Beside{view.Ranking{Ranking: first, Room: lines}, beside}}
	if len(l.Champions.Rows) > 0 {
		page = append(page, latestChampion(l.Champions.Rows))
	}
	return page
}

func latestChampion(champions []game.Row) view.Text {
	latest := champions[0]
	text := view.Plain(" Champion of " + latest.Period.Name() + ": ")
	text = text.Add(view.Name(latest.Name, latest.Player).In(view.HighlightTone))
	if len(champions) > 1 && champions[1].Period == latest.Period {
		text = text.In(view.HighlightTone, ", shared")
	}
	return text.Plain(" (" + latest.Figures[game.Points].Phrase() + ")")
}
