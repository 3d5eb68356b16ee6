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

// A webPage is what the template shows.
type webPage struct {
	Name     string
	Now      time.Time
	Playable bool // it links to the game
	News     []game.News
	Sections []section
}

// A section is some rankings under a heading.
type section struct {
	ID, Title, About string
	Rankings         []game.Ranking
}

// withRows leaves out the rankings that are empty.
func withRows(rankings ...game.Ranking) []game.Ranking {
	return slices.DeleteFunc(rankings, func(r game.Ranking) bool { return len(r.Rows) == 0 })
}

// html returns the web page of the scores, which has no script and needs no other file.
func (e edition) html(playable bool) ([]byte, error) {
	var page bytes.Buffer
	err := scoresTemplate().Execute(&page, webPage{
		Name:     e.name,
		Now:      e.now,
		Playable: playable,
		News:     e.news,
		Sections: slices.Concat(e.leagueSections(), e.boardSections(), e.eventSections()),
	})
	return page.Bytes(), err
}

func (e edition) boardSections() (sections []section) {
	for _, leaders := range e.boards {
		sections = append(sections, section{
			ID:       leaders.Board.ID(),
			Title:    leaders.Board.Name(),
			About:    "Ranked by " + leaders.Board.Mode.BoardRule.By,
			Rankings: withRows(leaders.All()...),
		})
	}
	return sections
}

// eventSections returns one, or none if nobody has played an event.
func (e edition) eventSections() []section {
	rankings := withRows(slices.Concat(e.events.Open, []game.Ranking{e.events.Winners, e.events.Ratings})...)
	if len(rankings) == 0 {
		return nil
	}
	for i, ranking := range rankings {
		rankings[i] = ranking.Top(lines)
	}
	return []section{{ID: "events", Title: "Tournaments and races", Rankings: rankings}}
}
