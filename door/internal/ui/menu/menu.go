// Package menu is the first screen after the sign-in, from which all others are reached.
package menu

import (
	"errors"
	"fmt"

	"soldoor/door/internal/game"
	"soldoor/door/internal/news"
	"soldoor/door/internal/race"
	"soldoor/door/internal/ui/boards"
	"soldoor/door/internal/ui/events"
	"soldoor/door/internal/ui/newspage"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/signin"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
)

const boardNameWidth = 10

type menuScreen struct {
	visit        *screen.Visit
	selection    screen.Selection
	leaders      game.Ranking
	unread       []game.News
	dailyWinners string
	league       string
	waiting      []race.Seen
	notSysop     error
	sysopsState  view.Text
}

// Open goes to the menu.
func Open(v *screen.Visit) screen.Step {
	v.InPlay = nil
	m := &menuScreen{visit: v, league: v.LeagueName(), notSysop: v.CheckSysop()}
	if m.notSysop == nil && v.Presence.Closed() != "" {
		m.sysopsState = view.Alarm("The game is closed")
	}
	v.LogFault(m.readNews()) // the games can do without
	v.LogFault(m.Refresh())
	var err error
	if m.leaders, err = v.Games.MonthsLeaders(); err != nil {
		return screen.Go(m).With(err)
	}
	return screen.Go(m).With(v.Player.Refresh())
}

// Refresh implements [screen.Notified].
func (m *menuScreen) Refresh() (err error) {
	if v := m.visit; !v.Player.IsGuest() {
		m.waiting, err = v.Events.Waiting(v.Player)
	}
	return err
}

// racesState says what waits for the player there.
func (m *menuScreen) racesState() view.Text {
	if len(m.waiting) == 0 {
		return nil
	}
	switch m.waiting[0].Phase() {
	case race.Playing:
		return view.Alarm("Your race is running")
	case race.Invited:
		return view.Good("You are challenged")
	}
	return view.Good("Your half is to play")
}

func (m *menuScreen) readNews() (err error) {
	if m.unread, err = m.visit.Reader.Unread(); err != nil {
		return err
	}
	m.dailyWinners, err = m.visit.News.DailyWinners()
	return err
}

func (m *menuScreen) choices() (choices []screen.Choice) {
	for _, mode := range m.visit.Settings.Modes() {
		open := func(v *screen.Visit) screen.Step { return table.Open(v, mode) }
		choices = append(choices, m.choice(mode.Key, mode.Name, mode.About, open).Showing(m.state(mode)))
	}
	others := append(m.otherPlay(), m.services()...)
	others[0].StartsGroup = true
	return append(choices, others...)
}

func (m *menuScreen) choice(key rune, name, help string, open func(*screen.Visit) screen.Step) screen.Choice {
	return screen.NewChoice(key, view.Strong(name), help, func() screen.Step { return open(m.visit) })
}

func (m *menuScreen) otherPlay() []screen.Choice {
	choices := []screen.Choice{
		m.choice('T', "Tournament", "A few deals, the same for all, with one attempt at each.", events.OpenTournament),
	}
	if m.visit.Config().Race.Enabled {
		const help = "One deal against a rival, live or recorded, in 8 minutes."
		choices = append(choices, m.choice('R', "Races", help, events.OpenRaces).Showing(m.racesState()))
	}
	if !m.visit.Player.IsGuest() {
		const help = "Your Dailies, races and tournament deals, with their replays."
		choices = append(choices, m.choice('Y', "Your games", help, events.OpenGames))
	}
	if m.league != "" {
		open := func(v *screen.Visit) screen.Step { return boards.OpenLeague(v, game.LeagueDaily) }
		choices = append(choices, m.choice('L', "League", m.league+": your BBS against the others.", open))
	}
	if len(m.visit.ModesThat(canPractise)) > 0 {
		const help = "Any deal, for no score and at no cost."
		choices = append(choices, m.choice('P', "Practice a deal by number", help, askDealNumber))
	}
	return choices
}

