package table

import (
	"soldoor/door/internal/game"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// TopLine returns that part of the View alone, for a tick of the clock.
func (t *tableScreen) TopLine() view.TopLine {
	position := t.game.Position()
	v := t.viewOfFigures(&position)
	return v.TopLine()
}

// viewOfFigures is the view without its cards and its status.
func (t *tableScreen) viewOfFigures(position *engine.Position) view.View {
	v := view.View{Title: t.heading, Figures: t.figures(position)}
	if t.attempt != nil {
		t.addAttempt(&v, game.CardsUp(position))
	}
	return v
}

// A lateness is all that time alone can change in the table's status.
type lateness struct{ overtime, closed bool }

func (t *tableScreen) lateness() lateness {
	return lateness{overtime: t.game.Overtime(), closed: t.game.Late()}
}
