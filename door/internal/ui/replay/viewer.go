// Package replay is the screens that go over a finished game: the viewer and the review.
package replay

import (
	"strconv"
	"strings"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// paces are the times from one action to the next, slowest first.
var paces = [...]time.Duration{
	1400 * time.Millisecond,
	700 * time.Millisecond,
	300 * time.Millisecond,
	100 * time.Millisecond,
}

const jump = 10

var (
	stepBack = view.Command{Name: "step-back", Keys: "4", Label: "back", Button: "move back"}
	stepOn   = view.Command{Name: "step-on", Keys: "6" + view.Enter, Label: "on", Button: "move on"}
	jumpBack = view.Command{Name: "jump-back", Keys: "8", Label: "ten back", Group: "ten", Cursor: true}
	jumpOn   = view.Command{Name: "jump-on", Keys: "2", Label: "ten on", Group: "ten", Cursor: true, Leads: true}
	toStart  = view.Command{Name: "start", Keys: "7", Label: "start", Button: "to the deal", Group: "ends", Leads: true}
	toEnd    = view.Command{Name: "last", Keys: "1", Label: "end", Button: "to the end", Group: "ends"}
	pause    = view.Command{Name: "pause", Keys: "5", Label: "pause"}
	faster   = view.Command{Name: "faster", Keys: "+", Label: "faster", Group: "speed", Leads: true}
	slower   = view.Command{Name: "slower", Keys: "-", Label: "slower", Group: "speed"}
	practise = view.Command{Name: "practise", Keys: "P", Label: "practise"}
	redraw   = view.Command{Name: "redraw", Keys: "L", Label: "list", Cursor: true, Unlisted: true}
)

// A viewer steps through a kept game, or the solver's win.
type viewer struct {
	visit  *screen.Visit
	title  view.Text
	game   play.Kept
	result int64         // by which anyone may ask to watch it, if there is one
	back   screen.Screen // nil for the menu
	shown  int           // actions made so far
	speed  int           // which of paces
	paused bool
	// solvers is set for the solver's win, which has no clock and so no true score.
	solvers bool
}

var _ screen.Timed = (*viewer)(nil)

// WatchResult is Watch for the game behind a result, under its player's name.
func WatchResult(v *screen.Visit, result int64, back screen.Screen) screen.Step {
	kept, err := v.Player.Watch(result)
	if err != nil {
		return screen.Fail(err)
	}
	step := Watch(v, view.Text{view.Name(strings.ToUpper(kept.Name), kept.Player)}, kept, back)
	step.To.(*viewer).result = result
	return step
}

// YourGame is the title of the player's own.
var YourGame = view.Plain("YOUR GAME")

// WatchWin plays the solver's win of a game's deal.
func WatchWin(v *screen.Visit, kept play.Kept, win []engine.Move, back screen.Screen) screen.Step {
	kept.ID = 0 // it is nobody's game
	step := Watch(v, view.Plain("THE WIN, SEEING ALL"), kept.With(win), back)
	step.To.(*viewer).solvers = true
	return step
}

// Watch plays a game from its deal.
func Watch(v *screen.Visit, title view.Text, kept play.Kept, back screen.Screen) screen.Step {
	return screen.Go(&viewer{
		visit:  v,
		title:  title,
		game:   kept,
		back:   back,
		speed:  1,
		paused: !v.Options().Animations,
	})
}

func (w *viewer) Commands() []view.Command {
	moves, playOrPause := w.visit.Abilities().Redraws, pause
	if !moves {
		playOrPause.Label = "lists the rest"
	} else if w.paused {
		playOrPause.Label = "play"
	}
	commands := []view.Command{
		stepBack, stepOn, jumpBack, jumpOn, toStart, toEnd,
		playOrPause, faster.ListedIf(moves), slower.ListedIf(moves),
		practise.OffIf(w.game.Secret()), redraw,
	}
	if w.game.ID != 0 && w.game.Player == w.visit.Player.ID {
		commands = append(commands, ReviewCommand)
	}
	return append(commands, screen.BackCommand("leave", ""))
}

func (w *viewer) Do(in view.Input) screen.Step {
	switch in.Command {
	case stepBack.Name:
		w.stopAt(w.shown - 1)
	case stepOn.Name:
		w.stopAt(w.shown + 1)
	case jumpBack.Name:
		w.stopAt(w.shown - jump)
	case jumpOn.Name:
		w.stopAt(w.shown + jump)
	case toStart.Name:
		w.stopAt(0)
	case toEnd.Name:
		w.stopAt(w.actions())
	case pause.Name:
		if !w.visit.Abilities().Redraws {
			return screen.Step{Announce: view.Plain(w.restInWords())}
		}
		w.paused = !w.paused
	case faster.Name:
		w.speed = min(w.speed+1, len(paces)-1)
	case slower.Name:
		w.speed = max(w.speed-1, 0)
	case practise.Name:
		return table.Practise(w.visit, w.game, w.shown)
	case ReviewCommand.Name:
		return Review(w.visit, w.game, w)
	case redraw.Name:
		return screen.Redraw()
	case view.Back:
		if w.back == nil {
			return w.visit.ToMenu()
		}
		return screen.Go(w.back)
	}
	return screen.Step{}
}

func (w *viewer) actions() int { return w.game.Replay.Actions.Len() }

func (w *viewer) stopAt(action int) {
	w.shown = min(max(action, 0), w.actions())
	w.paused = true
}

func (w *viewer) Pace(bool) screen.Pace {
	if w.paused || w.shown == w.actions() {
		return screen.Pace{}
	}
	return screen.Pace{After: paces[w.speed], Animated: true}
}

func (w *viewer) Tick() screen.Step {
	w.shown = min(w.shown+1, w.actions())
	return screen.Step{}
}

// action returns a word for an action, and the move that it made or took back.
func (w *viewer) action(i int) (word string, m engine.Move) {
	action := w.game.Replay.Actions.At(i)
	switch action.Kind {
	case engine.FreeHint, engine.PaidHint:
		return "Hint", action.Move
	case engine.Auto:
		return "Then", action.Move
	case engine.Undo:
		standing := w.game.Replay.Until(i).Moves()
		return "Undone", standing[len(standing)-1]
	}
	return "Played", action.Move
}

// restInWords stands in for playing, where nothing moves by itself.
func (w *viewer) restInWords() string {
	short := strings.NewReplacer("Played ", "", "Then ", "", "to its suit stack", "up", "column ", "")
	var words []string
	for i := w.shown; i < w.actions(); i++ {
		word, m := w.action(i)
		words = append(words, short.Replace(word+" "+view.MoveInWords(m)))
	}
	return strings.Join(append(words, "the end."), ", ")
}

func (w *viewer) View() view.View {
	replay := w.game.Replay
	g := w.game.After(w.shown)
	cards := &view.Table{Piles: view.PilesOf(new(g.Position())), MovesMade: w.shown}
	v := view.View{Title: w.title, Body: cards, Status: "The deal.", Bookmark: view.GameBookmark}
	if w.result != 0 {
		number := strconv.FormatInt(w.result, 10)
		v.Bookmark, v.Link = view.Bookmark(view.GameBookmark, number), view.GameBookmark+"/"+number
	}
	v.Figures = []view.Figure{
		view.NewFigure("Move", game.Thousands(w.shown)+"/"+game.Thousands(w.actions())),
	}
	if w.solvers {
		v.Status = "The solver's win. It sees everything, even the face-down cards."
	} else {
		v.Figures = append(v.Figures, table.Score(replay.Board.Mode, g.Score().Total()))
	}
	if replay.Clock > 0 {
		v.Figures = append(v.Figures, view.NewFigure("Time", game.Minutes(int(g.Clock()/time.Second))))
	}
	if w.shown > 0 {
		word, m := w.action(w.shown - 1)
		cards.Marked = cards.Run(m.Card)
		v.Status = word + ": " + view.MoveInWords(m) + "."
	}
	return v
}
