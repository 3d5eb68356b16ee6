// Package race is the rules of a race between two sides, as a state machine with no I/O.
//
// A [Race] is open until it is decided or called off. Its methods are the only changes
// that it can undergo, [Race.Since] says what else follows from one, and [Race.SeenBy]
// gives it as one player sees it, with words that are true of it.
package race

import (
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// AnswerTime is how long both sides have to begin.
const AnswerTime = 3 * 24 * time.Hour

// A Kind says whom the maker of a race plays.
type Kind string

// The kinds of race.
const (
	Challenge Kind = "challenge" // a player whom they have named
	Recording Kind = "recording" // another player's finished game
	House     Kind = "house"
)

// A Seat is one of a race's two places.
type Seat int

// The seats.
const (
	Maker Seat = iota
	Rival
)

// Seats has both.
var Seats = [...]Seat{Maker, Rival}

// Other returns the seat opposite.
func (s Seat) Other() Seat { return Rival - s }

// A State is how a race stands for its maker.
type State string

// The states.
const (
	Open State = "open"
	Won  State = "won"
	Lost State = "lost"
	Tied State = "tied"
	Off  State = "off" // for a Cause, with no result
)

// A Cause is why a race is off.
type Cause string

// The causes. The release that first kept races left none.
const (
	Declined  Cause = "declined"
	Withdrawn Cause = "withdrawn"
	Expired   Cause = "expired"
	Closed    Cause = "closed" // an account, by a ban or a deletion
	Merged    Cause = "merged"
	Struck    Cause = "struck"
)

// A Stage is how far one side has come.
type Stage string

// The stages.
const (
	Waiting  Stage = "waiting"
	Racing   Stage = "racing"
	Finished Stage = "finished"
	Stopped  Stage = "stopped" // the race was called off under them
)

// A Racer is a player with their rating.
type Racer struct {
	ID            game.PlayerID // 0 for the house, and for a player who has been deleted
	Name          string
	Rating, Races int
}

// A Side is one racer's part in a race.
type Side struct {
	Racer
	Stage Stage
	// Showing and Result are set once they have finished. A strike takes Result away.
	game.Showing
	Result int64
	// InRating means that their present rating has this race in it.
	InRating bool

	// These two are found out each time that the race is read.
	Gone     bool // banned or deleted
	GameLost bool // they have begun, but neither a game nor a result is kept
}

// A Race is one deal for two sides. The zero State is not valid: see [New].
type Race struct {
	ID     int64
	Kind   Kind
	Deal   int64
	Number uint64
	Made   time.Time
	Sides  [2]Side

	Strength int          // the house's,
	House    game.Actions // and its game

	State    State
	Cause    Cause
	CausedBy Seat
	Rated    bool
	Gain     int // to the maker's rating; the rival's loses as much
	// TimedOut means that the date alone has ended it, so that a wrong clock can be undone.
	TimedOut bool
	// RatedLately counts the two players' rated races of the past week.
	RatedLately int
}

// New returns an open race. A rival who is no player's challenge has finished already.
func New(kind Kind, maker Racer, rival Side, now time.Time) Race {
	rival.Stage = Finished
	if kind == Challenge {
		rival.Stage = Waiting
	}
	// A recording is raced as it stands, even if its player walked out of their own race.
	rival.WalkedOut = false
	return Race{
		Kind:  kind,
		Made:  now,
		State: Open,
		Sides: [2]Side{Maker: {Racer: maker, Stage: Waiting}, Rival: rival},
	}
}

// Deal returns a race's game before any move.
func Deal(number uint64) game.Replay {
	return game.NewReplay(game.Race.Board(false), 0, engine.Numbered(number))
}

// SeatOf returns a player's, and whether they have one.
func (r *Race) SeatOf(player game.PlayerID) (seat Seat, seated bool) {
	for _, seat := range Seats {
		if player != 0 && r.Sides[seat].ID == player {
			return seat, true
		}
	}
	return Maker, false
}

// IsDecided reports whether the race has a result.
func (r *Race) IsDecided() bool { return r.State != Open && r.State != Off }

// plays reports whether a side is there to play. A recording's owner and the house are not.
func (r *Race) plays(seat Seat) bool { return seat == Maker || r.Kind == Challenge }

func (r *Race) anyAt(stage Stage) bool {
	return r.Sides[Maker].Stage == stage || r.Sides[Rival].Stage == stage
}
