package ui

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
)

const recentRaces = 5

type racesScreen struct {
	visit    *visit
	rating   string
	waiting  []event.Race
	recent   []event.Race
	ratings  game.Ranking
	awaiting int64 // a challenge to someone who is on, which starts when they accept
}

func toRaces(v *visit) step {
	v.inPlay = nil
	r := &racesScreen{visit: v}
	return step{to: r, err: r.load()}
}

func (r *racesScreen) load() (err error) {
	events, player := r.visit.Events, r.visit.player
	behind := events.CatchUp()
	if r.ratings, err = events.Ratings(); err != nil || player.IsGuest() {
		return err
	}
	me, recent, err := events.Record(player, recentRaces)
	if r.rating, r.recent = event.RatingOf(me).String(), recent; err == nil {
		r.waiting, err = events.Waiting(player)
	}
	return errors.Join(err, behind)
}

func nextRace(v *visit) step {
	return step{say: "Finding a rival...", work: func(ctx context.Context) step {
		id, err := v.Events.Pair(ctx, v.player)
		if err != nil {
			return step{err: err}
		}
		return startRace(v, id)
	}}
}

func (r *racesScreen) invited() bool {
	return len(r.waiting) > 0 && r.waiting[0].Invited && r.waiting[0].Mine.ID == 0
}

func (r *racesScreen) key(key rune) step {
	switch v := r.visit; {
	case key == 'Q' || key == escape:
		return toMenu(v)
	case key == 'P':
		return nextRace(v)
	case v.player.IsGuest() && (key == 'C' || key == 'O'):
		return step{err: event.ErrNeedsAccount}
	case key == 'C':
		return r.askRival()
	case key == 'D' && r.invited():
		return step{err: errors.Join(v.Events.Decline(v.player, r.waiting[0].ID), r.load())}
	case key == 'O':
		refuse := !v.options().NoChallenges
		return v.changeOptions(func(o *play.Options) { o.NoChallenges = refuse })
	}
	return step{}
}

func (r *racesScreen) askRival() step {
	const suggested = 6
	v := r.visit
	rivals, err := v.Events.Rivals(v.player)
	if len(rivals) == 0 {
		return say("Nobody else takes challenges yet.").with(err)
	}
	var names []string
	for _, rival := range rivals[:min(len(rivals), suggested)] {
		names = append(names, v.style().Name(rival.Name, rival.ID))
	}
	back := func() step { return step{to: r} }
	f := &form{
		visit: v, label: "Challenge", limit: 2 * account.MaxHandle, cancel: back,
		intro: look.Text{"Whom? They have three days to answer.", look.Aside.On("Lately here: " + strings.Join(names, ", "))},
	}
	f.done = func(name string) step {
		if name = strings.TrimSpace(name); name == "" {
			return back()
		}
		// A refused name stays in sight. Plain mode has it on the line above.
		if !v.style().Plain {
			f.text, f.offered = []rune(name), true
		}
		return step{say: "Shuffling...", work: func(ctx context.Context) step { return r.challenge(ctx, name) }}
	}
	return step{to: f}
}

func (r *racesScreen) challenge(ctx context.Context, name string) step {
	race, asked, err := r.visit.Events.Challenge(ctx, r.visit.player, name)
	if err != nil {
		return step{err: err}
	}
	if asked {
		r.awaiting = race.ID
	}
	return step{to: r, err: r.load()}
}

// pace looks twice a second for an answer, and otherwise now and then for a challenge.
func (r *racesScreen) pace(active bool) Pace {
	if r.awaiting != 0 {
		return Pace{After: time.Second / 2, InPlain: true}
	} else if active {
		return Pace{After: 2 * time.Second}
	}
	return Pace{After: 15 * time.Second}
}

func (r *racesScreen) tick() step {
	err := r.load()
	for _, race := range r.waiting {
		if race.ID == r.awaiting && race.Their.UnderWay {
			return startRace(r.visit, race.ID)
		} else if race.ID == r.awaiting {
			return step{}
		}
	}
	if r.awaiting == 0 || err != nil {
		return step{}
	}
	r.awaiting = 0
	return say("Your challenge was declined.")
}

// next says what P will do.
func (r *racesScreen) next() string {
	if r.visit.player.IsGuest() {
		return string(event.ErrNeedsAccount)
	} else if len(r.waiting) == 0 {
		return "P finds you a rival: someone's recorded game, or the house."
	}
	race := r.waiting[0]
	switch rival := look.Strong.On(r.visit.rivalName(race)); {
	case race.Mine.UnderWay:
		return look.Alarm.On("Your race is running.") + " P goes back to it."
	case race.Invited:
		return rival + " challenges you. P accepts, D declines."
	case race.ID == r.awaiting:
		return rival + " is on and has been asked. You start together if they accept; P starts without them."
	case race.Challenge:
		return "You have challenged " + rival + ". P plays your half."
	}
	return "P starts your race."
}

func (r *racesScreen) frame() *look.Frame {
	v := r.visit
	f := &look.Frame{Title: "Races", Keys: []look.Legend{look.Letter('P', "play"), look.Letter('C', "challenge")}}
	if r.invited() {
		f.Keys = append(f.Keys, look.Letter('D', "decline"))
	}
	takes := look.Letter('O', "refuse challenges")
	if v.options().NoChallenges {
		takes.Does = "take challenges"
	}
	f.Keys = append(f.Keys, takes, look.Letter('Q', "menu"))
	own := look.Facts{Title: "Your races"}
	if r.rating != "" {
		own.Rows = append(own.Rows, [2]string{"Rating", r.rating})
	}
	for _, race := range r.recent {
		outcome := string(race.State)
		if race.Rated {
			outcome += fmt.Sprintf(" %+d", race.Gain)
		}
		own.Rows = append(own.Rows, [2]string{v.rivalName(race), outcome})
	}
	f.Body = look.Page{Banner: look.Title{Word: "Races"}, Blocks: look.Stack{
		look.Text{"One deal, 8 minutes, no hints or undo. More cards up wins, then less time.", "", r.next()},
		look.Abreast{look.List{Ranking: r.ratings, Me: v.player.ID}, own},
		look.Text{look.Aside.On(fmt.Sprintf("Ratings move when the game pairs two people; ? marks one of under %d races.", event.ProvisionalRaces))},
	}}
	return f
}
