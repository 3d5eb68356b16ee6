package events

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/boards"
	"soldoor/door/internal/ui/replay"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
)

var (
	watchEntry = view.Command{Name: "watch", Keys: "W", Label: "watch"}
	showLeague = view.Command{Name: "league", Keys: "L", Label: "league"}
)

// The standings are read again this often, for a player who is active and one who sits idle.
const (
	followActive = 2 * time.Second
	followIdle   = 10 * time.Second
)

// A tournamentScreen has a page for each of those that are open or have lately closed.
type tournamentScreen struct {
	visit    *screen.Visit
	all      []event.Tournament
	pager    screen.Pager
	inLeague bool
}

var _ screen.Timed = (*tournamentScreen)(nil)

// OpenTournament shows the league's, or else the first that has begun.
func OpenTournament(v *screen.Visit) screen.Step { return openTournament(v, 0, "") }

// openTournament shows the one with an ID, unless that is 0, and then says some words.
func openTournament(v *screen.Visit, id int64, words string) screen.Step {
	v.InPlay = nil
	return screen.Slowly("Shuffling...", func(ctx context.Context) screen.Step {
		unopened := v.Events.OpenWeek(ctx)
		all, err := v.Events.Tournaments()
		err = errors.Join(err, unopened)
		if len(all) == 0 {
			return v.ToMenu().Saying("There is no tournament just now.").With(err)
		}
		return screen.Go(&tournamentScreen{
			visit:    v,
			all:      all,
			pager:    screen.Pager{Page: firstToShow(all, id, v.Today()), Pages: len(all)},
			inLeague: v.LeagueName() != "",
		}).Saying(words).With(err)
	})
}

func firstToShow(all []event.Tournament, id int64, today game.Day) int {
	if id != 0 {
		return max(0, slices.IndexFunc(all, func(t event.Tournament) bool { return t.ID == id }))
	}
	if leagues := slices.IndexFunc(all, func(t event.Tournament) bool { return t.League && t.IsOpen() }); leagues >= 0 {
		return leagues
	}
	return max(0, slices.IndexFunc(all, func(t event.Tournament) bool { return t.First <= today }))
}

func (s *tournamentScreen) shown() event.Tournament { return s.all[s.pager.Page] }

func (s *tournamentScreen) Commands() []view.Command {
	t := s.shown()
	toPlay := slices.ContainsFunc(t.Deals, func(deal event.Deal) bool {
		entry := t.Entry(s.visit.Player.ID, deal)
		return entry.ID == 0 || entry.UnderWay
	})
	commands := []view.Command{playNext.OffIf(!toPlay || !t.IsOpen()), watchEntry}
	if s.ownGames().Len() > 0 {
		commands = append(commands, replay.ReviewCommand)
	}
	if t.League {
		commands = append(commands, showLeague)
	}
	turners := s.pager.Turners(view.Command{Keys: "4", Label: "previous"}, view.Command{Keys: "6", Label: "next"})
	return append(append(commands, turners...), screen.BackCommand("menu", ""))
}

func (s *tournamentScreen) Do(in view.Input) screen.Step {
	switch in.Command {
	case playNext.Name:
		return playTournament(s.visit, s.shown())
	case watchEntry.Name:
		return s.offerDeals(s.shown())
	case replay.ReviewCommand.Name:
		return s.ownGames().Open()
	case showLeague.Name:
		return boards.OpenLeague(s.visit, game.LeagueWeek)
	case view.Back:
		return s.visit.ToMenu()
	}
	s.pager.Turn(in)
	return screen.Step{}
}

func (s *tournamentScreen) Pace(active bool) screen.Pace {
	switch {
	case !s.shown().IsOpen():
		return screen.Pace{}
	case active:
		return screen.Pace{After: followActive, Needed: true}
	}
	return screen.Pace{After: followIdle, Needed: true}
}

func (s *tournamentScreen) Tick() screen.Step {
	t, err := s.visit.Events.TournamentByID(s.shown().ID)
	if err != nil {
		s.visit.LogFault(err) // the standings that it has will do until the next tick
		return screen.Step{}
	}
	s.all[s.pager.Page] = t
	return screen.Step{}
}

func playTournament(v *screen.Visit, t event.Tournament) screen.Step {
	dealt, err := v.Events.Play(v.Player, t.ID)
	if err != nil {
		return screen.Fail(err)
	}
	number := 1 + slices.IndexFunc(t.Deals, func(d event.Deal) bool { return d.ID == dealt.Attempt().Deal })
	return table.ShowAttempt(v, dealt, table.Attempt{
		Title: fmt.Sprintf("DEAL %d/%d", number, len(t.Deals)),
		Ended: func(o *play.Outcome) screen.Step {
			return afterDeal(v, t, number, fmt.Sprintf("Deal %d: %s.", number, entryInWords(o.Attempt.Showing)))
		},
		Gone: func() screen.Step { return afterDeal(v, t, number, play.ErrGameGone.Error()) },
	})
}

