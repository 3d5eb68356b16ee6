package wire

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// Moves is a game's actions as they travel, such as "2.Ac+1Bs". Each is an optional
// mark, an optional pause in seconds, and then a draw, an undo or a card and its pile.
type Moves string

const (
	cards    = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" // the aces first
	piles    = "abcdefgs"
	drawMark = "."
	undoMark = "-"
)

var (
	firstCard = engine.NewCard(engine.Ace, 0)
	kindMarks = [...]string{engine.Keyed: "", engine.Auto: "+", engine.FreeHint: "?", engine.PaidHint: "!"}
)

// MovesOf returns the actions of a game that the engine has accepted.
func MovesOf(actions game.Actions) Moves {
	var text []byte
	var clock time.Duration
	for i := range actions.Len() {
		a := actions.At(i)
		if a.Kind >= engine.Wait {
			continue
		} else if a.Kind != engine.Undo {
			text = append(text, kindMarks[a.Kind]...)
		}
		if pause := (a.Clock - clock).Truncate(time.Second); pause > 0 {
			text, clock = strconv.AppendInt(text, int64(pause.Seconds()), 10), clock+pause
		}
		switch card := int(a.Move.Card - firstCard); {
		case a.Kind == engine.Undo:
			text = append(text, undoMark...)
		case a.Move.IsDraw():
			text = append(text, drawMark...)
		case card < len(cards) && int(a.Move.To) < len(piles):
			text = append(text, cards[card], piles[a.Move.To])
		}
	}
	return Moves(text)
}

// Actions reads the moves, and leaves it to the engine to say whether they are legal.
func (m Moves) Actions() (game.Actions, error) {
	var actions strings.Builder
	var a engine.Action
	for rest := string(m); rest != ""; {
		a = engine.Action{Clock: a.Clock}
		for kind, mark := range kindMarks {
			if after, marked := strings.CutPrefix(rest, mark); marked && a.Kind == engine.Keyed {
				a.Kind, rest = engine.ActionKind(kind), after
			}
		}
		move := strings.TrimLeft(rest, "0123456789")
		// No digits are no pause, and too many are the longest.
		pause, _ := strconv.ParseUint(rest[:len(rest)-len(move)], 10, 17)
		a.Clock += time.Duration(pause) * time.Second
		switch {
		case strings.HasPrefix(move, undoMark) && a.Kind == engine.Keyed:
			a.Kind, rest = engine.Undo, move[1:]
		case strings.HasPrefix(move, drawMark):
			rest = move[1:]
		case len(move) >= 2 && strings.Contains(cards, move[:1]) && strings.Contains(piles, move[1:2]):
			a.Move = engine.Move{Card: firstCard + engine.Card(strings.Index(cards, move[:1])), To: engine.Pile(strings.Index(piles, move[1:2]))}
			rest = move[2:]
		default:
			return "", fmt.Errorf("its moves cannot be read at byte %d", len(m)-len(move)+1)
		}
		actions.WriteString(string(game.Actions("").With(a)))
	}
	return game.Actions(actions.String()), nil
}
