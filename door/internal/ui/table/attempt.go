package table

import (
	"fmt"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// An Attempt is what an event adds to the table.
type Attempt struct {
	Title string
	// Ended leads on from the end of the game.
	Ended func(*play.Outcome) screen.Step
	// Gone leads on when the game has been ended from elsewhere. Without it the menu follows.
	Gone  func() screen.Step
	Rival *Rival // nil outside a race
}

// A Rival is the other player of a race.
type Rival struct {
	Name view.Span
	// CardsUp returns their count at a time on the race's clock.
	CardsUp func(clock time.Duration) (int, error)
	// GoesOn is false once the race has been called off, or ended on another node.
	GoesOn func() bool
}

// ShowAttempt goes to the table with an event's deal.
func ShowAttempt(v *screen.Visit, g *play.Table, attempt Attempt) screen.Step {
	v.InPlay = g
	t := &tableScreen{visit: v, game: g, attempt: &attempt}
	step := t.show()
	if t.racing() {
		// The race may have run on, or out, while the player was away.
		if over, _ := t.followRace(); !goesOn(over) {
			return over
		}
	}
	return step
}

func (t *tableScreen) racing() bool { return t.attempt != nil && t.attempt.Rival != nil }

// FollowsRace implements [screen.Follower].
func (t *tableScreen) FollowsRace() bool { return t.racing() && t.visit.InPlay == t.game }

// followRace ends the race when its time is up, and keeps up with the rival.
func (t *tableScreen) followRace() (step screen.Step, changed bool) {
	if t.game.TimeUp() {
		return t.act(t.game.End), true
	}
	rival := t.attempt.Rival
	if !rival.GoesOn() {
		return t.attempt.Gone(), true
	}
	clock, _ := t.game.Clock()
	cardsUp, err := rival.CardsUp(clock)
	// A rival who cannot be read just now keeps their count.
	if err != nil || cardsUp == t.rivalsCardsUp {
		return step, false
	}
	t.rivalsCardsUp = cardsUp
	step.Announce = view.Text{rival.Name}.Plain(fmt.Sprintf(" has %d up.", cardsUp))
	return step, true
}

func (t *tableScreen) addAttempt(v *view.View, cardsUp int) {
	v.Figures = append(v.Figures, view.NewFigure("Up", game.Thousands(cardsUp)))
	if !t.racing() {
		// These part two wins.
		v.Figures = append(v.Figures, view.NewFigure("Moves", game.Thousands(t.game.Moves())))
		return
	}
	clock, _ := t.game.Clock()
	secondsLeft := int((game.RaceTime - clock + time.Second - 1) / time.Second)
	v.Figures = append(v.Figures,
		view.NewFigure("Rival", game.Thousands(t.rivalsCardsUp)),
		view.NewFigure("Clock", game.Minutes(secondsLeft)),
	)
	v.Race = view.NewRace(cardsUp, t.attempt.Rival.Name, t.rivalsCardsUp)
}
