package ui

import (
	"fmt"
	"strings"
	"time"

	"soldoor/engine"
)

const watchPace = 700 * time.Millisecond

// watch plays the solver's win of a lost game's deal.
type watch struct {
	*result
	shown  int // moves made so far
	paused bool
}

func newWatch(r *result) *watch { return &watch{result: r, paused: !r.options().Animations} }

func (w *watch) key(k key) {
	switch {
	case k == 'Q' || k == escape || w.Look().Plain:
		w.show(w.result)
	case k == '5':
		w.paused = !w.paused
	case k == '4':
		w.shown, w.paused = max(0, w.shown-1), true
	case k == '6' || k == enter:
		w.tick()
		w.paused = true
	}
}

func (w *watch) nextTick() time.Duration {
	if w.paused || w.shown == len(w.review.Moves) {
		return 0
	}
	return watchPace
}

func (w *watch) tick() { w.shown = min(len(w.review.Moves), w.shown+1) }

func (w *watch) view() view { return w }

func (w *watch) draw(c *canvas) {
	position := w.review.Start
	message := "The deal."
	var moved []engine.Card
	for _, m := range w.review.Moves[:w.shown] {
		// The solver has replayed these moves through the engine already.
		_ = position.Apply(m)
		moved = append(moved[:0], m.Card)
	}
	if w.shown > 0 {
		message = "Played: " + c.look.move(w.review.Moves[w.shown-1]) + "."
	}
	c.table(w.layout(&position), moved)
	c.topLine("THE WIN", []reading{{"Move", fmt.Sprintf("%d/%d", w.shown, len(w.review.Moves))}})
	pause := letter('5', "pause")
	if w.paused {
		pause.does = "play"
	}
	c.bottomLines(message, []legend{letter('4', "back"), letter('6', "forward"), pause, letter('Q', "result")})
}

func (w *watch) sections() []section {
	lines := []string{"", "THE WIN"}
	for pile := range engine.Pile(engine.Columns) {
		lines = append(lines, w.Look().columnInWords(&w.review.Start, pile))
	}
	moves := make([]string, len(w.review.Moves))
	for i, m := range w.review.Moves {
		moves[i] = strings.NewReplacer("to its suit stack", "up", "column ", "").Replace(w.Look().move(m))
	}
	return []section{{lines: append(lines, strings.Join(moves, ", ")+".", "Any key goes back.")}}
}
