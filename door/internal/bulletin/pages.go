package bulletin

import (
	"cmp"
	"fmt"
	"slices"

	"soldoor/ansi"
	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
)

const (
	// lines is the most that a bulletin shows of any list.
	lines = 10
	// bodyRows lie between the banner and the footer, with a gap under the banner.
	bodyRows = 14
	// frameRows are above and below the rows of a list.
	frameRows = 2
)

func (e edition) ownPages() []page {
	return append(e.boardPages(), page{
		name:   "news",
		title:  look.Title{Word: "News", Caption: cmp.Or(e.dailyWinners, "What has happened lately")},
		blocks: e.newsPage(),
	}, page{
		name:   "tournament",
		title:  look.Title{Word: "Tourney", Caption: "The tournament's standings, and past winners"},
		blocks: e.tournamentPage(),
	}, page{
		name:   "races",
		title:  look.Title{Word: "Races", Caption: "Ratings, with a ? while they are provisional"},
		blocks: look.Stack{look.List{Ranking: e.events.Ratings, Height: lines}},
	})
}

// boardPages returns the pages that need nothing but the boards.
func (e edition) boardPages() []page {
	pages := []page{{
		name:   "summary",
		title:  look.Title{Word: "Solitaire", Caption: "The leaders for " + game.DayOf(e.now).Month().Name()},
		blocks: e.grid(mostPressing),
	}, {
		name:   "champions",
		title:  look.Title{Word: "Champions", Caption: "First on the board as each month ended"},
		blocks: e.grid(champions),
	}, {
		name:   "statistics",
		title:  look.Title{Word: "Stats", Caption: "The all-time leaders' games, hinted ones too"},
		blocks: e.statistics(),
	}}
	for _, leaders := range e.boards {
		board := leaders.Board
		pages = append(pages, page{
			name:   board.ID(),
			title:  look.Title{Word: board.Mode.Name, Caption: board.Name() + ", ranked by " + board.Mode.BoardRule.By},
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
func (e edition) grid(rankingOf func(game.Leaders) game.Ranking) (page look.Stack) {
	draws := func(l game.Leaders) int { return len(l.Board.Mode.Draws) }
	boards := slices.Clone(e.boards)
	slices.SortStableFunc(boards, func(a, b game.Leaders) int { return draws(b) - draws(a) })
	pairs := slices.Collect(slices.Chunk(boards, 2))
	// The modes with one draw, Classic among them, come first.
	slices.SortStableFunc(pairs, func(a, b []game.Leaders) int { return draws(a[0]) - draws(b[0]) })
	for _, pair := range pairs {
		var row look.Abreast
		for _, leaders := range pair {
			row = append(row, look.List{Ranking: rankingOf(leaders), Height: max(1, rowsEach(len(pairs)))})
		}
		page = append(page, row)
	}
	return page
}

// rowsEach returns how many rows fit in each of some framed lists, one above another.
func rowsEach(lists int) int { return (bodyRows+1)/lists - frameRows }

func (e edition) tournamentPage() look.Stack {
	standings := game.Ranking{Title: "No standings yet"}
	if len(e.events.Open) > 0 {
		standings = e.events.Open[0]
	}
	return look.Stack{look.Abreast{
		look.List{Ranking: standings, Height: lines},
		look.List{Ranking: e.events.Winners, Height: lines},
	}}
}

// statistics has a few of each board's careers, the first with the board's name.
func (e edition) statistics() look.Stack {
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
	return look.Stack{look.List{Ranking: all, LabelWidth: boardNameWidth}}
}

func boardPage(l game.Leaders) look.Stack {
	current := l.Current()
	first, rest := current[0], current[1:]
	var beside look.Stack
	for _, ranking := range rest {
		beside = append(beside, look.List{Ranking: ranking, Height: (lines+frameRows)/len(rest) - frameRows})
	}
	page := look.Stack{look.Abreast{look.List{Ranking: first, Height: lines}, beside}}
	if len(l.Champions.Rows) > 0 {
		page = append(page, latestChampion(l.Champions.Rows))
	}
	return page
}

func latestChampion(champions []game.Row) look.Text {
	latest := champions[0]
	name := look.Style{Charset: ansi.CP437}.Name(latest.Name, latest.Player)
	if len(champions) > 1 && champions[1].Period == latest.Period {
		name += ", shared"
	}
	points := latest.Figures[game.Points].Phrase()
	return look.Text{fmt.Sprintf(" Champion of %s: %s (%s)", latest.Period.Name(), look.Keycap.On(name), points)}
}
