package bulletin

import (
	"bytes"
	_ "embed" // for the template
	"html/template"
	"slices"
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
	Lists            []game.Ranking
}

// newSection leaves out the lists that are empty.
func newSection(id, title, about string, lists ...game.Ranking) section {
	return section{id, title, about, slices.DeleteFunc(lists, func(l game.Ranking) bool { return len(l.Rows) == 0 })}
}

// html returns the web page of the scores, which has no script and needs no other
// file. A playable one links to the game.
func (e edition) html(playable bool) ([]byte, error) {
	var sections []section
	for _, b := range e.boards {
		sections = append(sections, newSection(b.Board.ID(), b.Board.Name(), "Ranked by "+b.Board.Mode.BoardRule.By, b.All()...))
	}
	events := newSection("events", "Tournaments and races", "", slices.Concat(e.events.Open, []game.Ranking{e.events.Winners, e.events.Ratings})...)
	for i, list := range events.Lists {
		events.Lists[i] = list.Top(lines)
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
	}{e.name, e.now, playable, e.news, append(e.leagueSections(), sections...)})
	return page.Bytes(), err
}
