package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
	"soldoor/engine"
)

// actionsWarning is how many actions before the limit the player is warned.
const actionsWarning = 100

func (t *tableScreen) frame() *look.Frame {
	cards := &look.Cards{Position: t.table.Position(), Held: t.hand.cards, Cursor: &t.cursor, Moves: t.table.Moves()}
	cards.Moved, cards.Targets, cards.Flying = t.motion.marked, t.hand.targets(&cards.Position), t.flight(&cards.Position)
	return &look.Frame{
		Title: t.title(), Readings: t.readings(&cards.Position),
		Body: cards, Standing: t.standing(), Keys: t.legends(&cards.Position),
	}
}

// title has first what a narrow window must keep.
func (t *tableScreen) title() string {
	title := gameTitle(t.table.Mode(), t.table.IsPractice())
	if t.table.FixedDeal() && !t.table.IsPractice() {
		return "FIXED DEAL " + title
	}
	return title
}

func gameTitle(mode *game.Mode, practice bool) string {
	if practice {
		return "PRACTICE " + strings.ToUpper(mode.Name)
	}
	return strings.ToUpper(mode.Name)
}

func scoreReading(mode *game.Mode, score int) look.Reading {
	return look.Reading{Name: "Score", Value: mode.Points(score)}
}

func appendGamesLeft(readings []look.Reading, p *play.Player, mode *game.Mode) []look.Reading {
	if left, limited := p.GamesLeft(mode); limited {
		return append(readings, look.Reading{Name: "Games left", Value: game.Thousands(left)})
	}
	return readings
}

func (t *tableScreen) showsClock() bool {
	return t.visit.options().ShowScore && t.table.Mode().Base == nil && t.table.Rules().Scoring != engine.ClassicScoring
}

func (t *tableScreen) readings(position *engine.Position) []look.Reading {
	g, mode := t.table, t.table.Mode()
	readings := make([]look.Reading, 0, 6)
	add := func(name, value string) { readings = append(readings, look.Reading{Name: name, Value: value}) }
	if t.visit.options().ShowScore {
		readings = append(readings, scoreReading(mode, g.Score()))
		if balance, cumulative := g.Balance(); cumulative {
			add("Balance", mode.Points(balance))
		}
	}
	pass := strconv.Itoa(position.Pass())
	if limit := position.Rules().Passes; limit > 0 {
		pass += "/" + strconv.Itoa(limit)
	}
	add("Pass", pass)
	if t.showsClock() {
		clock, _ := g.Clock()
		add("Time", game.Minutes(int(clock/time.Second)))
		add("Moves", game.Thousands(g.Moves()))
	}
	if mode.Daily {
		add("Try", strconv.Itoa(g.Try()))
	}
	if g.IsPractice() {
		return readings
	}
	return appendGamesLeft(readings, t.visit.player, mode)
}

// standing returns the message for the game as it stands.
func (t *tableScreen) standing() string {
	g := t.table
	switch {
	case t.hand.holding():
		return t.handInWords()
	case g.Late():
		return "This challenge has closed. Any move ends your try."
	case g.CanFinish():
		return "The rest plays itself. Press 9 to finish the game."
	case g.ActionsLeft() <= actionsWarning:
		return "This game will be ended after " + game.Plural(g.ActionsLeft(), "more action.", "more actions.")
	case g.Stuck() && g.Rules().Scoring == engine.VegasScoring:
		return "Game over: no moves left. N settles it."
	case g.Stuck():
		return "No moves left. N ends the game."
	case g.Overtime():
		return "Past midnight: this try counts for yesterday, and you have until 0:30."
	case g.FromGuest():
		return "Begun as a guest, so it stays off the boards."
	case g.OffBoards():
		return fmt.Sprintf("Not one of the day's first %d deals, so it stays off the boards.", g.Mode().RankedPerDay)
	case g.Moves() == 0:
		return "Use the keypad, or two keys: C F moves column C to F, T 8 plays the talon up."
	}
	return ""
}

// hintInWords says what a hint has done, unless the game's own news needs the line.
func (t *tableScreen) hintInWords(moves []engine.Move) string {
	if g := t.table; (g.CanFinish() || g.Stuck() || g.ActionsLeft() <= actionsWarning) && !t.visit.style().Plain {
		return ""
	}
	words := "Hint: " + drawsAndMoveInWords(moves) + "."
	if t.table.Lost() {
		words += " The game can no longer be won."
	}
	return words
}

// drawsAndMoveInWords takes all but the last move to be draws.
func drawsAndMoveInWords(moves []engine.Move) string {
	draws := len(moves) - 1
	words := look.MoveInWords(moves[draws])
	if draws > 0 {
		return game.Plural(draws, "draw", "draws") + ", then " + words
	}
	return words
}

func (t *tableScreen) handInWords() string {
	words := "Holding " + look.CardName(t.hand.cards[0])
	if more := len(t.hand.cards) - 1; more > 0 {
		words += fmt.Sprintf(" and %d more", more)
	}
	if t.drag != nil {
		return words + "."
	}
	return words + ". Press 5 or Space on a column, or its letter."
}

func (t *tableScreen) legends(position *engine.Position) []look.Legend {
	options, aids, plain := t.visit.options(), position.Rules().Aids, t.visit.style().Plain
	legends := append(make([]look.Legend, 0, 10), look.Legend{Cap: "Enter", Does: "draw", Key: enter, Off: position.Check(engine.Move{}) != nil})
	switch {
	case plain:
		legends = append(legends[:0], plainLegends...)
	case t.table.CanFinish():
		legends = append(legends[:0], look.Letter('9', "finish"), look.Letter('5', "pick"), look.Letter('8', "up"))
	default:
		if !aids {
			legends = append(legends, look.Legend{Cap: "4 6 2", Does: "move"})
		}
		legends = append(legends, look.Letter('5', "pick"), look.Letter('8', "up"), look.Letter('0', "tap"), look.Letter('9', "safe"))
	}
	// Plain mode names the keys once, so it names those too that will be of use later.
	if aids && options.ShowUndos {
		legends = append(legends, look.Legend{Cap: "-", Does: "undo", Key: '-', Off: !plain && !t.table.CanUndo()})
	}
	if aids && options.ShowHints {
		hint := look.Legend{Cap: "+", Does: "hint", Key: '+', Off: !plain && t.table.Stuck()}
		if inHand, charged := t.table.HintsInHand(); inHand > 0 && charged {
			hint.Does += ":" + strconv.Itoa(min(inHand, 999))
		}
		legends = append(legends, hint)
	}
	return append(legends, look.Letter('N', "end"), look.Letter('?', "help"), look.Letter('Q', "menu"))
}

var plainLegends = []look.Legend{
	{Cap: "Enter", Does: "draws"}, {Cap: "A to G or T", Does: "picks up"}, {Cap: "then A to G", Does: "places or 8 plays up"},
	{Cap: "L", Does: "lists the table"}, {Cap: "0", Does: "tap"}, {Cap: "9", Does: "safe"},
}