func (m *menuScreen) services() []screen.Choice {
	openBoards := func(v *screen.Visit) screen.Step { return boards.Open(v, v.Settings.Boards()[0]) }
	openOptions := func(v *screen.Visit) screen.Step { return v.Routes.Options(v, v.ToMenu) }
	openHelp := func(v *screen.Visit) screen.Step { return v.Routes.Help(v, v.ToMenu) }

	help := m.choice('?', "Help", "The keys, the rules and the scores.", openHelp)
	help.Command = help.Command.Labelled("help").ListedIf(true)
	help.Command.Keys += "H"
	quit := m.choice('Q', "Quit", "", (*screen.Visit).Quit)
	quit.Command = quit.Command.Labelled("quit").ListedIf(true)
	choices := []screen.Choice{
		m.choice('N', "News and who is on", "All that has happened lately, and who is playing now.", newspage.Open).
			Showing(m.unreadCount()),
		m.choice('B', "Boards and statistics", "The month's best, the champions, and your own games.", openBoards),
		m.choice('O', "Options", "The draw, the colours, the side of the stock, and more.", openOptions),
		help,
	}
	if m.notSysop == nil {
		const help = "Callers, players, results and the rest."
		choices = append(choices, m.choice('!', "Sysop", help, m.visit.OpenSysop).Showing(m.sysopsState))
	}
	switch {
	case !m.visit.Abilities().Browser:
		return append(choices, quit)
	case !m.visit.Player.IsGuest():
		quit.Name = view.Strong("Sign out")
		return append(choices, quit)
	case m.visit.Config().Accounts.Signup:
		choices = append(choices, m.choice('A', "Make an account", "It keeps the games that you have.", signin.SignUp))
	}
	return append(choices, m.choice('I', "Sign in", "", signin.SignIn), quit)
}

func (m *menuScreen) unreadCount() view.Text {
	switch n := len(m.unread); {
	case n == 0:
		return nil
	case n >= news.MostUnread:
		return view.Good(fmt.Sprintf("%d+ new", news.MostUnread))
	default:
		return view.Good(fmt.Sprintf("%d new", n))
	}
}

// state says what choosing a game would bring.
func (m *menuScreen) state(mode *game.Mode) view.Text {
	player := m.visit.Player
	board := mode.Board(player.Options().DrawThree)
	left, limited := player.GamesLeft(mode)
	switch saved := player.HasSaved(mode); {
	case saved && limited:
		return view.Good("Resume").Plain(fmt.Sprintf(", Games left %d", left))
	case saved:
		return view.Good("Resume")
	case limited && left == 0:
		return view.Alarm("No games left")
	case limited:
		return view.Plain(fmt.Sprintf("Games left %d", left))
	case mode.Daily && player.IsGuest():
		return view.Plain("Needs an account")
	case mode.Daily && player.Daily().Finished.Covers(m.visit.Today()):
		return view.Plain("Done: see the recap")
	case mode.Daily:
		return view.Good("Not yet won today")
	case mode.OffersBalance && player.Options().Cumulative:
		return view.Plain(fmt.Sprintf("Draw %d, %s", board.Draw, mode.Points(player.Balance(board))))
	case len(mode.Draws) > 1:
		return view.Plain(fmt.Sprintf("Draw %d", board.Draw))
	}
	return nil
}

func (m *menuScreen) Commands() []view.Command {
	return screen.MenuCommands(m.choices(), screen.ChooseSelected, screen.SwitchSuits.ListedIf(false))
}

func (m *menuScreen) Do(in view.Input) screen.Step {
	if in.Command == screen.SwitchSuits.Name {
		return m.visit.SwitchSuits()
	}
	return m.selection.Do(m.choices(), in)
}

func (m *menuScreen) View() view.View {
	v, player := m.visit, m.visit.Player
	lobby := view.Lobby{
		Menu:    m.selection.Menu(m.choices()),
		News:    newspage.Notes(v, "News", m.unread),
		Leaders: view.Ranking{Ranking: m.leaders, Me: player.ID, LabelWidth: boardNameWidth},
		Own:     m.ownFigures(),
	}
	shown := view.View{
		First:    true,
		Bookmark: screen.MenuBookmark,
		Title:    view.Plain(v.Config().Name),
		Figures:  []view.Figure{{Name: "Player", Value: view.Name(player.Name, player.ID)}},
		Body:     &view.Page{Banner: screen.Masthead, Blocks: view.Stack{lobby}},
	}
	if left, limited := player.GamesLeft(v.Settings.Modes()[0]); limited && left == 0 {
		shown.Status = v.NoGamesLeft()
	}
	if errors.Is(m.notSysop, screen.ErrInClear) {
		shown.Status = m.notSysop.Error()
	}
	return shown
}

func (m *menuScreen) ownFigures() view.Lines {
	player := m.visit.Player
	own := view.Lines{view.Aside("A guest's games are not saved.")}
	if !player.IsGuest() {
		own = view.Lines{view.Plain(fmt.Sprintf("Hints in hand %d, free games %d", player.Hints(), player.FreeGames()))}
	}
	if !player.IsGuest() && m.visit.Config().Daily.Enabled {
		own = append(own, view.Plain(fmt.Sprintf("Daily progress %d/%d", player.Daily().Progress, game.FullProgress)))
	}
	if m.dailyWinners != "" {
		own = append(own, view.Plain(m.dailyWinners))
	}
	return own
}
