package events

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/race"
	"soldoor/door/internal/ui/replay"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// standBy is how long a challenger's race starts by itself when it is accepted. After
// that they may no longer be looking.
const standBy = 3 * time.Minute

var (
	decline     = view.Command{Name: "decline", Keys: "D", Label: "decline"}
	withdraw    = view.Command{Name: "withdraw", Keys: "X", Label: "withdraw"}
	rematch     = view.Command{Name: "rematch", Keys: "R", Label: "rematch"}
	raceAgain   = view.Command{Name: "race-again", Keys: "P", Label: "next rival"}
	watchMyGame = view.Command{Name: "game", Keys: "G", Label: "my game", Button: "watch my game"}
	watchRival  = view.Command{Name: "rival", Keys: "W", Label: "rival's game", Button: "watch theirs"}
)

// A raceScreen is one race in any phase, away from its table. It follows the race as it changes.
type raceScreen struct {
	visit *screen.Visit
	exit  Exit
	race  race.Seen

	ended         *engine.Position // the player's own game, once it is kept
	rivalsCardsUp int
	rematchAsked  bool // by the rival
	opened        time.Time
	together      bool // the race starts here when the rival accepts
}

var (
	_ screen.Teller   = (*raceScreen)(nil)
	_ screen.Notified = (*raceScreen)(nil)
	_ screen.Follower = (*raceScreen)(nil)
)

// OpenRace goes to one of the player's races.
func OpenRace(v *screen.Visit, id int64) screen.Step { return openRace(v, id, toRaces()) }

func openRace(v *screen.Visit, id int64, exit Exit) screen.Step {
	v.InPlay = nil
	s := &raceScreen{visit: v, exit: exit, opened: v.Clock.Steady()}
	err := s.load(id)
	if s.race.ID == 0 {
		return exit.Go(v).With(err)
	}
	return screen.Go(s).With(err)
}

func (s *raceScreen) load(id int64) error {
	v := s.visit
	seen, err := v.Events.Race(v.Player, id)
	if seen.ID == 0 {
		return err
	}
	s.race, s.rivalsCardsUp = seen, seen.Rival.CardsUp
	unanswered := seen.Phase() == race.ToPlay && seen.Rival.Stage == race.Waiting
	accepted := seen.Phase() == race.ToPlay && seen.Rival.Stage == race.Racing
	looking := v.Clock.Steady().Sub(s.opened) < standBy
	s.together = looking && (unanswered && v.Events.IsOn(seen.Rival.ID) || accepted && s.together)
	return cmp.Or(err, s.loadOwnGame(), s.loadRivalsCount(), s.loadRematch())
}

func (s *raceScreen) loadOwnGame() error {
	if s.ended != nil || s.race.Me.Result == 0 {
		return nil
	}
	kept, err := s.visit.Player.Kept(s.race.Me.Result)
	if err != nil {
		return err
	}
	played, _ := kept.Replay.Play() // the engine has accepted it
	s.ended = new(played.Position())
	return nil
}

func (s *raceScreen) loadRivalsCount() error {
	if s.race.Phase() != race.Following {
		return nil
	}
	pacer, err := s.visit.Events.Pacer(s.visit.Player, s.race.ID)
	if err == nil {
		s.rivalsCardsUp, err = pacer.CardsUp(game.RaceTime)
	}
	return err
}

func (s *raceScreen) loadRematch() error {
	s.rematchAsked = false
	if !s.race.MayRematch() {
		return nil
	}
	waiting, err := s.visit.Events.Waiting(s.visit.Player)
	s.rematchAsked = slices.ContainsFunc(waiting, func(r race.Seen) bool {
		return r.Phase() == race.Invited && r.Rival.ID == s.race.Rival.ID
	})
	return err
}

func (s *raceScreen) FollowsRace() bool { return s.race.Phase() == race.Following }

