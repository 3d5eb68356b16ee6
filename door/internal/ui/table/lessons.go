package table

import (
	"context"
	"fmt"
	"slices"

	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// A tip points out a key, or the gesture or button that a browser has for it.
type tip struct{ lesson, keys, finger string }

// A lesson returns its tip if that would help in a position, and else the zero one.
type lesson func(*tableScreen, *engine.Position) tip

// lessons has first those whose moment passes soonest.
var lessons = []struct {
	name string
	tip  lesson
}{
	{name: "turn over", tip: turnOverLesson},
	{name: "safe", tip: safeLesson},
	{name: "up", tip: upLesson},
	{name: "move", tip: moveLesson},
	{name: "play", tip: playLesson},
	{name: "draw", tip: drawLesson},
	{name: "hint", tip: hintLesson},
	{name: "undo", tip: undoLesson},
	{name: "leave", tip: leaveLesson},
}

// beginLessons settles, at a call's first table, whether its player is new. A game from an
// earlier call has had its lessons.
func (t *tableScreen) beginLessons() {
	v := t.visit
	if v.Taught == nil {
		played, err := v.Player.HasPlayed(v.Settings.Boards()...)
		v.LogFault(err)
		v.Taught = map[string]bool{}
		for _, l := range lessons {
			v.Taught[l.name] = played || t.game.Moves() > 0
		}
	}
	// Elsewhere the deal has a tip of its own.
	if v.Abilities().Browser && t.tip == (tip{}) {
		t.teach()
	}
}

// teach picks the tip that stays until the cards next move.
func (t *tableScreen) teach() {
	t.tip = tip{}
	if t.racing() {
		return // the line is the race's
	}
	position := t.game.Position()
	for _, l := range lessons {
		if t.visit.Taught[l.name] {
			continue
		}
		if t.tip = l.tip(t, &position); t.tip != (tip{}) {
			t.tip.lesson, t.visit.Taught[l.name] = l.name, true
			return
		}
	}
}

// putOffLesson keeps the tip for another time, when other words are about to cover it.
func (t *tableScreen) putOffLesson() {
	delete(t.visit.Taught, t.tip.lesson)
	t.tip = tip{}
}

// plainMove finds a move of a card that brings another into play, or else goes up.
func plainMove(p *engine.Position, wanted func(m engine.Move, from view.Spot) bool) (engine.Move, rune, bool) {
	piles := view.PilesOf(p)
	for _, m := range p.Moves() {
		from, depth, reachable := piles.Find(m.Card)
		if !reachable || from.Pile == engine.SuitStack || !wanted(m, from) {
			continue
		}
		if from.Pile == engine.Talon {
			return m, 'T', true
		}
		if m.To == engine.SuitStack || depth == 0 && piles.Columns[from.Pile].FaceDown > 0 {
			return m, view.ColumnLetter(from.Pile), true
		}
	}
	return engine.Move{}, 0, false
}

func upLesson(t *tableScreen, p *engine.Position) tip {
	m, key, found := plainMove(p, func(m engine.Move, _ view.Spot) bool { return m.To == engine.SuitStack })
	if !found {
		return tip{}
	}
	fact, gesture := view.CardName(m.Card)+" can go up to its suit stack: ", "drag it there."
	if t.visit.Options().TapToMove {
		gesture = "tap it."
	}
	return tip{keys: fmt.Sprintf("%spress %c, then 8.", fact, key), finger: fact + gesture}
}

func moveLesson(_ *tableScreen, p *engine.Position) tip {
	m, key, found := plainMove(p, func(m engine.Move, _ view.Spot) bool { return m.To.IsColumn() })
	if !found {
		return tip{}
	}
	card, onto := view.CardName(m.Card), "the empty column"
	if _, up := p.Column(m.To); len(up) > 0 {
		onto = view.CardName(up[len(up)-1])
	}
	return tip{
		keys:   fmt.Sprintf("%s fits on %s: press %c, then %c.", card, onto, key, view.ColumnLetter(m.To)),
		finger: fmt.Sprintf("%s fits on %s: drag it there.", card, onto),
	}
}

func playLesson(t *tableScreen, p *engine.Position) tip {
	m, _, found := plainMove(p, func(_ engine.Move, from view.Spot) bool { return from == t.cursor })
	if !found || t.cursor != view.TalonSpot || t.visit.Abilities().Browser && !t.visit.Options().TapToMove {
		return tip{}
	}
	card := view.CardName(m.Card)
	return tip{
		keys:   "A short cut: 0 plays " + card + " wherever it fits.",
		finger: "A short cut: tap " + card + ", and it goes where it fits.",
	}
}

func drawLesson(_ *tableScreen, p *engine.Position) tip {
	_, _, found := plainMove(p, func(engine.Move, view.Spot) bool { return true })
	if found || len(p.Stock()) == 0 {
		return tip{}
	}
	return tip{
		keys:   "Nothing to play? Enter draws from the stock.",
		finger: "Nothing to play? Tap the stock, the face-down pile, to draw.",
	}
}

func turnOverLesson(_ *tableScreen, p *engine.Position) tip {
	if len(p.Stock()) > 0 || p.Check(engine.Move{}) != nil {
		return tip{}
	}
	return tip{
		keys:   "The stock is empty: Enter turns the talon over, to go round again.",
		finger: "The stock is empty: tap its place to go round again.",
	}
}

func safeLesson(t *tableScreen, p *engine.Position) tip {
	if _, safe := p.SafeMove(); !safe || !t.visit.Taught["up"] {
		return tip{}
	}
	return tip{
		keys:   "9 sends up every card that the columns no longer need.",
		finger: `"Play up" sends up every card that the columns no longer need.`,
	}
}

func hintLesson(t *tableScreen, p *engine.Position) tip {
	const longDrought = 5
	if !p.Rules().Aids || !t.visit.Options().ShowHints || t.drawsInARow < longDrought {
		return tip{}
	}
	return tip{
		keys:   "Not sure? + plays a good move, and tells you why.",
		finger: `Not sure? "Hint" plays a good move, and tells you why.`,
	}
}

func undoLesson(t *tableScreen, p *engine.Position) tip {
	const settledIn = 6
	if !p.Rules().Aids || !t.visit.Options().ShowUndos || t.drawsInARow > 0 || t.game.Moves() < settledIn {
		return tip{}
	}
	return tip{keys: "A slip? - takes your last move back.", finger: `A slip? "Undo" takes your last move back.`}
}

func leaveLesson(t *tableScreen, p *engine.Position) tip {
	if p.Pass() < 2 || t.attempt != nil {
		return tip{}
	}
	return tip{
		keys:   "Getting nowhere? N ends the game, and V then reviews it. ? has the rules.",
		finger: `Getting nowhere? "New deal" ends the game, and "Review" then goes over it.`,
	}
}

// noteLesson follows each action.
func (t *tableScreen) noteLesson() {
	t.drawsInARow++
	if slices.ContainsFunc(t.game.JustMoved(), func(m engine.Move) bool { return !m.IsDraw() }) {
		t.drawsInARow = 0
	}
	t.teach()
}

// suggestEasy returns the words for a player's first game of a mode that has grades, if this is that.
func (t *tableScreen) suggestEasy() view.Text {
	v, mode := t.visit, t.game.Mode()
	if !t.game.MaySwapForEasy() || v.Taught[easyDeal.Name] {
		return nil
	}
	v.Taught[easyDeal.Name] = true
	played, err := v.Player.HasPlayed(mode.Board(false), mode.Board(true))
	v.LogFault(err)
	t.offersEasy = !played
	switch {
	case played:
		return nil
	case v.Abilities().Browser:
		t.putOffLesson()
		return view.Plain("New to this? ").Key(easyDeal.Keys).Plain(" swaps these cards for kinder ones.")
	}
	return view.Plain("New to this? ").Key(easyDeal.Keys).Plain(" swaps this deal for an easy one. ").
		Key(showHelp.Keys).Plain(" shows how to play.")
}

func (t *tableScreen) swapForEasy() screen.Step {
	return Deal(t.visit, func(ctx context.Context) (*play.Table, error) { return t.game.SwapForEasy(ctx) })
}
