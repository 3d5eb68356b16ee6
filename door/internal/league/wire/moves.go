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
		}
		if a.Kind != engine.Undo {
			text = append(text, kindMarks[a.Kind]...)
		}
		if pause := (a.Clock - clock).Truncate(time.Second); pause > 0 {
			text = strconv.AppendInt(text, int64(pause.Seconds()), 10)
			clock += pause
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
	var clock time.Duration
	for rest := string(m); rest != ""; {
		var a engine.Action
		var pause time.Duration
		a.Kind, rest = cutMark(rest)
		pause, rest = cutPause(rest)
		clock += pause
		a.Clock = clock
		switch move, isMove := readMove(rest); {
		case strings.HasPrefix(rest, undoMark) && a.Kind == engine.Keyed:
			a.Kind = engine.Undo
			rest = rest[len(undoMark):]
		case strings.HasPrefix(rest, drawMark):
			rest = rest[len(drawMark):]
		case isMove:
			a.Move = move
			rest = rest[2:]
		default:
			return "", fmt.Errorf("its moves cannot be read at byte %d", len(m)-len(rest)+1)
		}
		actions.WriteString(string(game.Actions("").With(a)))
	}
	return game.Actions(actions.String()), nil
}

func cutMark(text string) (_ engine.ActionKind, rest string) {
	for kind, mark := range kindMarks {
		if mark != "" && strings.HasPrefix(text, mark) {
			return engine.ActionKind(kind), text[len(mark):]
		}
	}
	return engine.Keyed, text
}

func cutPause(text string) (_ time.Duration, rest string) {
	const bits = 17 // a day and a half
	rest = strings.TrimLeft(text, "0123456789")
	// No digits are no pause, and too many are the longest.
	seconds, _ := strconv.ParseUint(text[:len(text)-len(rest)], 10, bits)
	return time.Duration(seconds) * time.Second, rest
}

// readMove reads a card and its pile from the first two bytes.
func readMove(text string) (_ engine.Move, ok bool) {
	if len(text) < 2 {
		return engine.Move{}, false
	}
	card := strings.IndexByte(cards, text[0])
	pile := strings.IndexByte(piles, text[1])
	return engine.Move{Card: firstCard + engine.Card(card), To: engine.Pile(pile)}, card >= 0 && pile >= 0
}