func (s *raceScreen) Pace(active bool) screen.Pace {
	switch {
	case s.together:
		return screen.Pace{After: time.Second / 2, Needed: true}
	case s.FollowsRace():
		return screen.Pace{After: time.Second, Needed: true}
	}
	return nowAndThen(active)
}

// nowAndThen is the pace of a screen that a notice brings up to date too.
func nowAndThen(active bool) screen.Pace {
	if active {
		return screen.Pace{After: 2 * time.Second, Needed: true}
	}
	return screen.Pace{After: 15 * time.Second, Needed: true}
}

func (s *raceScreen) Refresh() error { return s.load(s.race.ID) }

func (s *raceScreen) Tells(words string) bool { return inWords(s.visit, s.race).String() == words }

func (s *raceScreen) Tick() screen.Step {
	err := s.Refresh()
	if _, isGone := errors.AsType[engine.Refusal](err); isGone {
		return s.exit.Go(s.visit).With(err)
	}
	if err == nil && s.together && s.race.Rival.Stage == race.Racing {
		s.together = false
		return startRace(s.visit, s.race.ID)
	}
	return screen.Fail(err)
}

// playCommand returns the one that takes the player to a race's table.
func playCommand(r race.Seen) view.Command {
	switch {
	case r.Phase() == race.Playing:
		return playNext.Labelled("back to the race")
	case r.Phase() == race.Invited:
		return playNext.Labelled("accept")
	case r.Kind == race.Challenge:
		return playNext.Labelled("play my half")
	}
	return playNext
}

// answers returns the commands that an open race waits for.
func answers(r race.Seen) (commands []view.Command) {
	if r.MayPlay() {
		commands = append(commands, playCommand(r).AsPrimary())
	}
	if r.MayDecline() {
		commands = append(commands, decline)
	}
	if r.MayWithdraw() {
		commands = append(commands, withdraw)
	}
	return commands
}

// Commands has no Enter, which is also the key that draws: a race may end under the player's fingers.
func (s *raceScreen) Commands() []view.Command {
	r, racesOn := s.race, s.visit.Config().Race.Enabled
	commands := answers(r)
	switch {
	case s.rematchAsked && racesOn:
		commands = append(commands, rematch.Labelled("accept rematch").AsPrimary())
	case r.MayRematch() && racesOn:
		commands = append(commands, rematch)
	}
	// A key meant for a challenge that has just been withdrawn must not start another race.
	if !r.MayPlay() && r.Me.Stage != race.Waiting && racesOn {
		commands = append(commands, raceAgain)
	}
	if r.Me.Result != 0 {
		commands = append(commands, replay.ReviewCommand, watchMyGame)
	}
	if r.MayWatchRival() || r.IsOpen() && r.Me.Stage == race.Finished {
		commands = append(commands, watchRival.OffIf(!r.MayWatchRival()))
	}
	return append(commands, screen.BackCommand(s.exit.Label, ""))
}

func (s *raceScreen) Do(in view.Input) screen.Step {
	v, r := s.visit, s.race
	switch in.Command {
	case playNext.Name:
		return startRace(v, r.ID)
	case decline.Name:
		return screen.Fail(cmp.Or(v.Events.Decline(v.Player, r.ID), s.Refresh()))
	case withdraw.Name:
		return screen.Fail(cmp.Or(v.Events.Withdraw(v.Player, r.ID), s.Refresh()))
	case rematch.Name:
		return askRematch(v, r.Rival.ID, s.exit)
	case raceAgain.Name:
		return findRival(v)
	case replay.ReviewCommand.Name:
		return replay.ReviewResult(v, r.Me.Result, s)
	case watchMyGame.Name:
		kept, err := v.Player.Watch(r.Me.Result)
		return replay.WatchOrFail(v, replay.YourGame, kept, err, s)
	case watchRival.Name:
		kept, err := v.Events.RivalsGame(v.Player, r.ID)
		return replay.WatchOrFail(v, view.Plain("THE RIVAL"), kept, err, s)
	}
	return s.exit.Go(v)
}

