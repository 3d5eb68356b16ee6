package ui

import (
	"fmt"
	"strings"
	"time"

	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
	"soldoor/engine"
)

const watchPace = 700 * time.Millisecond

// A watchScreen plays the solver's win of a lost game's deal.
type watchScreen struct {
	visit  *visit
	win    *play.Review
	back   screen
	shown  int // moves made so far
	paused bool
}

func (w *watchScreen) key(key rune) step {
	switch {
	case key == 'Q' || key == escape || w.visit.style().Plain:
		return step{to: w.back}
	case key == '5':
		w.paused = !w.paused
	case key == '4':
		w.shown, w.paused = max(0, w.shown-1), true
	case key == '6' || key == enter:
		w.paused = true
		return w.tick()
	}
	return step{}
}

func (w *watchScreen) pace(bool) Pace {
	if w.paused || w.shown == len(w.win.Moves) {
		return Pace{}
	}
	return Pace{After: watchPace, Animated: true}
}

func (w *watchScreen) tick() step {
	w.shown = min(len(w.win.Moves), w.shown+1)
	return step{}
}

func (w *watchScreen) frame() *look.Frame {
	if w.visit.style().Plain {
		return w.inWords()
	}
	cards, pause := &look.Cards{Position: w.win.Start}, look.Letter('5', "pause")
	if w.paused {
		pause.Does = "play"
	}
	f := &look.Frame{
		Title: "THE WIN", Readings: []look.Reading{{Name: "Move", Value: fmt.Sprintf("%d/%d", w.shown, len(w.win.Moves))}},
		Body: cards, Standing: "The deal.",
		Keys: []look.Legend{look.Letter('4', "back"), look.Letter('6', "forward"), pause, look.Letter('Q', "result")},
	}
	for _, m := range w.win.Moves[:w.shown] {
		_ = cards.Position.Apply(m) // the solver has put these to the engine already
		cards.Moved, f.Standing = []engine.Card{m.Card}, "Played: "+look.MoveInWords(m)+"."
	}
	return f
}

func (w *watchScreen) inWords() *look.Frame {
	var lines, moves look.Text
	for pile := range engine.Pile(engine.Columns) {
		lines = append(lines, look.Spot{Pile: pile}.InWords(&w.win.Start))
	}
	for _, m := range w.win.Moves {
		moves = append(moves, strings.NewReplacer("to its suit stack", "up", "column ", "").Replace(look.MoveInWords(m)))
	}
	return &look.Frame{
		Title: "THE WIN", Body: look.Page{Blocks: look.Stack{append(lines, strings.Join(moves, ", ")+".")}},
		Keys: []look.Legend{{Cap: "Any key", Does: "goes back"}},
	}
}
