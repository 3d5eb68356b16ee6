package ui

import (
	"fmt"
	"time"

	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
)

// A raceScreen adds the rival's count, and the time that is left.
type raceScreen struct {
	*attemptScreen
	race    event.Race
	pacer   *event.Pacer
	rivalUp int
}

func startRace(v *visit, id int64) step {
	race, table, err := v.Events.Start(v.player, id, v.terminal.PaintTime)
	if err != nil {
		return step{err: err}
	}
	r := &raceScreen{race: race, pacer: v.Events.Pacer(race)}
	r.attemptScreen = newAttemptScreen(v, table, "RACE", func(o *play.Outcome) step { return toRaceResult(v, id, o) })
	r.shownBy = r
	// Keys typed ahead were chosen without the cards.
	return r.show().saying("You race " + v.rivalName(race) + ". Most cards up in 8 minutes wins. Go!").with(r.tick().err).droppingKeys()
}

func (v *visit) rivalName(race event.Race) string {
	return v.style().Name(race.Rival.Name, race.Rival.ID)
}

func (r *raceScreen) key(key rune) step {
	if key == 'Q' && !r.table.CanFinish() {
		return ask("Walking out is a loss. N ends the race as it stands. Walk out?", func() step { return r.act(r.table.WalkOut) })
	}
	return r.attemptScreen.key(key)
}

func (r *raceScreen) pace(active bool) Pace {
	if glide := r.tableScreen.pace(active); glide.After > 0 {
		return glide
	}
	clock, _ := r.table.Clock()
	return Pace{After: time.Second - clock%time.Second, InPlain: true}
}

func (r *raceScreen) tick() step {
	if r.table.TimeUp() {
		return r.act(r.table.End)
	}
	clock, _ := r.table.Clock()
	s := r.tableScreen.tick()
	// A rival who cannot be read just now keeps their count.
	if up, err := r.pacer.CardsUp(clock); err == nil && up != r.rivalUp {
		r.rivalUp, s.announce = up, fmt.Sprintf("%s has %d up.", r.visit.rivalName(r.race), up)
	}
	return s
}

func (r *raceScreen) frame() *look.Frame {
	f := r.attemptScreen.frame()
	clock, _ := r.table.Clock()
	left := game.Minutes(int((game.RaceTime - clock + time.Second - 1) / time.Second))
	f.Readings = append(f.Readings, look.Reading{Name: "Rival", Value: game.Thousands(r.rivalUp)}, look.Reading{Name: "Clock", Value: left})
	if style := r.visit.style(); !style.Plain && (f.Standing == "" || r.table.Moves() == 0 && !r.hand.holding()) {
		f.Standing = style.Track(look.Lane{Name: "You", Up: game.CardsUp(new(r.table.Position()))}, look.Lane{Name: r.visit.rivalName(r.race), Up: r.rivalUp})
	}
	return f
}
