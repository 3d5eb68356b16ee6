package bulletin

import (
	"slices"

	"soldoor/door/internal/game"
	web "soldoor/door/internal/page"
	"soldoor/door/internal/view"
)

// ServedPage returns the web page of the scores as it is served beside the game.
func (k *Keeper) ServedPage() ([]byte, error) {
	e, err := k.read()
	if err != nil {
		return nil, err
	}
	return e.html("./"), nil
}

// html returns the web page of the scores, with a link to the game unless its address is empty.
func (e edition) html(gameAddress string) []byte {
	sections := slices.Concat(e.leagueSections(), e.boardSections(), e.eventSections())
	if len(e.news) > 0 {
		sections = append(sections, web.Section{ID: "news", Title: "News", Body: e.newsPage()})
	}
	return web.Document{Name: e.name, Theme: e.theme, Date: e.now, Game: gameAddress, Sections: sections}.HTML()
}

func isEmpty(r game.Ranking) bool { return len(r.Rows) == 0 }

// withRows leaves out the rankings that are empty.
func withRows(rankings ...game.Ranking) view.Block {
	var abreast view.Beside
	for _, ranking := range slices.DeleteFunc(rankings, isEmpty) {
		abreast = append(abreast, view.Ranking{Ranking: ranking})
	}
	if len(abreast) == 0 {
		return view.Aside("Nobody yet.")
	}
	return abreast
}

func (e edition) boardSections() (sections []web.Section) {
	for _, leaders := range e.boards {
		sections = append(sections, web.Section{
			ID:    leaders.Board.ID(),
			Title: leaders.Board.Name(),
			About: "Ranked by " + leaders.Board.Mode.BoardRule.By,
			Body:  withRows(leaders.All()...),
		})
	}
	return sections
}

// eventSections returns one, or none if nobody has played an event.
func (e edition) eventSections() []web.Section {
	rankings := slices.Concat(e.events.Open, []game.Ranking{e.events.Winners, e.events.Ratings})
	if rankings = slices.DeleteFunc(rankings, isEmpty); len(rankings) == 0 {
		return nil
	}
	for i, ranking := range rankings {
		rankings[i] = ranking.Top(lines)
	}
	return []web.Section{{ID: "events", Title: "Tournaments and races", Body: withRows(rankings...)}}
}
