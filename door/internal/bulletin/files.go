package bulletin

import (
	"soldoor/ansi"
	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/view"
)

// A file is a bulletin's name in its folder, and its content.
type file struct{ name, content string }

var extensions = []string{".ans", ".asc"}

const scoresPage = "scores.html"

// A page is a bulletin, to be written with each extension.
type page struct {
	name   string
	title  view.Masthead
	blocks view.Stack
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
	date := e.now.Format("2 January 2006")
	for _, p := range pages {
		p.title.Art = view.BulletinArt
		for _, extension := range extensions {
			colored := extension == ".ans"
			look.Bulletin{
				Page:     view.Page{Banner: p.title, Blocks: p.blocks},
				Left:     e.name,
				Right:    date,
				Colored:  colored,
				Pictures: func(art.Piece) *ansi.Canvas { return e.art },
			}.Draw(&cells)
			disarm(&cells)
			content := cells.AppendLines(nil, ansi.CP437, colored)
			files = append(files, file{name: p.name + extension, content: string(content)})
		}
	}
	return files
}
