package race

import (
	"fmt"
	"time"

	"soldoor/door/internal/game"
)

// Invitation follows a challenger's name in the news.
const Invitation = " challenges you to a race. Answer it under Races."

// An Effect is what a change in a race does to one side's player. It belongs in the
// transaction of that change.
type Effect struct {
	Rating, Races int  // to add to theirs
	Stop          bool // their game under way is to be thrown away
	// Untell takes down what they have been told of the race.
	Untell bool
	News   *game.News // nil if there is none
	// Urgent news is also said at once, if they are on.
	Urgent bool
}

// Topic is that of all the news of a race for one side.
func (r *Race) Topic(seat Seat) string { return fmt.Sprint("race ", r.ID, " ", int(seat)) }

// Since returns what follows for a side from the race having been otherwise. Before it
// was made, a race was the zero one.
func (r *Race) Since(before *Race, seat Seat, now time.Time) Effect {
	was, is := before.Sides[seat], r.Sides[seat]
	effect := Effect{Stop: was.Stage == Racing && is.Stage == Stopped}
	switch {
	case is.InRating && !was.InRating:
		effect.Rating, effect.Races = r.gainOf(seat), 1
	case was.InRating && !is.InRating:
		effect.Rating, effect.Races = -before.gainOf(seat), -1
	}

	accepted := before.Sides[Rival].Stage == Waiting && r.Sides[Rival].Stage != Waiting
	effect.Untell = accepted || r.State != before.State
	// A strike takes a result's news back, and leaves none of its own.
	if !effect.Untell || is.Gone || is.ID == 0 || before.IsDecided() && r.State == Off {
		return effect
	}
	kind, text := "race", r.seenFrom(seat).news()
	if text == "" {
		return effect
	}
	if r.State == Open && seat == Rival {
		kind = "challenge"
	}
	rival := r.Sides[seat.Other()]
	effect.News = &game.News{
		Time:  now,
		Kind:  kind,
		Text:  text,
		For:   is.ID,
		Topic: r.Topic(seat),
		Names: map[game.PlayerID]string{rival.ID: rival.Name},
	}
	// Whoever has just finished, declined or withdrawn knows already.
	justFinished := was.Stage == Racing && is.Stage == Finished
	ownDoing := r.CausedBy == seat && (r.Cause == Declined || r.Cause == Withdrawn)
	effect.Urgent = r.plays(seat) && !justFinished && !ownDoing
	return effect
}

// news is empty where there is nothing to tell.
func (s Seen) news() string {
	rival := s.rival()
	switch phase := s.Phase(); {
	case phase == Invited:
		return rival + Invitation
	case s.race.State == Open && !s.Asked && s.Kind == Challenge && s.Rival.Stage != Waiting:
		return rival + " has accepted your challenge."
	case s.race.IsDecided() && (s.Asked || s.Kind == Challenge):
		return s.resultInWords()
	case phase == CalledOff && s.race.plays(s.seat) && (s.Kind == Challenge || s.race.Cause != Expired):
		return s.causeInWords()
	}
	return ""
}
