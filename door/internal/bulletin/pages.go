// Package bulletin keeps the boards as .ans, .asc and .html files for a BBS to show.
package bulletin

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	"soldoor/door/internal/look"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
)

const (
	// lines is the most that a bulletin shows of any list.
	lines = 10
	// bodyRows lie between the banner and the footer, with a gap under the banner.
	bodyRows = 14
	// frameRows are above and below the rows of a list.
	frameRows = 2
)

// hostCodes start a code in the files that some host displays: @NAME@ and @X0F,
// |07, %UN, ^1, ~AB, `1, {name} and \1. Others use control codes.
const hostCodes = "@|%^~`{}\\"

// An edition is all that the bulletins show at one moment.
type edition struct {
	name         string // the sysop's name for the game
	now          time.Time
	boards       []game.Leaders
	events       event.Lists
	league       league.Tables
	news         []game.News
	dailyWinners string
	art          *ansi.Canvas // the sysop's banner; may be nil
}

// readBoards returns an edition with only the boards, which are quick to read however large the BBS.
func readBoards(games *play.Service, log *slog.Logger) (e edition, err error) {
	e = edition{name: games.Config().Name, now: games.Now(), art: art.Bulletin.Load(games.Config(), log)}
	e.boards, err = games.AllLeaders(lines)
	return e, err
}

func readEdition(games *play.Service, events *event.Service, latest *news.Service, leagues *league.Service, log *slog.Logger) (e edition, err error) {
	// These take longest, so the boards come after them and are fresh.
	lists, err := events.Lists()
	if err != nil {
		return e, err
	}
	if e, err = readBoards(games, log); err != nil {
		return e, err
	}
	e.events = lists
	if e.league, err = leagues.Tables(games.Today()); err != nil {
		return e, err
	}
	if e.news, err = latest.Latest(bodyRows); err != nil {
		return e, err
	}
	e.dailyWinners, err = latest.DailyWinners()
	return e, err
}

// A file is a bulletin's name in its folder, and its content.
type file struct{ name, content string }

var extensions = []string{".ans", ".asc"}

const scoresPage = "scores.html"

// A page is a bulletin, to be written with each extension.
type page struct {
	name   string
	title  look.Title
	blocks look.Stack
}

// files returns every bulletin. They hold the date but not the time, so that
// they change only when there is news.
func (e edition) files() []file { return e.draw(append(e.ownPages(), e.leaguePages()...)) }

func fileNames(page string) (names []string) {
	for _, extension := range extensions {
		names = append(names, page+extension)
	}
	return names
}

// ownFileNames returns those of an installation that is in no league.
func ownFileNames() []string {
	pages := []string{"summary", "champions", "statistics", "news", "tournament", "races"}
	for _, board := range game.Boards(game.Modes) {
		pages = append(pages, board.ID())
	}
	names := []string{scoresPage}
	for _, page := range pages {
		names = append(names, fileNames(page)...)
	}
	return names
}

func (e edition) draw(pages []page) (files []file) {
	var cells ansi.Canvas
	for _, p := range pages {
		for _, extension := range extensions {
			colored := extension == ".ans"
			if p.title.Art = nil; colored {
				p.title.Art = e.art
			}
			look.DrawBulletin(&cells, colored, look.Page{Banner: p.title, Blocks: p.blocks}, e.name, e.now.Format("2 January 2006"))
			disarm(&cells)
			files = append(files, file{p.name + extension, string(cells.AppendLines(nil, ansi.CP437, colored))})
		}
	}
	return files
}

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
func (e edition) boardPages() (pages []page) {
	add := func(name string, title look.Title, blocks look.Stack) {
		pages = append(pages, page{name, title, blocks})
	}
	add("summary", look.Title{Word: "Solitaire", Caption: "The leaders for " + game.DayOf(e.now).Month().Name()}, e.grid(mostPressing))
	add("champions", look.Title{Word: "Champions", Caption: "First on the board as each month ended"}, e.grid(champions))
	add("statistics", look.Title{Word: "Stats", Caption: "The all-time leaders' games, hinted ones too"}, e.statistics())
	for _, b := range e.boards {
		mode := b.Board.Mode
		add(b.Board.ID(), look.Title{Word: mode.Name, Caption: b.Board.Name() + ", ranked by " + mode.BoardRule.By}, boardPage(b))
	}
	return pages
}

// disarm replaces whatever a host would take for a code. It looks at the encoded
// byte, since encoding can turn a harmless rune into one.
func disarm(cells *ansi.Canvas) {
	cols, rows := cells.Size()
	var encoded [1]byte
	for i := range cols * rows {
		cell := cells.At(i%cols, i/cols)
		if b := ansi.CP437.Append(encoded[:0], cell.Rune)[0]; b < ' ' || strings.IndexByte(hostCodes, b) >= 0 {
			cells.Put(i%cols, i/cols, '_', cell.Style)
		}
	}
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
