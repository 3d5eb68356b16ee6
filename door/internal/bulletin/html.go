package bulletin

import (
	"bytes"
	_ "embed" // for the template
	"html/template"
	"sync"
	"time"

	"soldoor/door/internal/game"
)

//go:embed scores.html
var scoresSource string

// scoresTemplate waits until it is needed, since a door must start quickly.
var scoresTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("scores").Parse(scoresSource))
})

// ServedPage returns the web page of the scores as it is served beside the game.
func (k *Keeper) ServedPage() ([]byte, error) {
	e, err := k.read()
	if err != nil {
		return nil, err
	}
	return e.html(true)
}

// A section is some lists under a heading.
type section struct {
	ID, Title, About string
	Lists            []game.List
}

// html returns the web page of the scores, which has no script and needs no other
// file. A playable one links to the game.
func (e edition) html(playable bool) ([]byte, error) {
	var sections []section
	for _, b := range e.boards {
		next := section{ID: b.Board.ID(), Title: b.Board.Name(), About: "Ranked by " + b.Board.Mode.Ranking.By}
		for _, list := range append(b.Lists(), game.CareerList(b.Board, b.Careers)) {
			if len(list.Rows) > 0 {
				next.Lists = append(next.Lists, list)
			}
		}
		sections = append(sections, next)
	}
	events := section{ID: "events", Title: "Tournaments and races"}
	for _, list := range append(e.events.Open, e.events.Winners, e.events.Ratings) {
		if len(list.Rows) > 0 {
			events.Lists = append(events.Lists, list.Top(lines))
		}
	}
	if len(events.Lists) > 0 {
		sections = append(sections, events)
	}
	var page bytes.Buffer
	err := scoresTemplate().Execute(&page, struct {
		Name     string
		Now      time.Time
		Playable bool
		News     []game.News
		Sections []section
	}{e.name, e.now, playable, e.news, sections})
	return page.Bytes(), err
}
