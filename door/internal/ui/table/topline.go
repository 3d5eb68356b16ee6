package table

import (
	"soldoor/door/internal/game"
	"soldoor/door/internal/view"
)

// FiguresIn makes the view without its cards and its status, which is all that a tick of the clock needs.
func (t *tableScreen) FiguresIn(room *view.Room) {
	position := t.game.Position()
	room.View = view.View{Title: t.heading, Figures: t.appendFigures(room.Figures[:0], &position)}
	if t.attempt != nil {
		t.addAttempt(&room.View, game.CardsUp(&position))
	}
}

// A lateness is all that time alone can change in the table's status.
type lateness struct{ overtime, closed bool }

func (t *tableScreen) lateness() lateness {
	return lateness{overtime: t.game.Overtime(), closed: t.game.Late()}
}
