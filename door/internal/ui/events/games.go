package events

import (
	"fmt"

	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/replay"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

const gamesPerPage = 12

// A gamesScreen lists every Daily, challenge, race and tournament deal of the player's.
type gamesScreen struct {
	visit     *screen.Visit
	exit      Exit
	games     []event.Game
	pager     screen.Pager
	selection screen.Selection
}

var (
	_ screen.Timed    = (*gamesScreen)(nil)
	_ screen.Notified = (*gamesScreen)(nil)
)

// OpenGames goes to the player's Dailies, races and tournament deals.
func OpenGames(v *screen.Visit) screen.Step {
	return openGames(v, Exit{Label: "menu", Go: (*screen.Visit).ToMenu})
}

func openGames(v *screen.Visit, exit Exit) screen.Step {
	return (&gamesScreen{visit: v, exit: exit, pager: screen.Pager{Stops: true}}).show(v)
}

func (s *gamesScreen) show(*screen.Visit) screen.Step { return screen.Go(s).With(s.Refresh()) }

func (s *gamesScreen) Refresh() error {
	// One more shows whether another page follows.
	games, err := s.visit.Events.Games(s.visit.Player, s.pager.Page*gamesPerPage, gamesPerPage+1)
	if err == nil && len(games) == 0 && s.pager.Page > 0 {
		s.pager.Page = 0
		return s.Refresh()
	}
	s.games, s.pager.Pages = games, s.pager.Page+1
	if len(games) > gamesPerPage {
		s.games = games[:gamesPerPage]
		s.pager.Pages++
	}
	return err
}

// Pace has nothing to follow unless a race is open, and those come first.
func (s *gamesScreen) Pace(active bool) screen.Pace {
	if len(s.games) == 0 || s.games[0].Race == 0 || !s.games[0].Seen.IsOpen() {
		return screen.Pace{}
	}
	return nowAndThen(active)
}

func (s *gamesScreen) Tick() screen.Step { return screen.Fail(s.Refresh()) }

func (s *gamesScreen) choices() []screen.Choice {
	choices := make([]screen.Choice, len(s.games))
	for i, g := range s.games {
		switch key := 'A' + rune(i); {
		case g.Race != 0:
			choices[i] = s.raceChoice(key, g)
		case g.Daily.ID != 0:
			choices[i] = s.dailyChoice(key, g.Daily)
		default:
			choices[i] = s.dealChoice(key, g)
		}
	}
	return choices
}

func (s *gamesScreen) raceChoice(key rune, g event.Game) screen.Choice {
	v := s.visit
	about := string(game.DayOf(g.Seen.Made.In(v.Settings.Zone()))) + ": " + inWords(v, g.Seen).String()
	open := func() screen.Step { return openRace(v, g.Race, Exit{Label: "your games", Go: s.show}) }
	return screen.NewChoice(key, view.Text{nameOf(g.Seen.Rival.Racer)}, about, open).Showing(brief(g.Seen))
}

func (s *gamesScreen) dailyChoice(key rune, try game.Result) screen.Choice {
	state := view.Plain("not won")
	if try.Won {
		state = view.Good("won")
	}
	about := fmt.Sprintf("The Daily Challenge of %s: %s in %s.", try.Day, state, game.Plural(try.Tries, "try", "tries"))
	watch := func() screen.Step {
		kept, err := s.visit.Player.Watch(try.ID)
		return replay.WatchOrFail(s.visit, replay.YourGame, kept, err, s)
	}
	return screen.NewChoice(key, view.Plain("Daily, "+string(try.Day)), about, watch).Showing(state)
}

func (s *gamesScreen) dealChoice(key rune, g event.Game) screen.Choice {
	state, about := view.Plain(game.Thousands(g.Entry.CardsUp)+" up"), entryInWords(g.Entry.Showing)
	switch {
	case g.Entry.UnderWay:
		state, about = view.Good("under way"), "under way"
	case g.Entry.Result == 0:
		state, about = view.Plain("struck"), "struck by the sysop"
	}
	name := view.Plain(fmt.Sprintf("Deal %d, %s", g.Deal, g.Tournament))
	about = fmt.Sprintf("Deal %d of the tournament %s: %s.", g.Deal, g.Tournament, about)
	return screen.NewChoice(key, name, about, func() screen.Step { return s.openDeal(g) }).Showing(state)
}

// openDeal goes back to an attempt that is under way, or plays a finished one back.
func (s *gamesScreen) openDeal(g event.Game) screen.Step {
	v := s.visit
	t, err := v.Events.TournamentByID(g.TournamentID)
	if err != nil {
		return screen.Fail(err)
	}
	switch entry := t.Entry(v.Player.ID, event.Deal{ID: g.Entry.Deal}); {
	case entry.UnderWay:
		return playTournament(v, t)
	case entry.Result == 0:
		return screen.Say("That game is no longer kept.")
	default:
		kept, err := v.Events.Watch(v.Player, t, entry)
		return replay.WatchOrFail(v, replay.YourGame, kept, err, s)
	}
}

func (s *gamesScreen) Commands() []view.Command {
	back := screen.BackCommand(s.exit.Label, "")
	if len(s.games) == 0 {
		return []view.Command{back}
	}
	turners := s.pager.Turners(view.Command{Keys: "49", Label: "newer"}, view.Command{Keys: "63", Label: "older"})
	return screen.MenuCommands(s.choices(), screen.ChooseSelected, append(turners, back)...)
}

func (s *gamesScreen) Do(in view.Input) screen.Step {
	switch {
	case in.Command == view.Back:
		return s.exit.Go(s.visit)
	case s.pager.Turn(in):
		s.selection = screen.Selection{}
		return screen.Fail(s.Refresh())
	}
	return s.selection.Do(s.choices(), in)
}

func (s *gamesScreen) View() view.View {
	shown := view.View{Title: view.Plain("Your games"), Bookmark: screen.GamesBookmark}
	if len(s.games) == 0 {
		shown.Body = view.NewPage(view.Plain("Your Dailies, races and tournament deals will be listed here."))
		return shown
	}
	shown.Body = view.NewPage(s.selection.Menu(s.choices()))
	if s.pager.Pages > 1 {
		shown.Figures = []view.Figure{view.NewFigure("Page", game.Thousands(s.pager.Page+1))}
	}
	return shown
}
