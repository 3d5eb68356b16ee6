package ui

import (
	"strings"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
	"soldoor/engine"
)

// viewerPaces are the times from one action to the next, slowest first.
var viewerPaces = [...]time.Duration{1400 * time.Millisecond, 700 * time.Millisecond, 300 * time.Millisecond, 100 * time.Millisecond}

const viewerJump = 10

// A viewer steps through a kept game, or the solver's win.
type viewer struct {
	visit  *visit
	title  string
	game   play.Kept
	back   screen
	shown  int // actions made so far
	speed  int // which of viewerPaces
	paused bool
}

var _ timed = (*viewer)(nil)

func toViewer(v *visit, title string, g play.Kept, from int, back screen) step {
	return step{to: &viewer{visit: v, title: title, game: g, back: back, shown: from, speed: 1, paused: !v.options().Animations}}
}

func (w *viewer) key(key rune) step {
	last := w.game.Replay.Actions.Len()
	if by, ok := map[rune]int{'4': -1, '6': 1, enter: 1, '8': -viewerJump, '2': viewerJump, '7': -last, '1': last}[key]; ok {
		w.shown, w.paused = min(max(w.shown+by, 0), last), true
	}
	switch key {
	case '5':
		w.paused = !w.paused
		return step{announce: w.restInWords()}
	case '+':
		w.speed = min(w.speed+1, len(viewerPaces)-1)
	case '-':
		w.speed = max(w.speed-1, 0)
	case 'P':
		return practise(w.visit, w.game, w.shown)
	case 'L':
		return redraw()
	case 'Q', escape:
		return step{to: w.back}
	}
	return step{}
}

// practise goes to the table with a game as it stood after so many actions.
func practise(v *visit, g play.Kept, actions int) step {
	t, err := v.player.PractiseFrom(g, actions)
	if err != nil {
		return step{err: err}
	}
	return toTable(v, t).saying("Practice, from here. It counts for nothing.")
}

func (w *viewer) pace(bool) Pace {
	if w.paused || w.shown == w.game.Replay.Actions.Len() {
		return Pace{}
	}
	return Pace{After: viewerPaces[w.speed], Animated: true}
}

func (w *viewer) tick() step {
	w.shown = min(w.shown+1, w.game.Replay.Actions.Len())
	return step{}
}

// action returns the words for an action, and the move that it made or took back.
func (w *viewer) action(i int) (words string, m engine.Move) {
	a := w.game.Replay.Actions.At(i)
	switch m, words = a.Move, "Played"; a.Kind {
	case engine.FreeHint, engine.PaidHint:
		words = "Hint"
	case engine.Auto:
		words = "Then"
	case engine.Undo:
		standing := w.game.Replay.Until(i).Moves()
		m, words = standing[len(standing)-1], "Undone"
	}
	return words, m
}

// restInWords stands in for playing, where nothing moves by itself.
func (w *viewer) restInWords() string {
	short := strings.NewReplacer("Played ", "", "Then ", "", "to its suit stack", "up", "column ", "")
	var words []string
	for i := w.shown; i < w.game.Replay.Actions.Len(); i++ {
		how, m := w.action(i)
		words = append(words, short.Replace(how+" "+look.MoveInWords(m)))
	}
	return strings.Join(append(words, "the end."), ", ")
}

func (w *viewer) frame() *look.Frame {
	replay := w.game.Replay
	g, _ := replay.Until(w.shown).Play() // a kept game has been played through already
	cards := &look.Cards{Position: g.Position(), Moves: w.shown}
	f := &look.Frame{Title: w.title, Body: cards, Standing: "The deal.", Keys: w.legends(), Readings: []look.Reading{
		{Name: "Move", Value: game.Thousands(w.shown) + "/" + game.Thousands(replay.Actions.Len())},
		scoreReading(replay.Board.Mode, g.Score().Total()),
	}}
	if replay.Clock > 0 {
		f.Readings = append(f.Readings, look.Reading{Name: "Time", Value: game.Minutes(int(g.Clock() / time.Second))})
	}
	if w.shown > 0 {
		how, m := w.action(w.shown - 1)
		cards.Moved, f.Standing = withRun(&cards.Position, m.Card), how+": "+look.MoveInWords(m)+"."
	}
	return f
}

func (w *viewer) legends() []look.Legend {
	playing := []look.Legend{look.Letter('5', "pause"), {Cap: "+ -", Does: "speed", Key: '+'}}
	if w.visit.style().Plain {
		playing = []look.Legend{look.Letter('5', "lists the rest")}
	} else if w.paused {
		playing[0].Does = "play"
	}
	return append(append([]look.Legend{look.Letter('4', "back"), look.Letter('6', "on"), {Cap: "8 2", Does: "ten", Key: '2'}, {Cap: "7 1", Does: "ends", Key: '7'}}, playing...),
		look.Legend{Cap: "P", Does: "practise", Key: 'P', Off: w.game.Secret()}, look.Letter('Q', "leave"))
}
