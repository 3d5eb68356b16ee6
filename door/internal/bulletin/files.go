package bulletin

import (
	"soldoor/ansi"
	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
)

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
	date := e.now.Format("2 January 2006")
	for _, p := range pages {
		for _, extension := range extensions {
			colored := extension == ".ans"
			banner := p.title
			if colored {
				banner.Art = e.art
			}
			look.DrawBulletin(&cells, colored, look.Page{Banner: banner, Blocks: p.blocks}, e.name, date)
			disarm(&cells)
			content := cells.AppendLines(nil, ansi.CP437, colored)
			files = append(files, file{name: p.name + extension, content: string(content)})
		}
	}
	return files
}
