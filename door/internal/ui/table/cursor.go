package table

import (
	"strings"

	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// byCursor carries out the commands that move the cursor, pick up and place, and
// reports whether this was one.
func (t *tableScreen) byCursor(in view.Input) (step screen.Step, done bool) {
	switch in.Command {
	case pick.Name:
		return t.pickOrPlace(t.cursor), true
	case pickAt.Name:
		return t.pickOrPlace(spotOfKey(in.Key)), true
	case left.Name:
		step = t.stepAcross(-1)
	case right.Name:
		step = t.stepAcross(+1)
	case toTalon.Name:
		t.stepDown()
	case toStacks.Name:
		step = t.stepThroughStacks()
	default:
		return step, false
	}
	step.Announce = view.Plain("At " + t.piles().InWords(t.cursor))
	return step, true
}

func spotOfKey(key rune) view.Spot {
	if column := strings.IndexRune(pileKeys[:engine.Columns], key); column >= 0 {
		return view.Spot{Pile: engine.Pile(column)}
	}
	return view.TalonSpot
}

func (t *tableScreen) moveTo(s view.Spot) {
	t.cursor = s
	if s.Pile.IsColumn() {
		t.lastColumn = s.Pile
	}
}

func (t *tableScreen) stepDown() {
	if t.cursor.Pile.IsColumn() {
		t.moveTo(view.TalonSpot)
		return
	}
	t.moveTo(view.Spot{Pile: t.lastColumn})
}

func (t *tableScreen) stepAcross(by int) screen.Step {
	switch pile := t.cursor.Pile; {
	case pile.IsColumn():
		t.moveTo(view.Spot{Pile: engine.Pile(screen.Around(int(pile)+by, engine.Columns))})
	case pile == engine.Talon && !t.hand.holding():
		return screen.Say("2 goes back to the columns.")
	case by < 0:
		t.moveTo(view.Spot{Pile: engine.Columns - 1})
	default:
		t.moveTo(view.Spot{Pile: 0})
	}
	return screen.Step{}
}

func (t *tableScreen) stepThroughStacks() screen.Step {
	if !t.game.Rules().TakeBack {
		return screen.Say("In this game a card on a suit stack stays there.")
	}
	first := engine.Clubs
	if t.cursor.Pile == engine.SuitStack {
		first = t.cursor.Suit + 1
	}
	stacks := t.piles().Stacks
	for i := range engine.Spades + 1 {
		if suit := (first + i) % 4; stacks[suit] > 0 {
			t.moveTo(view.StackSpot(suit))
			return screen.Step{}
		}
	}
	return screen.Say("The suit stacks are empty.")
}
