package race

import (
	"time"

	"soldoor/door/internal/game"
)

// formerPlayer names a rival who is banned or deleted.
const formerPlayer = "A former player"

// A Phase is how a race stands for one of its players.
type Phase int

// The phases, the most pressing first.
const (
	Playing   Phase = iota
	Invited         // they have a challenge to answer
	ToPlay          // they made the race, and have not begun
	Following       // they have finished, and the rival is at play
	Awaiting        // they have finished, and the rival has not begun
	Victory
	Defeat
	DeadHeat
	CalledOff
)

// Seen is a race as one of its players may know it.
type Seen struct {
	ID        int64
	Kind      Kind
	Made      time.Time
	Me, Rival Side
	Asked     bool // it is the rival who made it
	Rated     bool
	Gain      int

	race *Race
	seat Seat
}

// SeenBy returns the race from a player's side, and whether they have one.
func (r Race) SeenBy(player game.PlayerID) (seen Seen, seated bool) {
	seat, seated := r.SeatOf(player)
	return r.seenFrom(seat), seated
}

func (r *Race) seenFrom(seat Seat) Seen {
	s := Seen{
		ID:    r.ID,
		Kind:  r.Kind,
		Made:  r.Made,
		Me:    r.Sides[seat],
		Rival: r.Sides[seat.Other()],
		Asked: seat == Rival,
		Rated: r.Rated,
		Gain:  r.gainOf(seat),
		race:  r,
		seat:  seat,
	}
	if s.Rival.Gone {
		s.Rival.Racer, s.Rival.Result = Racer{Name: formerPlayer}, 0
	}
	// How the other did would help to choose which races to play.
	if s.Me.Stage == Waiting && r.State == Open {
		s.Rival.Showing = game.Showing{}
	}
	return s
}

// Phase returns how the race stands for the player.
func (s Seen) Phase() Phase {
	switch state := s.race.State; {
	case state == Off:
		return CalledOff
	case state == Tied:
		return DeadHeat
	case state == Won && !s.Asked, state == Lost && s.Asked:
		return Victory
	case state != Open:
		return Defeat
	case s.Me.Stage == Racing:
		return Playing
	case s.Me.Stage == Waiting && s.Asked:
		return Invited
	case s.Me.Stage == Waiting:
		return ToPlay
	case s.Rival.Stage == Racing:
		return Following
	}
	return Awaiting
}

// IsOpen reports whether the race may yet have a result.
func (s Seen) IsOpen() bool { return s.race.State == Open }

// MayPlay reports whether the player can begin, or go back to their game.
func (s Seen) MayPlay() bool { return s.Phase() <= ToPlay }

// MayDecline reports whether [Race.Decline] would go through.
func (s Seen) MayDecline() bool { return new(*s.race).Decline(s.seat) == nil }

// MayWithdraw reports whether [Race.Withdraw] would go through.
func (s Seen) MayWithdraw() bool { return new(*s.race).Withdraw(s.seat) == nil }

// MayRematch reports whether the race is over, with a rival who could play again.
func (s Seen) MayRematch() bool { return !s.IsOpen() && s.Rival.ID != 0 && s.Rival.ID != s.Me.ID }

// MayWatchRival reports whether both have finished, and the rival's game is kept.
func (s Seen) MayWatchRival() bool {
	return s.Me.Stage == Finished && (s.Kind == House || s.Rival.Result != 0)
}