func inWords(v *screen.Visit, r race.Seen) view.Text {
	return view.News(r.Account(v.Settings.Zone()), view.PlainTone, view.StrongTone)
}

func (s *raceScreen) View() view.View {
	r, rival := s.race, nameOf(s.race.Rival.Racer)
	page := view.NewPage(inWords(s.visit, r))
	shown := view.View{
		Title:    view.Plain(raceTitle),
		Body:     page,
		Bookmark: view.Bookmark(screen.RaceBookmark, strconv.FormatInt(r.ID, 10)),
	}
	if s.ended == nil {
		page.Banner = view.Masthead{Word: "Race"}
		page.Blocks = view.Stack{view.Lines{s.headline(), page.Blocks[0]}}
	} else {
		page.Banner = view.NewVerdict(s.ended, s.headline(), s.score())
	}
	if r.Me.Stage == race.Finished {
		page.Blocks = append(page.Blocks, view.Terms{
			view.NewPair("You", r.Me.FinishInWords()),
			{Name: view.Text{rival}, Value: view.Plain(s.rivalsFinish())},
		})
	}
	for _, text := range []view.Text{s.whatNext(), s.stakes()} {
		if text != nil {
			page.Blocks = append(page.Blocks, text)
		}
	}
	if s.hasScore() {
		shown.Race = view.NewRace(r.Me.CardsUp, rival, s.rivalsCardsUp)
	}
	return shown
}

func (s *raceScreen) hasScore() bool {
	rivals := s.race.Rival.Stage
	return s.race.Me.Stage == race.Finished && (rivals == race.Racing || rivals == race.Finished)
}

func (s *raceScreen) headline() view.Text {
	switch words := s.race.Headline(); s.race.Phase() {
	case race.Victory:
		return view.Good(words)
	case race.Defeat, race.Playing:
		return view.Alarm(words)
	default:
		return view.Strong(words)
	}
}

func (s *raceScreen) score() view.Text {
	cards := game.Plural(s.race.Me.CardsUp, "card", "cards")
	if !s.hasScore() {
		return view.Plain(cards + " up")
	}
	return view.Plain(fmt.Sprint(cards, " to ", s.rivalsCardsUp))
}

func (s *raceScreen) rivalsFinish() string {
	if s.FollowsRace() {
		return fmt.Sprintf("racing, with %d up", s.rivalsCardsUp)
	}
	return s.race.Rival.FinishInWords()
}

func (s *raceScreen) whatNext() view.Text {
	rival := view.Text{nameOf(s.race.Rival.Racer).In(view.StrongTone)}
	switch {
	case s.together:
		return rival.Plain(" is on and has been asked. Stay here, and you start together when they accept.")
	case s.rematchAsked:
		return rival.In(view.GoodTone, " asks for a rematch.")
	case s.race.MayPlay():
		return view.Plain(rules)
	case s.FollowsRace():
		return view.Plain("The result will show here.")
	case s.race.IsOpen():
		return view.Plain("The result will be in your news, and under Your games.")
	}
	return nil
}

// stakes says what the race does to ratings.
func (s *raceScreen) stakes() view.Text {
	switch r := s.race; {
	case r.Rated:
		gain := fmt.Sprintf("Rating %+d. Yours is now ", r.Gain)
		return view.Plain(gain).Strong(r.Me.RatingFigure().String())
	case r.Phase() == race.CalledOff:
		return view.Aside("It counts for nothing.")
	case r.Kind == race.Challenge:
		return view.Aside("A challenge leaves ratings alone.")
	case r.IsOpen():
		return nil
	case r.Kind == race.Recording:
		return view.Aside(fmt.Sprintf("Not rated: you two had had the week's %d rated races.", race.RatedPerWeek))
	}
	return view.Aside("The house is not rated. Others can now race your game.")
}
