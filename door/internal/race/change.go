package race

import (
	"fmt"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// MostChallenges is how many one player can have open.
const MostChallenges = 3

const (
	errOver     engine.Refusal = "That race is over."
	errBegun    engine.Refusal = "You have had your one attempt at that race."
	errNotAsked engine.Refusal = "That challenge is not waiting for your answer."
	errAccepted engine.Refusal = "That challenge has been accepted, so it stands."
	errNotYours engine.Refusal = "That is no challenge of yours."
)

// Admit checks a new race against the open ones that its maker plays in. It returns the
// one to play instead, if there is one: two players have one challenge at a time, and a
// player is paired once at a time.
func (r *Race) Admit(open []Race) (instead *Race, err error) {
	maker, rival := r.Sides[Maker].ID, r.Sides[Rival].ID
	made := 0
	for i := range open {
		other := &open[i]
		if (other.Kind == Challenge) != (r.Kind == Challenge) {
			continue
		}
		if _, sameRival := other.SeatOf(rival); sameRival || r.Kind != Challenge {
			return other, nil
		}
		if other.Sides[Maker].ID == maker {
			made++
		}
	}
	if made >= MostChallenges {
		const words = "You have %d challenges open, which is the most. Withdraw one under Your games."
		return nil, engine.Refusal(fmt.Sprintf(words, MostChallenges))
	}
	return nil, nil
}

// Start has a side see the cards, which is how a challenge is accepted.
func (r *Race) Start(seat Seat, now time.Time) error {
	switch {
	case r.State != Open || r.isLate(now):
		return errOver
	case r.Sides[seat].Stage != Waiting:
		return errBegun
	}
	r.Sides[seat].Stage = Racing
	return nil
}

// Finish notes how a side's game has ended, and decides the race if it was the last.
func (r *Race) Finish(seat Seat, showing game.Showing, result int64, now time.Time) {
	side := &r.Sides[seat]
	side.Stage, side.Showing, side.Result, side.GameLost = Finished, showing, result, false
	r.Settle(now)
}

// Decline turns a challenge down, even while its maker is at play.
func (r *Race) Decline(seat Seat) error {
	switch {
	case r.State != Open:
		return errOver
	case seat != Rival || r.Sides[Rival].Stage != Waiting:
		return errNotAsked
	}
	r.callOff(Declined, Rival)
	return nil
}

// Withdraw takes back a challenge that has not been accepted.
func (r *Race) Withdraw(seat Seat) error {
	switch {
	case r.State != Open:
		return errOver
	case seat != Maker || r.Kind != Challenge:
		return errNotYours
	case r.Sides[Rival].Stage != Waiting:
		return errAccepted
	}
	r.callOff(Withdrawn, Maker)
	return nil
}

// Close follows the ban or the deletion of a side's player. A result stands.
func (r *Race) Close(seat Seat) {
	r.Sides[seat].Gone = true
	if r.State == Open {
		r.callOff(Closed, seat)
	}
}

// Merge follows the joining of two players' records. It calls off a race between them,
// and one that either was playing, since a merge ends their games.
func (r *Race) Merge(a, b game.PlayerID) {
	for _, seat := range Seats {
		side, other := r.Sides[seat], r.Sides[seat.Other()]
		if r.State != Open || side.ID != a && side.ID != b {
			continue
		}
		// The other record may have seen the deal of a pairing that has not begun.
		paired := seat == Maker && r.Kind != Challenge
		if paired || side.Stage == Racing || other.ID == a || other.ID == b {
			r.callOff(Merged, seat)
		}
	}
}

// Strike follows the striking of a side's game, and takes back the result if there was one.
func (r *Race) Strike(seat Seat) {
	r.Sides[seat].Result = 0
	if r.State != Off {
		r.callOff(Struck, seat)
	}
}

// Settle ends an open race that has nothing more to wait for.
func (r *Race) Settle(now time.Time) {
	for _, seat := range Seats {
		switch side := r.Sides[seat]; {
		case r.State != Open:
			return
		case side.Gone:
			r.Close(seat)
		case side.GameLost:
			r.Strike(seat)
		}
	}
	switch {
	case r.State != Open:
	case r.isLate(now):
		r.expire()
	case !r.anyAt(Waiting) && !r.anyAt(Racing):
		r.decide()
	}
}

// Reopen undoes an end that only a wrong clock brought.
func (r *Race) Reopen(now time.Time) {
	if !r.TimedOut || r.isLate(now) {
		return
	}
	r.State, r.Cause, r.CausedBy, r.TimedOut = Open, "", Maker, false
	r.Settle(now)
}

// isLate is also true of a race that seems to be made in the future, which would
// otherwise stay open until then.
func (r *Race) isLate(now time.Time) bool {
	return r.anyAt(Waiting) && !r.anyAt(Racing) && now.Sub(r.Made).Abs() > AnswerTime
}

// expire gives an accepted challenge to the one who has played it.
func (r *Race) expire() {
	switch {
	case r.Kind != Challenge:
		r.callOff(Expired, Maker)
	case r.Sides[Rival].Stage == Waiting:
		r.callOff(Expired, Rival)
	default:
		r.decide()
	}
	r.TimedOut = true
}

func (r *Race) callOff(cause Cause, by Seat) {
	r.State, r.Cause, r.CausedBy = Off, cause, by
	r.Rated, r.Gain, r.TimedOut = false, 0, false
	for _, seat := range Seats {
		side := &r.Sides[seat]
		side.InRating = false
		if side.Stage == Racing {
			side.Stage = Stopped
		}
	}
}
