package ui

import (
	"fmt"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
)

const boardNameWidth = 10

type menuScreen struct {
	chooser
	visit   *visit
	leaders game.Ranking
	news    headlines
	league  string
}

func toMenu(v *visit) step {
	v.inPlay = nil
	if err := v.Events.CatchUp(); err != nil {
		v.Log.Error("events not brought up to date", "cause", err)
	}
	m := &menuScreen{visit: v, news: readHeadlines(v), league: v.leagueName()}
	var err error
	if m.leaders, err = v.Games.MonthsLeaders(); err != nil {
		return step{to: m, err: err}
	}
	return step{to: m, err: v.player.Refresh()}
}

func (m *menuScreen) choices() (choices []choice) {
	v := m.visit
	add := func(key rune, name, state, about string, choose func() step) {
		choices = append(choices, choice{look.Item{Key: key, Name: look.Strong.On(name), State: state}, about, choose})
	}
	back := func() step { return toMenu(v) }
	for _, mode := range v.Games.Modes() {
		add(mode.Key, mode.Name, m.state(mode), mode.About, func() step { return open(v, mode) })
	}
	add('T', "Tournament", "", "A few deals, the same for all, with one attempt at each.", func() step { return toTournament(v, "") })
	if v.Games.Config().Race.Enabled {
		add('R', "Races", "", "One deal against a rival, live or recorded, in 8 minutes.", func() step { return toRaces(v) })
	}
	if m.league != "" {
		add('L', "League", "", m.league+": your BBS against the others.", func() step { return toLeague(v, game.LeagueDaily) })
	}
	if len(v.modes(canPractise)) > 0 {
		add('P', "Practice a deal by number", "", "Any deal, for no score and at no cost.", func() step { return toPractice(v) })
	}
	add('N', "News and who is on", m.news.count(), "All that has happened lately, and who is playing now.", func() step { return toNews(v) })
	add('B', "Boards and statistics", "", "The month's best, the champions, and your own games.", func() step { return toBoards(v, v.Games.Boards()[0]) })
	add('O', "Options", "", "The draw, the colours, the side of the stock, and more.", func() step { return toOptions(v, back) })
	add('?', "Help", "", "The keys, the rules and the scores.", func() step { return toHelp(v, back) })
	add('Q', "Quit", "", "", v.quit)
	return choices
}

// state says what choosing a game would bring.
func (m *menuScreen) state(mode *game.Mode) string {
	p := m.visit.player
	board := mode.Board(p.Options().DrawThree)
	left, limited := p.GamesLeft(mode)
	switch saved := p.HasSaved(mode); {
	case saved && limited:
		return look.Good.On("Resume") + fmt.Sprintf(", Games left %d", left)
	case saved:
		return look.Good.On("Resume")
	case limited && left == 0:
		return look.Alarm.On("No games left")
	case limited:
		return fmt.Sprintf("Games left %d", left)
	case mode.Daily && p.IsGuest():
		return "Needs an account"
	case mode.Daily && p.Daily().Finished.Covers(m.visit.Games.Today()):
		return "Done: see the recap"
	case mode.Daily:
		return look.Good.On("Not yet won today")
	case mode.OffersBalance && p.Options().Cumulative:
		return fmt.Sprintf("Draw %d, %s", board.Draw, mode.Points(p.Balance(board)))
	case len(mode.Draws) > 1:
		return fmt.Sprintf("Draw %d", board.Draw)
	}
	return ""
}

func (m *menuScreen) key(key rune) step {
	switch key {
	case 'H':
		key = '?'
	case '*':
		return m.visit.switchSuits()
	}
	return m.chooser.key(m.choices(), key)
}

func (m *menuScreen) frame() *look.Frame {
	v, p := m.visit, m.visit.player
	modes := v.Games.Modes()
	menu, about := m.menu(m.choices())
	menu.Items = slices.Insert(menu.Items, len(modes), look.Item{})
	own := look.Text{fmt.Sprintf("Hints in hand %d, free games %d", p.Hints(), p.FreeGames())}
	if p.IsGuest() {
		own[0] = look.Aside.On("A guest's games are not saved.")
	} else if v.Games.Config().Daily.Enabled {
		own = append(own, fmt.Sprintf("Daily progress %d/%d", p.Daily().Progress, game.FullProgress))
	}
	if m.news.dailyWinners != "" {
		own = append(own, m.news.dailyWinners)
	}
	f := &look.Frame{
		Title: v.Games.Config().Name, Readings: []look.Reading{{Name: "Player", Value: v.style().Name(p.Name, p.ID)}},
		Keys: menuKeys("choose", look.Letter('?', "help"), look.Letter('Q', "quit")),
	}
	if left, limited := p.GamesLeft(modes[0]); limited && left == 0 {
		f.Standing = v.noGamesLeft()
	}
	front := v.style().Front(f, menu, m.news.notes(v), look.List{Ranking: m.leaders, Me: p.ID, LabelWidth: boardNameWidth}, own)
	f.Body = look.Page{Banner: v.title(), Blocks: look.Stack{front, about}}
	return f
}
