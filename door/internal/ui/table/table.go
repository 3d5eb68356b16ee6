// Package table is the screen with a game in play on it, and the show after a win.
package table

import (
	"errors"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// A tableScreen holds only what undo must not restore, such as the cursor and the hand.
type tableScreen struct {
	visit    *screen.Visit
	game     *play.Table
	attempt  *Attempt // nil unless the game is an event's
	bookmark string
	heading  view.Text

	cursor     view.Spot
	lastColumn engine.Pile
	hand       hand
	marked     []engine.Card
	motion     *view.Motion

	rating solver.Rating // of a daily challenge

	tip         tip
	drawsInARow int
	offersEasy  bool

	rivalsCardsUp int
	lateAtTick    lateness
}

var _ screen.Follower = (*tableScreen)(nil)

func (t *tableScreen) show() screen.Step {
	t.bookmark = screen.PracticeBookmark
	if !t.game.IsPractice() {
		t.bookmark = view.Bookmark(screen.TableBookmark, t.game.Mode().ID)
	}
	t.heading = view.Plain(t.title())
	t.game.Resume()
	t.beginLessons()
	return screen.Go(t)
}

// Do implements [screen.Screen].
func (t *tableScreen) Do(in view.Input) screen.Step {
	// A key may put off the next tick, and yet play nothing.
	defer t.saveClock()
	if step, done := t.byPointer(in); done {
		return step
	}
	t.marked, t.motion = nil, nil
	if step, done := t.byCursor(in); done || in.Command == otherKey.Name {
		return step
	}
	t.hand = hand{} // every other command puts a held card back
	switch in.Command {
	case draw.Name:
		t.moveTo(view.TalonSpot)
		return t.place(engine.Move{})
	case playUp.Name:
		return t.playUp()
	case tap.Name:
		return t.tap(t.handAt(t.cursor))
	case playSafe.Name:
		return t.act(t.game.PlaySafe)
	case undo.Name:
		return t.undo()
	case hint.Name:
		return t.hint()
	case easyDeal.Name:
		return t.swapForEasy()
	case end.Name:
		return t.askToEnd()
	case replayDeal.Name:
		return t.askToReplay()
	case leave.Name:
		return t.askToLeave()
	case switchSuits.Name:
		return t.visit.SwitchSuits()
	case redraw.Name:
		return screen.Redraw()
	case showOptions.Name:
		return t.visit.Routes.Options(t.visit, t.show).With(t.game.Pause())
	case showHelp.Name:
		return t.visit.Routes.Help(t.visit, t.show).With(t.game.Pause())
	}
	return screen.Step{}
}

// act does something to the game, shows what moved, and returns what follows:
// nothing, unless it failed or ended the game.
func (t *tableScreen) act(action func() error) screen.Step { return t.follow(action, false) }

// place is act for a move whose card and pile the player has both named.
func (t *tableScreen) place(m engine.Move) screen.Step {
	return t.follow(func() error { return t.game.Play(m) }, true)
}

func (t *tableScreen) follow(action func() error, placed bool) screen.Step {
	before := t.game.Position()
	err := action()
	switch {
	case errors.Is(err, play.ErrGameGone) && t.attempt != nil && t.attempt.Gone != nil:
		return t.attempt.Gone()
	case errors.Is(err, play.ErrGameGone):
		return t.visit.ToMenu().With(err).DroppingKeys()
	case t.game.Outcome() != nil:
		return t.finish(before).With(err)
	case err != nil:
		return screen.Fail(err)
	}
	t.noteMotion(&before, placed)
	t.noteLesson()
	return screen.Step{}
}

// goesOn reports whether an action went through and left the game in play.
func goesOn(s screen.Step) bool { return s.To == nil && s.Err == nil && s.Work == nil }

// noteMotion marks the cards that have just moved. One that the player has placed
// needs no mark.
func (t *tableScreen) noteMotion(before *engine.Position, placed bool) {
	t.marked, t.motion = nil, nil
	var last []engine.Card
	for i, m := range t.game.JustMoved() {
		if m.IsDraw() {
			continue
		}
		last = t.piles().Run(m.Card)
		if i > 0 || !placed {
			t.marked = append(t.marked, last...)
		}
	}
	if last != nil {
		t.motion = &view.Motion{Cards: last, From: view.PilesOf(before)}
	}
}

// piles is short enough to be inlined, which keeps its result off the heap.
func (t *tableScreen) piles() *view.Piles { return new(pilesAt(t.game)) }

func pilesAt(g *play.Table) view.Piles {
	position := g.Position()
	return view.PilesOf(&position)
}

func (t *tableScreen) undo() screen.Step {
	takeBack := func() screen.Step { return t.act(t.game.Undo) }
	if t.game.UndoUnranks() {
		return screen.Ask("That showed a card: the boards keep your score so far, and no win. Undo?", takeBack)
	}
	return takeBack()
}

// Pace has the clock move each second. For an idle player it waits until the clock
// next costs points.
func (t *tableScreen) Pace(active bool) screen.Pace {
	clock, running := t.game.Clock()
	if t.racing() {
		return screen.Pace{After: time.Second - clock%time.Second, Needed: true}
	}
	period := play.SaveClockEvery
	if active && t.showsClock() && t.visit.Abilities().Redraws {
		period = time.Second
	}
	if running {
		return screen.Pace{After: period - clock%period, Needed: true}
	}
	if t.game.Mode().Daily { // the player is told of midnight
		return screen.Pace{After: t.visit.Clock.UntilTomorrow()%game.DailyGrace + time.Second}
	}
	return screen.Pace{}
}

func (t *tableScreen) saveClock() { t.visit.LogFault(t.game.SaveClock()) }

// Tick has little to do, since the view reads the clock by itself.
func (t *tableScreen) Tick() screen.Step {
	t.saveClock()
	if t.racing() {
		if step, changed := t.followRace(); changed {
			return step
		}
	}
	late := t.lateness()
	step := screen.Step{Request: screen.Request{OnlyFigures: late == t.lateAtTick}}
	t.lateAtTick = late
	return step
}
