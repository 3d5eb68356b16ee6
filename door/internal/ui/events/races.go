package events

import (
	"cmp"
	"fmt"
	"strings"

	"soldoor/door/internal/account"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

const (
	rules       = "One deal, 8 minutes, no hints or undo. More cards up wins, then less time."
	recentGames = 6
)

var (
	newRival       = view.Command{Name: "new-rival", Keys: "F", Label: "find a rival"}
	challenge      = view.Command{Name: "challenge", Keys: "C", Label: "challenge"}
	yourGames      = view.Command{Name: "your-games", Keys: "Y", Label: "your games"}
	takeChallenges = view.Command{Name: "take-challenges", Keys: "O", Label: "take challenges"}
)

type racesScreen struct {
	visit   *screen.Visit
	me      race.Racer
	waiting []race.Seen
	recent  []event.Game
	ratings game.Ranking
}

var (
	_ screen.Timed    = (*racesScreen)(nil)
	_ screen.Notified = (*racesScreen)(nil)
)

// OpenRaces goes to the ratings, and the player's races and challenges.
func OpenRaces(v *screen.Visit) screen.Step {
	v.InPlay = nil
	s := &racesScreen{visit: v}
	return screen.Go(s).With(s.Refresh())
}

func (s *racesScreen) Refresh() (err error) {
	events, player := s.visit.Events, s.visit.Player
	if s.ratings, err = events.Ratings(); err != nil || player.IsGuest() {
		return err
	}
	record, err := events.RecordOf(player, player.ID)
	if err != nil {
		return err
	}
	s.me = record.Racer
	if s.recent, err = events.Games(player, 0, recentGames); err != nil {
		return err
	}
	s.waiting, err = events.Waiting(player)
	return err
}

func (s *racesScreen) Pace(active bool) screen.Pace { return nowAndThen(active) }

func (s *racesScreen) Tick() screen.Step { return screen.Fail(s.Refresh()) }

func (s *racesScreen) Commands() []view.Command {
	commands := []view.Command{playNext.AsPrimary()}
	if len(s.waiting) > 0 {
		next := s.waiting[0]
		commands = answers(next)
		if next.Kind == race.Challenge && next.Phase() != race.Playing {
			commands = append(commands, newRival)
		}
	}
	switchOver := takeChallenges
	if !s.visit.Options().NoChallenges {
		switchOver.Label = "refuse challenges"
	}
	return append(commands, challenge, yourGames, switchOver, screen.BackCommand("menu", ""))
}

func (s *racesScreen) Do(in view.Input) screen.Step {
	v := s.visit
	switch {
	case in.Command == view.Back:
		return v.ToMenu()
	case v.Player.IsGuest():
		return screen.Fail(event.ErrNeedsAccount)
	case in.Command == playNext.Name && len(s.waiting) > 0:
		return startRace(v, s.waiting[0].ID)
	}
	switch in.Command {
	case playNext.Name, newRival.Name:
		return findRival(v)
	case challenge.Name:
		return s.askRival()
	case yourGames.Name:
		return openGames(v, toRaces())
	case decline.Name:
		return screen.Fail(cmp.Or(v.Events.Decline(v.Player, s.waiting[0].ID), s.Refresh()))
	case withdraw.Name:
		return screen.Fail(cmp.Or(v.Events.Withdraw(v.Player, s.waiting[0].ID), s.Refresh()))
	}
	refuse := !v.Options().NoChallenges
	return screen.Fail(v.Player.ChangeOptions(func(o *play.Options) { o.NoChallenges = refuse }))
}

func (s *racesScreen) askRival() screen.Step {
	const suggested = 6
	v := s.visit
	rivals, err := v.Events.Rivals(v.Player)
	if len(rivals) == 0 {
		return screen.Say("Nobody else takes challenges yet.").With(err)
	}
	lately := view.Aside("Lately here: ")
	for i, rival := range rivals[:min(len(rivals), suggested)] {
		if i > 0 {
			lately = lately.In(view.AsideTone, ", ")
		}
		lately = lately.Add(view.Name(rival.Name, rival.ID).In(view.AsideTone))
	}
	form := v.NewForm("Challenge", 2*account.MaxHandle, view.Plain("Whom? They have three days to answer."), lately)
	form.Cancel = func() screen.Step { return OpenRaces(v) }
	form.Done = func(text string) screen.Step {
		name := strings.TrimSpace(text)
		if name == "" {
			return form.Cancel()
		}
		// A refused name stays in sight. A front that only adds lines has it above.
		if v.Abilities().Redraws {
			form.Text, form.Suggested = name, true
		}
		rival, err := v.Events.FindRival(v.Player, name)
		if err != nil {
			return screen.Fail(err)
		}
		return Challenge(v, rival, toRaces())
	}
	return screen.Go(form)
}

// next says what playing would do.
func (s *racesScreen) next() view.Text {
	switch {
	case s.visit.Player.IsGuest():
		return view.Plain(string(event.ErrNeedsAccount))
	case len(s.waiting) == 0:
		return view.Key("P").Plain(" finds you a rival: someone's recorded game, or the house.")
	}
	next := inWords(s.visit, s.waiting[0])
	if more := len(s.waiting) - 1; more > 0 {
		next = next.Plain(" Your games has " + game.Plural(more, "more race", "more races") + " for you to play.")
	}
	return next
}

func (s *racesScreen) View() view.View {
	const ratings = "Ratings move when the game pairs two people; ? marks one of under %d races."
	page := view.NewPage(
		view.Lines{view.Plain(rules), view.Blank, s.next()},
		view.Beside{view.Ranking{Ranking: s.ratings, Me: s.visit.Player.ID}, s.ownRaces()},
		view.Aside(fmt.Sprintf(ratings, race.ProvisionalRaces)),
	)
	page.Banner = view.Masthead{Word: "Races"}
	return view.View{Title: view.Plain("Races"), Body: page, Bookmark: screen.RacesBookmark}
}

func (s *racesScreen) ownRaces() view.Facts {
	own := view.Facts{Title: "Your races"}
	if s.me.ID != 0 {
		own.Rows = append(own.Rows, view.NewPair("Rating", s.me.RatingFigure().String()))
	}
	for _, g := range s.recent {
		if g.Race != 0 {
			own.Rows = append(own.Rows, view.Pair{Name: view.Text{nameOf(g.Seen.Rival.Racer)}, Value: brief(g.Seen)})
		}
	}
	return own
}

// brief stands out where the race waits for the player.
func brief(r race.Seen) view.Text {
	if r.MayPlay() && r.Rival.Stage != race.Waiting || r.Phase() < race.ToPlay {
		return view.Good(r.Brief())
	}
	return view.Plain(r.Brief())
}
