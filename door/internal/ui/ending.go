package ui

import (
	"cmp"
	"context"

	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
	"soldoor/engine"
)

func (t *tableScreen) askToEnd() step {
	words := "End this game? D ends it and deals at once."
	if t.table.IsPractice() {
		words = "End this game? D ends it and deals a real one."
	}
	question := ask(words, func() step { return t.act(t.table.End) })
	yesOrNo := question.answer
	question.answers = []look.Legend{look.Letter('D', "end and deal")}
	question.answer = func(key rune) step {
		if key != 'D' {
			return yesOrNo(key)
		}
		return t.endAnd(func(v *visit, o *play.Outcome) step { return open(v, o.Board.Mode) })
	}
	return question
}

func (t *tableScreen) askToReplay() step {
	question := "End this game and replay the deal?"
	if t.table.Overtime() {
		question = "End this last try at yesterday's deal, and start today's?"
	} else if t.table.Mode().Daily && t.table.Moves() > 0 {
		question = "Start the deal again? The moves of every try count on the board."
	}
	return ask(question, func() step { return t.endAnd(dealAgain) })
}

// endAnd ends the game and, unless that has won it, deals at once.
func (t *tableScreen) endAnd(next func(*visit, *play.Outcome) step) step {
	s := t.act(t.table.End)
	o := t.table.Outcome()
	if o == nil || o.Won {
		return s
	}
	return afterResult(t.visit, o, func() step {
		// The result is there to fall back on, should the deal fail.
		s := t.ended(o).with(s.err)
		dealing, solve := next(t.visit, o), s.work
		s.say, s.work = dealing.say, func(ctx context.Context) step {
			dealt := dealing.work(ctx)
			if dealt.to == nil && solve != nil {
				solve(ctx)
			}
			return dealt
		}
		return s
	})
}

func (t *tableScreen) askToLeave() step {
	if t.table.IsPractice() && t.table.Moves() > 0 && !t.table.CanFinish() {
		return ask("Practice is not saved. Throw this game away?", t.leave)
	}
	return t.leave()
}

func (t *tableScreen) leave() step {
	s := t.act(t.table.Leave)
	if s.to == nil {
		// Every move is saved already, so even a fault need not keep the player here.
		return toMenu(t.visit).with(s.err)
	}
	return s
}

// finish leaves the table after the game's last moves, made from a position.
func (t *tableScreen) finish(from engine.Position) step {
	v, o := t.visit, t.table.Outcome()
	v.inPlay = nil
	ended := func() step { return afterResult(v, o, func() step { return t.ended(o) }) }
	if t.table.Late() && !o.Won {
		return toResult(v, o).saying("That challenge closed 30 minutes after midnight, so your try has ended.")
	}
	if !o.Won || v.style().Plain {
		return ended()
	}
	show := &cascade{visit: v, then: ended, last: *cmp.Or(t.shownBy, screen(t)).frame(), cards: look.Cards{Position: from}, moves: t.table.JustMoved(), until: v.Games.Now().Add(cascadeTime)}
	return show.start()
}
