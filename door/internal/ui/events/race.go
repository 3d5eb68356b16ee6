package events

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/replay"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
)

const raceTitle = "RACE"

func rivalsName(race event.Race) view.Span { return view.Name(race.Rival.Name, race.Rival.ID) }

func nextRace(v *screen.Visit) screen.Step {
	return screen.Slowly("Finding a rival...", func(ctx context.Context) screen.Step {
		id, err := v.Events.Pair(ctx, v.Player)
		if err != nil {
			return screen.Fail(err)
		}
		return startRace(v, id)
	})
}

func startRace(v *screen.Visit, id int64) screen.Step {
	race, dealt, err := v.Events.Start(v.Player, id, v.Abilities().PaintTime)
	if err != nil {
		return screen.Fail(err)
	}
	step := table.ShowAttempt(v, dealt, table.Attempt{
		Title: raceTitle,
		Rival: &table.Rival{Name: rivalsName(race), CardsUp: v.Events.Pacer(race).CardsUp},
		Ended: func(o *play.Outcome) screen.Step { return showFinish(v, id, o) },
	})
	if v.InPlay == dealt {
		step.Say = view.Plain("You race ").Add(rivalsName(race)).Plain(". Most cards up in 8 minutes wins. Go!")
	}
	// Keys typed ahead were chosen without the cards.
	return step.DroppingKeys()
}

var (
	watchMyGame = view.Command{Name: "game", Keys: "G", Label: "my game"}
	watchRival  = view.Command{Name: "rival", Keys: "W", Label: "rival's game"}
)

// A finishScreen is the end of a race. It follows a rival who is still at play.
type finishScreen struct {
	visit         *screen.Visit
	outcome       *play.Outcome
	race          event.Race
	rivalsCardsUp int
}

var _ screen.Timed = (*finishScreen)(nil)

func showFinish(v *screen.Visit, id int64, o *play.Outcome) screen.Step {
	f := &finishScreen{visit: v, outcome: o, race: event.Race{ID: id}}
	return screen.Go(f).With(f.load()).DroppingKeys()
}

func (f *finishScreen) load() error {
	events := f.visit.Events
	race, fault := events.Race(f.visit.Player, f.race.ID)
	if race.ID == 0 {
		return fault
	}
	f.race = race
	var err error
	f.rivalsCardsUp, err = events.Pacer(race).CardsUp(game.RaceTime)
	return cmp.Or(err, fault)
}

func (f *finishScreen) Pace(bool) screen.Pace {
	if f.race.Their.UnderWay {
		return screen.Pace{After: time.Second, Needed: true}
	}
	return screen.Pace{}
}

func (f *finishScreen) Tick() screen.Step { return screen.Fail(f.load()) }

func (f *finishScreen) Commands() []view.Command {
	back := screen.BackCommand("races", view.Enter)
	return []view.Command{playNext.Labelled("race again"), watchMyGame, watchRival, back}
}

func (f *finishScreen) Do(in view.Input) screen.Step {
	v := f.visit
	switch in.Command {
	case playNext.Name:
		return nextRace(v)
	case watchMyGame.Name:
		return replay.Watch(v, replay.YourGame, play.Kept(f.outcome.FinishedGame), f)
	case watchRival.Name:
		kept, err := v.Events.RivalsGame(v.Player, f.race)
		if err != nil {
			return screen.Fail(err)
		}
		return replay.Watch(v, view.Plain("THE RIVAL"), kept, f)
	}
	return OpenRaces(v)
}

func (f *finishScreen) View() view.View {
	race := f.race
	finishes := view.Terms{
		view.NewPair("You", finishInWords(race.Mine.Showing)),
		{Name: view.Text{rivalsName(race)}, Value: view.Plain(f.rivalsFinish())},
	}
	page := view.NewPage(finishes, f.rating())
	cards := view.Plain(event.CardsInWords(race.Mine.CardsUp, f.rivalsCardsUp))
	page.Banner = view.NewVerdict(&f.outcome.Position, f.headline(), cards)
	return view.View{
		Title: view.Plain(raceTitle),
		Body:  page,
		Race:  view.NewRace(race.Mine.CardsUp, rivalsName(race), f.rivalsCardsUp),
	}
}

func (f *finishScreen) headline() view.Text {
	switch f.race.State {
	case event.RaceWon:
		return view.Good("You won the race!")
	case event.RaceLost:
		return view.Alarm("You lost the race")
	case event.RaceTied:
		return view.Strong("A dead heat")
	}
	return view.Strong("You have finished")
}

func finishInWords(s game.Showing) string {
	if s.WalkedOut {
		return "walked out"
	}
	tenths := s.Took % time.Second / (time.Second / 10)
	return showingInWords(s, fmt.Sprintf("%s.%d", game.Minutes(int(s.Took/time.Second)), tenths))
}

func (f *finishScreen) rivalsFinish() string {
	theirs := f.race.Their
	switch {
	case theirs.UnderWay:
		return fmt.Sprintf("still racing, with %d up", f.rivalsCardsUp)
	case theirs.ID == 0:
		return "has three days to answer"
	}
	// A recording counts as it stood, however it ended.
	theirs.WalkedOut = theirs.WalkedOut && f.race.Challenge
	return finishInWords(theirs.Showing)
}

func (f *finishScreen) rating() view.Text {
	switch race := f.race; {
	case race.Rated:
		rating := event.RatingOf(race.Me).String()
		return view.Plain("Your rating: ").Strong(rating).Plain(fmt.Sprintf(" (%+d).", race.Gain))
	case race.Challenge:
		return view.Plain("A challenge leaves ratings alone.")
	case race.Rival.ID != 0:
		return view.Plain(fmt.Sprintf("You two have had the week's %d rated races.", event.RatedPerWeek))
	case race.Mine.CardsUp == 0:
		return view.Plain("The house is not rated. With no card up, others will not race your game.")
	}
	return view.Plain("The house is not rated. Others can now race your game.")
}
