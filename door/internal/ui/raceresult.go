package ui

import (
	"cmp"
	"fmt"
	"time"

	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
)

// A raceResultScreen is the finish. It follows a rival who is still at play.
type raceResultScreen struct {
	visit   *visit
	outcome *play.Outcome
	race    event.Race
	rivalUp int
}

func toRaceResult(v *visit, id int64, o *play.Outcome) step {
	r := &raceResultScreen{visit: v, outcome: o, race: event.Race{ID: id}}
	return step{to: r}.with(r.tick().err).droppingKeys()
}

func (r *raceResultScreen) pace(bool) Pace {
	if r.race.Their.UnderWay {
		return Pace{After: time.Second, InPlain: true}
	}
	return Pace{}
}

func (r *raceResultScreen) tick() step {
	events := r.visit.Events
	behind := events.CatchUp()
	race, err := events.Race(r.visit.player, r.race.ID)
	if err == nil {
		r.race = race
		r.rivalUp, err = events.Pacer(race).CardsUp(game.RaceTime)
	}
	return step{err: cmp.Or(err, behind)}
}

func (r *raceResultScreen) key(key rune) step {
	switch v := r.visit; key {
	case 'P':
		return nextRace(v)
	case 'G':
		return toViewer(v, "YOUR GAME", play.Kept(r.outcome.FinishedGame), 0, r)
	case 'W':
		kept, err := v.Events.RivalsGame(v.player, r.race)
		if err != nil {
			return step{err: err}
		}
		return toViewer(v, "THE RIVAL", kept, 0, r)
	case 'Q', escape, enter:
		return toRaces(v)
	}
	return step{}
}

var raceVerdicts = map[event.RaceState]string{
	event.RaceWon: look.Good.On("You won the race!"), event.RaceLost: look.Alarm.On("You lost the race"), event.RaceTied: look.Strong.On("A dead heat"),
}

func finishInWords(s game.Showing) string {
	if s.WalkedOut {
		return "walked out"
	}
	return showingInWords(s, fmt.Sprintf("%s.%d", game.Minutes(int(s.Took/time.Second)), s.Took%time.Second/(time.Second/10)))
}

func (r *raceResultScreen) frame() *look.Frame {
	race, style := r.race, r.visit.style()
	rival, theirs := r.visit.rivalName(race), race.Their.Showing
	theirs.WalkedOut = theirs.WalkedOut && race.Challenge
	theirFinish, rating := finishInWords(theirs), "The house is not rated. Others can now race your game."
	switch {
	case race.Their.UnderWay:
		theirFinish = fmt.Sprintf("still racing, with %d up", r.rivalUp)
	case race.Their.ID == 0:
		theirFinish = "has three days to answer"
	}
	switch {
	case race.Rated:
		rating = fmt.Sprintf("Your rating: %s (%+d).", look.Strong.On(event.RatingOf(race.Me).String()), race.Gain)
	case race.Challenge:
		rating = "A challenge leaves ratings alone."
	case race.Rival.ID != 0:
		rating = fmt.Sprintf("You two have had the week's %d rated races.", event.RatedPerWeek)
	case race.Mine.CardsUp == 0:
		rating = "The house is not rated. With no card up, others will not race your game."
	}
	page := look.Stack{look.Terms{{"You", finishInWords(race.Mine.Showing)}, {rival, theirFinish}}, look.Text{rating}}
	f := &look.Frame{
		Title: "RACE", Keys: []look.Legend{look.Letter('P', "race again"), look.Letter('G', "my game"), look.Letter('W', "rival's game"), look.Letter('Q', "races")},
		Body: look.Page{Blocks: page, Banner: look.Verdict{Position: &r.outcome.Position, Lines: look.Text{
			cmp.Or(raceVerdicts[race.State], look.Strong.On("You have finished")), event.CardsInWords(race.Mine.CardsUp, r.rivalUp),
		}}},
	}
	if !style.Plain {
		f.Standing = style.Track(look.Lane{Name: "You", Up: race.Mine.CardsUp}, look.Lane{Name: rival, Up: r.rivalUp})
	}
	return f
}
