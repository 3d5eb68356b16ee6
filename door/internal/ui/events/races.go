package events

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

const recentRaces = 5

var (
	challenge      = view.Command{Name: "challenge", Keys: "C", Label: "challenge"}
	decline        = view.Command{Name: "decline", Keys: "D", Label: "decline"}
	takeChallenges = view.Command{Name: "take-challenges", Keys: "O", Label: "take challenges"}
)

type racesScreen struct {
	visit    *screen.Visit
	rating   string
	waiting  []event.Race
	recent   []event.Race
	ratings  game.Ranking
	awaiting int64 // a challenge to someone who is on, which starts when they accept
}

var _ screen.Timed = (*racesScreen)(nil)

// OpenRaces goes to the ratings, and the player's races and challenges.
func OpenRaces(v *screen.Visit) screen.Step {
	v.InPlay = nil
	r := &racesScreen{visit: v}
	return screen.Go(r).With(r.load())
}

// load keeps what it can read in spite of a fault.
func (r *racesScreen) load() error {
	events, player := r.visit.Events, r.visit.Player
	ratings, ratingsFault := events.Ratings()
	r.ratings = ratings
	if player.IsGuest() {
		return ratingsFault
	}
	me, recent, recordFault := events.Record(player, recentRaces)
	if me.ID == 0 {
		return recordFault
	}
	waiting, waitingFault := events.Waiting(player)
	r.rating, r.recent, r.waiting = event.RatingOf(me).String(), recent, waiting
	return cmp.Or(ratingsFault, recordFault, waitingFault)
}

func (r *racesScreen) invited() bool {
	return len(r.waiting) > 0 && r.waiting[0].Invited && r.waiting[0].Mine.ID == 0
}

func (r *racesScreen) Commands() []view.Command {
	commands := []view.Command{playNext, challenge}
	if r.invited() {
		commands = append(commands, decline)
	}
	switchOver := takeChallenges
	if !r.visit.Options().NoChallenges {
		switchOver.Label = "refuse challenges"
	}
	return append(commands, switchOver, screen.BackCommand("menu", ""))
}

func (r *racesScreen) Do(in view.Input) screen.Step {
	v := r.visit
	switch {
	case in.Command == view.Back:
		return v.ToMenu()
	case in.Command == playNext.Name:
		return nextRace(v)
	case v.Player.IsGuest():
		return screen.Fail(event.ErrNeedsAccount)
	case in.Command == challenge.Name:
		return r.askRival()
	case in.Command == decline.Name:
		return screen.Fail(errors.Join(v.Events.Decline(v.Player, r.waiting[0].ID), r.load()))
	}
	refuse := !v.Options().NoChallenges
	return screen.Fail(v.Player.ChangeOptions(func(o *play.Options) { o.NoChallenges = refuse }))
}

func (r *racesScreen) askRival() screen.Step {
	const suggested = 6
	v := r.visit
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
	form.Cancel = func() screen.Step { return screen.Go(r) }
	form.Done = func(text string) screen.Step {
		name := strings.TrimSpace(text)
		if name == "" {
			return form.Cancel()
		}
		// A refused name stays in sight. A front that only adds lines has it above.
		if v.Abilities().Redraws {
			form.Text, form.Suggested = name, true
		}
		return screen.Slowly("Shuffling...", func(ctx context.Context) screen.Step { return r.challenge(ctx, name) })
	}
	return screen.Go(form)
}

func (r *racesScreen) challenge(ctx context.Context, name string) screen.Step {
	race, asked, err := r.visit.Events.Challenge(ctx, r.visit.Player, name)
	if err != nil {
		return screen.Fail(err)
	}
	if asked {
		r.awaiting = race.ID
	}
	return screen.Go(r).With(r.load())
}

// Pace looks twice a second for an answer, and otherwise now and then for a challenge.
func (r *racesScreen) Pace(active bool) screen.Pace {
	switch {
	case r.awaiting != 0:
		return screen.Pace{After: time.Second / 2, Needed: true}
	case active:
		return screen.Pace{After: 2 * time.Second}
	}
	return screen.Pace{After: 15 * time.Second}
}

func (r *racesScreen) Tick() screen.Step {
	err := r.load()
	for _, race := range r.waiting {
		if race.ID != r.awaiting {
			continue
		}
		if race.Their.UnderWay {
			return startRace(r.visit, race.ID)
		}
		return screen.Step{}
	}
	if r.awaiting == 0 || err != nil {
		return screen.Step{}
	}
	r.awaiting = 0
	return screen.Say("Your challenge was declined.")
}

// next says what playing would do.
func (r *racesScreen) next() view.Text {
	if r.visit.Player.IsGuest() {
		return view.Plain(string(event.ErrNeedsAccount))
	}
	if len(r.waiting) == 0 {
		return view.Plain("P finds you a rival: someone's recorded game, or the house.")
	}
	race := r.waiting[0]
	rival := view.Text{rivalsName(race).In(view.StrongTone)}
	switch {
	case race.Mine.UnderWay:
		return view.Alarm("Your race is running.").Plain(" P goes back to it.")
	case race.Invited:
		return rival.Plain(" challenges you. P accepts, D declines.")
	case race.ID == r.awaiting:
		return rival.Plain(" is on and has been asked. You start together if they accept; P starts without them.")
	case race.Challenge:
		return view.Plain("You have challenged ").Add(rival...).Plain(". P plays your half.")
	}
	return view.Plain("P starts your race.")
}

func (r *racesScreen) View() view.View {
	const rules = "One deal, 8 minutes, no hints or undo. More cards up wins, then less time."
	const ratings = "Ratings move when the game pairs two people; ? marks one of under %d races."
	page := view.NewPage(
		view.Lines{view.Plain(rules), view.Blank, r.next()},
		view.Beside{view.Ranking{Ranking: r.ratings, Me: r.visit.Player.ID}, r.ownRaces()},
		view.Aside(fmt.Sprintf(ratings, event.ProvisionalRaces)),
	)
	page.Banner = view.Masthead{Word: "Races"}
	return view.View{Title: view.Plain("Races"), Body: page}
}

func (r *racesScreen) ownRaces() view.Facts {
	own := view.Facts{Title: "Your races"}
	if r.rating != "" {
		own.Rows = append(own.Rows, view.NewPair("Rating", r.rating))
	}
	for _, race := range r.recent {
		outcome := string(race.State)
		if race.Rated {
			outcome += fmt.Sprintf(" %+d", race.Gain)
		}
		own.Rows = append(own.Rows, view.Pair{Name: view.Text{rivalsName(race)}, Value: view.Plain(outcome)})
	}
	return own
}
