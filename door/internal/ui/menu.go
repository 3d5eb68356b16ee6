package ui

import (
	"fmt"
	"slices"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

type menu struct {
	*UI
	leaders  []play.Leader
	selected int
}

type menuItem struct {
	key         key
	name, state string
	about       string
	choose      func()
}

func (u *UI) toMenu() {
	u.table = nil
	m := &menu{UI: u}
	u.show(m)
	if u.ok(u.player.Refresh()) {
		var err error
		m.leaders, err = u.Games.Leaders()
		u.ok(err)
	}
}

func kindKey(kind store.Kind) key { return key(play.KindName(kind)[0]) }

var aboutKind = map[store.Kind]string{
	store.Classic:   "The 1994 door: draw three, no undo, and 16,200 points for a win.",
	store.Standard:  "Today's Klondike: hints, undo, and a bonus for speed.",
	store.Vegas:     "Each deal costs $52, and each card that goes up pays $5.",
	store.Challenge: "One deal a day for everyone, and it can always be won.",
}

func (m *menu) items() []menuItem {
	var items []menuItem
	for _, kind := range m.Games.Kinds() {
		items = append(items, menuItem{kindKey(kind), play.KindName(kind), m.state(kind), aboutKind[kind], func() { m.open(kind) }})
	}
	if len(m.practiceKinds()) > 0 {
		items = append(items, menuItem{'P', "Practice a deal by number", "", "Any deal, for no score and at no cost.", m.toPractice})
	}
	return append(items,
		menuItem{'B', "Boards and statistics", "", "The month's best, the champions, and your own games.", func() { m.toBoards(m.Games.Boards()[0]) }},
		menuItem{'O', "Options", "", "The draw, the colours, the side of the stock, and more.", func() { m.toOptions(m.toMenu) }},
		menuItem{'?', "Help", "", "The keys, the rules and the scores.", func() { m.toHelp(m.toMenu) }},
		menuItem{'Q', "Quit", "", "", m.quit},
	)
}

// state says what choosing a game would bring.
func (m *menu) state(kind store.Kind) string {
	p := m.player
	left, limited := p.GamesLeft(kind)
	switch saved := p.HasSaved(kind); {
	case saved && limited:
		return good.on("Resume") + fmt.Sprintf(", Games left %d", left)
	case saved:
		return good.on("Resume")
	case limited && left == 0:
		return alarm.on("No games left")
	case limited:
		return fmt.Sprintf("Games left %d", left)
	case kind == store.Challenge && p.IsGuest():
		return "Needs an account"
	case kind == store.Challenge && p.Daily().Finished.Covers(m.Games.Today()):
		return "Done: see the recap"
	case kind == store.Challenge:
		return good.on("Not yet won today")
	case kind == store.Vegas && p.Options().Cumulative:
		return fmt.Sprintf("Draw %d, %s", p.Options().Draw(), play.Points(kind, p.Balance(p.Options().Draw())))
	case kind == store.Classic:
		return ""
	}
	return fmt.Sprintf("Draw %d", p.Options().Draw())
}

func (m *menu) key(k key) {
	items := m.items()
	switch k {
	case enter, '5':
		k = items[m.selected].key
	case 'H':
		k = '?'
	case '*':
		m.switchSuits()
	case '2', '8':
		m.selected = step(m.selected, len(items), k, '8', '2')
		m.announce(items[m.selected].name)
	}
	if i := slices.IndexFunc(items, func(item menuItem) bool { return item.key == k }); i >= 0 {
		m.selected = i
		items[i].choose()
	}
}

func (m *menu) view() view {
	const top = titleRows + 2
	items := m.items()
	list := panel{point: point{leftPanel, top}, selected: items[m.selected].key}
	games := len(m.Games.Kinds())
	for i, item := range items {
		if i == games {
			list.add(noKey, "")
		}
		list.add(item.key, spread(strong.on(item.name), item.state, panelWidth-3))
	}
	p := page{
		title: m.Games.Config.Name, readings: []reading{{"Player", m.player.Name}}, titleArt: true,
		panels:  []panel{list, textAt(rightPanel+1, top, m.sidebar()...)},
		legends: []legend{{cap: "8 2", does: "move"}, {cap: "Enter", does: "choose", key: enter}, letter('?', "help"), letter('Q', "quit")},
		picture: func(c *canvas) { c.write(leftPanel, top+11, aside.on(items[m.selected].about), c.paper) },
	}
	if left, limited := m.player.GamesLeft(store.Classic); limited && left == 0 && items[0].key == 'C' {
		p.message = m.noGamesLeft()
	}
	return p
}

func (m *menu) sidebar() []string {
	const cells = panelWidth - 1
	lines := []string{heading.on("Leaders, " + play.MonthName(m.Games.Today().Month()))}
	for _, l := range m.leaders {
		points := play.Points(l.Board.Kind(), l.Points)
		if l.Board.Kind() == store.Challenge {
			points = play.Plural(l.Points, "day", "days")
		}
		name := fit(l.Name, cells-12-len(points))
		lines = append(lines, aside.on(fit(shortBoardName(l.Board), 11))+name+" "+strong.on(points))
	}
	if len(m.leaders) == 0 {
		lines = append(lines, "Nobody yet. Be the first.")
	}
	if m.player.IsGuest() {
		return append(lines, "", aside.on("A guest's games are not saved."))
	}
	lines = append(lines, "", fmt.Sprintf("Hints in hand %d, free games %d", m.player.Hints(), m.player.FreeGames()))
	if m.Games.Config.Daily.Enabled {
		lines = append(lines, fmt.Sprintf("Daily progress %d/%d", m.player.Daily().Progress, play.FullProgress))
	}
	return lines
}