// afterDeal says some words, or else that the tournament has closed under the player. It
// never leads to the menu, where a key meant for the table would deal a game.
func afterDeal(v *screen.Visit, played event.Tournament, number int, words string) screen.Step {
	v.InPlay = nil
	t, err := v.Events.TournamentByID(played.ID)
	switch {
	case err != nil:
		return showAlone(v, played).With(err)
	case t.State == event.Cancelled:
		return showAlone(v, t).Saying("The sysop has cancelled this tournament.")
	case !t.IsOpen():
		stood := entryInWords(t.Entry(v.Player.ID, t.Deals[number-1]).Showing)
		return showAlone(v, t).Saying(fmt.Sprintf("The tournament has closed. Deal %d: %s.", number, stood))
	}
	return openTournament(v, t.ID, words).DroppingKeys()
}

func showAlone(v *screen.Visit, t event.Tournament) screen.Step {
	alone := &tournamentScreen{visit: v, all: []event.Tournament{t}, pager: screen.Pager{Pages: 1}}
	return screen.Go(alone).DroppingKeys()
}

func entryInWords(s game.Showing) string {
	return showingInWords(s, game.Plural(s.Moves, "move", "moves"))
}

// ownGames offers the review of each deal that the player has finished.
func (s *tournamentScreen) ownGames() *screen.Picker {
	v, t := s.visit, s.shown()
	games := &screen.Picker{Title: view.Plain("Review a deal"), Back: s}
	for i, deal := range t.Deals {
		entry := t.Entry(v.Player.ID, deal)
		if entry.Result == 0 {
			continue
		}
		name := view.Plain(fmt.Sprint("Deal ", i+1))
		games.Add(name, view.Plain(entryInWords(entry.Showing)), "", func() screen.Step {
			kept, err := v.Events.Watch(v.Player, t, entry)
			if err != nil {
				return screen.Fail(err)
			}
			return replay.Review(v, kept, games)
		})
	}
	return games
}

func (s *tournamentScreen) offerDeals(t event.Tournament) screen.Step {
	deals := &screen.Picker{Title: view.Plain(t.Name), Back: s}
	for i, deal := range t.Deals {
		title := view.Plain(fmt.Sprint("Deal ", i+1))
		deals.Add(title, view.Plain(game.Plural(t.GamesAt(deal), "game", "games")), "", func() screen.Step {
			return offerEntries(s.visit, t, deal, &screen.Picker{Title: title, Back: deals})
		})
	}
	return deals.Open()
}

func offerEntries(v *screen.Visit, t event.Tournament, deal event.Deal, picker *screen.Picker) screen.Step {
	entries, err := v.Events.EntriesAt(v.Player, t, deal)
	if err != nil {
		return screen.Fail(err)
	}
	for _, e := range entries {
		name := view.Text{view.Name(e.Name, e.Player)}
		picker.Add(name, view.Plain(game.Thousands(e.CardsUp)+" up"), entryInWords(e.Showing), func() screen.Step {
			kept, err := v.Events.Watch(v.Player, t, e)
			if err != nil {
				return screen.Fail(err)
			}
			return replay.Watch(v, name, kept, picker)
		})
	}
	return picker.Open()
}

func (s *tournamentScreen) View() view.View {
	t, me := s.shown(), s.visit.Player.ID
	standings := t.Standings
	standings.Title = "Standings"
	if t.League {
		standings.Title = "On this BBS"
	}
	rules := game.Board{Mode: t.Board.Mode.Base, Draw: t.Board.Draw}.Name()
	headline := view.Heading(t.Name).Plain(": " + rules + "; ").Add(s.when(t)...).Plain(".")
	page := view.NewPage(
		view.Lines{headline, view.Plain(standings.Rule)},
		view.Beside{view.Ranking{Ranking: standings, Me: me}, ownDeals(t, me)},
	)
	page.Banner = view.Masthead{Word: "Tournament", Short: "Tourney"}
	if past := event.Winners(s.all); len(past.Rows) > 0 {
		page.Blocks = append(page.Blocks, view.Ranking{Ranking: past, Me: me})
	}
	v := view.View{Title: view.Plain("Tournament"), Figures: s.pager.Figures(), Body: page}
	v.Bookmark = screen.TournamentBookmark
	if s.inLeague && !t.League {
		v.Status = "This tournament is not the league's, so it counts on this BBS only."
	}
	return v
}

// when says where a tournament stands in time.
func (s *tournamentScreen) when(t event.Tournament) view.Text {
	switch today := s.visit.Today(); {
	case t.State == event.Cancelled:
		return view.Plain("cancelled")
	case !t.IsOpen():
		return view.Plain("ended on " + string(t.Last))
	case today < t.First:
		return view.Plain("begins on " + string(t.First))
	case today == t.Last:
		return view.Alarm("ends in " + s.visit.UntilTomorrow())
	}
	return view.Plain("ends on " + string(t.Last))
}

func ownDeals(t event.Tournament, me game.PlayerID) view.Facts {
	own := view.Facts{Title: "Your deals"}
	for i, deal := range t.Deals {
		entry, state := t.Entry(me, deal), "to play"
		switch {
		case entry.UnderWay:
			state = "under way"
		case entry.Result != 0:
			state = entryInWords(entry.Showing)
		case entry.ID != 0:
			state = "struck"
		case !t.IsOpen():
			state = "not played"
		}
		own.Rows = append(own.Rows, view.NewPair(fmt.Sprint("Deal ", i+1), state))
	}
	return own
}
