package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// actionsWarning is how many actions before the limit the player is warned.
const actionsWarning = 100

func (t *table) view() view { return t }

func (t *table) draw(c *canvas) {
	position := t.game.Position()
	l := t.layout(&position)
	c.table(l, t.hand.cards)
	c.cursorUnder(l.top(t.cursor))
	c.topLine(t.title(), t.readings())
	c.bottomLines(t.standing(), t.legends())
}

func gameTitle(kind store.Kind, practice bool) string {
	if practice {
		return "PRACTICE " + strings.ToUpper(string(kind))
	}
	return strings.ToUpper(string(kind))
}

func (t *table) title() string { return gameTitle(t.game.Kind(), t.game.IsPractice()) }

func scoreReading(kind store.Kind, score int) reading {
	if kind == store.Vegas {
		return reading{"Score", play.Points(kind, score)}
	}
	return reading{"Score", strconv.Itoa(score)}
}

func (u *UI) gamesLeftReading(kind store.Kind) []reading {
	if left, limited := u.player.GamesLeft(kind); limited {
		return []reading{{"Games left", strconv.Itoa(left)}}
	}
	return nil
}

func (t *table) showsClock() bool {
	return t.options().ShowScore && t.game.Rules().Scoring == engine.StandardScoring
}

func (t *table) readings() []reading {
	g, position := t.game, t.game.Position()
	readings := make([]reading, 0, 8)
	if t.options().ShowScore {
		readings = append(readings, scoreReading(g.Kind(), g.Score()))
		if g.Kind() == store.Vegas {
			if balance, cumulative := g.Balance(); cumulative {
				readings = append(readings, reading{"Balance", play.Points(g.Kind(), balance)})
			}
		}
	}
	pass := strconv.Itoa(position.Pass())
	if limit := position.Rules().Passes; limit > 0 {
		pass += "/" + strconv.Itoa(limit)
	}
	readings = append(readings, reading{"Pass", pass})
	if t.showsClock() {
		clock, _ := g.Clock()
		readings = append(readings, reading{"Time", play.Minutes(int(clock / time.Second))}, reading{"Moves", strconv.Itoa(g.Moves())})
	}
	if g.Kind() == store.Challenge {
		readings = append(readings, reading{"Try", strconv.Itoa(g.Try())})
	}
	if g.IsPractice() {
		return readings
	}
	return append(readings, t.gamesLeftReading(g.Kind())...)
}

// standing returns the message for the game as it stands.
func (t *table) standing() string {
	g, position := t.game, t.game.Position()
	switch {
	case t.hand.holding():
		return t.handInWords()
	case position.Finishable():
		return "Every card is in sight. Press 9 to finish the game."
	case g.ActionsLeft() <= actionsWarning:
		return "This game will be ended after " + play.Plural(g.ActionsLeft(), "more action.", "more actions.")
	case g.Stuck() && g.Kind() == store.Vegas:
		return "Game over: no moves left. N settles it."
	case g.Stuck():
		return "No moves left. N ends the game."
	case g.Moves() == 0:
		return "Use the keypad, or two keys: C F moves column C to F, T 8 plays the talon up."
	}
	return ""
}

// hintInWords says what a hint has done, unless the game's own news needs the line.
func (t *table) hintInWords(m engine.Move) string {
	words := "Hint: " + t.Look().move(m) + ". " + t.standing()
	if m.IsDraw() {
		words = "Hint: played a draw. " + t.standing()
	}
	if width(words) >= ansi.Width && !t.Look().Plain {
		return t.standing()
	}
	return words
}

func (t *table) handInWords() string {
	words := "Holding " + t.Look().card(t.hand.cards[0])
	if more := len(t.hand.cards) - 1; more > 0 {
		words += fmt.Sprintf(" and %d more", more)
	}
	if t.pressedAt != nil {
		return words + "."
	}
	return words + ". Press 5 or Space on a column, or its letter."
}

func (t *table) legends() []legend {
	position, options := t.game.Position(), t.options()
	legends := append(make([]legend, 0, 10), legend{cap: "Enter", does: "draw", key: enter, off: position.Check(engine.Move{}) != nil})
	switch aids := position.Rules().Aids; {
	case position.Finishable():
		legends = []legend{letter('9', "finish"), letter('5', "pick"), letter('8', "stack")}
	case aids:
		legends = append(legends, letter('5', "pick"), letter('8', "stack"), letter('9', "safe"))
	default:
		legends = append(legends, legend{cap: "4 6", does: "move"}, letter('2', "talon"), letter('5', "pick/place"), letter('8', "stack"))
	}
	if position.Rules().Aids && options.ShowUndos {
		legends = append(legends, legend{cap: "-", does: "undo", key: '-', off: !t.game.CanUndo()})
	}
	if position.Rules().Aids && options.ShowHints {
		hint := legend{cap: "+", does: "hint", key: '+', off: t.game.Stuck()}
		if inHand, charged := t.game.HintsInHand(); inHand > 0 && charged {
			hint.does += " " + strconv.Itoa(min(inHand, 999))
		}
		legends = append(legends, hint)
	}
	return append(legends, letter('N', "end"), letter('?', "help"), letter('Q', "menu"))
}
