package bulletin

import (
	"bytes"
	_ "embed" // for the template
	"html/template"
	"sync"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
)

//go:embed scores.html
var scoresSource string

// scoresTemplate waits until it is needed, since a door must start quickly.
var scoresTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("scores").Parse(scoresSource))
})

// A Sheet is the web page of the scores. It has no script and needs no other file.
type Sheet struct {
	Name     string
	Now      time.Time
	Playable bool // it is served beside the game, and links to it
	Boards   []play.Summary
	Events   []game.List // tournaments and ratings
	News     []game.News
}

func (e edition) sheet() Sheet {
	return Sheet{Name: e.name, Now: e.now, Boards: e.boards, News: e.news}
}

// A section is some lists under a heading.
type section struct {
	ID, Title, About string
	Lists            []game.List
}

// HTML returns the page.
func (s Sheet) HTML() ([]byte, error) {
	var sections []section
	for _, b := range s.Boards {
		next := section{ID: b.Board.ID(), Title: b.Board.Name(), About: "Ranked by " + b.Board.Mode.Ranking.By}
		for _, list := range append(b.Lists(), game.CareerList(b.Board, b.Careers)) {
			if len(list.Rows) > 0 {
				next.Lists = append(next.Lists, list)
			}
		}
		sections = append(sections, next)
	}
	if len(s.Events) > 0 {
		sections = append(sections, section{ID: "events", Title: "Tournaments and races", Lists: s.Events})
	}
	var page bytes.Buffer
	err := scoresTemplate().Execute(&page, struct {
		Sheet
		Sections []section
	}{s, sections})
	return page.Bytes(), err
}
