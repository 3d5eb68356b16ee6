package doortest

import (
	"context"
	"slices"
	"strings"

	"soldoor/engine"
	"soldoor/engine/solver"
)

// A Game follows a game on a caller's screen: it turns moves into keys, and
// knows what the table must show after each.
type Game struct {
	Position engine.Position
	// Keypad makes Keys use only the keypad, in place of two-key letters.
	Keypad bool

	t      T
	cursor engine.Pile
	column engine.Pile // the one last visited
	suit   engine.Suit // of the suit stack under the cursor
}

// NewGame lays out a deal, with the cursor on column A.
func NewGame(t T, rules engine.Rules, deal engine.Deal) *Game {
	t.Helper()
	p, err := engine.NewPosition(rules, deal)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return &Game{t: t, Position: p}
}

// Resumed puts the cursor back on column A, as coming back to the table does.
func (g *Game) Resumed() { g.cursor, g.column = 0, 0 }

// Win returns moves that win from here.
func (g *Game) Win() []engine.Move {
	g.t.Helper()
	result := solver.Solve(context.Background(), g.Position, solver.DefaultBudget)
	if result.Verdict != solver.Winnable {
		g.t.Fatalf("the position is %v", result.Verdict)
	}
	return result.Moves
}

// Source returns the pile that a card can be picked up from.
func (g *Game) Source(card engine.Card) engine.Pile {
	for pile := range engine.Pile(engine.Columns) {
		if _, up := g.Position.Column(pile); slices.Contains(up, card) {
			return pile
		}
	}
	if g.Position.Stack(card.Suit()) == card.Rank() {
		return engine.SuitStack
	}
	return engine.Talon
}

// Apply makes a move that the caller has made some other way.
func (g *Game) Apply(m engine.Move) {
	g.t.Helper()
	if err := g.Position.Apply(m); err != nil {
		g.t.Fatalf("%v: %v", m, err)
	}
}

// Keys makes the moves in g.Position and returns the keys for them, a byte each.
func (g *Game) Keys(moves ...engine.Move) string {
	g.t.Helper()
	var keys strings.Builder
	for _, m := range moves {
		switch {
		case m.IsDraw():
			keys.WriteString(Enter)
			g.cursor = engine.Talon
		case m.To == engine.SuitStack && g.Keypad:
			keys.WriteString(g.walkTo(g.Source(m.Card)) + "8")
		case m.To == engine.SuitStack:
			keys.WriteString(g.pickUp(m.Card) + "8")
		default:
			keys.WriteString(g.pickUp(m.Card))
			keys.WriteString(g.actAt(m.To))
		}
		g.Apply(m)
	}
	return keys.String()
}

func (g *Game) pickUp(card engine.Card) (keys string) {
	if from := g.Source(card); from != engine.SuitStack {
		return g.actAt(from)
	}
	if g.cursor != engine.SuitStack {
		g.suit = engine.Spades
	}
	for g.cursor != engine.SuitStack || g.suit != card.Suit() {
		g.suit = (g.suit + 1) % 4
		if g.Position.Stack(g.suit) > 0 {
			keys, g.cursor = keys+"7", engine.SuitStack
		}
	}
	return keys + "5"
}

func (g *Game) actAt(pile engine.Pile) string {
	keys := g.walkTo(pile) + "5"
	if g.Keypad {
		return keys
	}
	return string("ABCDEFG T"[pile])
}

func (g *Game) walkTo(pile engine.Pile) (keys string) {
	if g.cursor != pile && !g.cursor.IsColumn() {
		keys, g.cursor = "2", g.column
	}
	switch right := (int(pile) - int(g.cursor) + engine.Columns) % engine.Columns; {
	case g.cursor == pile:
	case pile == engine.Talon:
		keys += "2"
	case right <= engine.Columns/2:
		keys += strings.Repeat("6", right)
	default:
		keys += strings.Repeat("4", engine.Columns-right)
	}
	g.cursor = pile
	if pile.IsColumn() {
		g.column = pile
	}
	return keys
}

// Settle is a release of a mouse button that is not down. It does nothing but end
// a glide, in which the table cannot be read.
const Settle = "\x1b[<0;1;1m"

// Play keys each move and waits until the table shows it. After a winning move
// it waits for nothing, since the table is gone.
func (c *Caller) Play(g *Game, moves ...engine.Move) {
	c.t.Helper()
	for _, m := range moves {
		c.Send(g.Keys(m) + Settle)
		if !g.Position.Won() {
			c.WaitCards(&g.Position)
		}
	}
}

// Winnable returns the lowest deal number, from a given one, that a short search
// wins under the rules.
func Winnable(rules engine.Rules, from uint64) uint64 {
	const shortSearch = 20_000
	for n := from; ; n++ {
		p, _ := engine.NewPosition(rules, engine.Numbered(n))
		if solver.Solve(context.Background(), p, shortSearch).Verdict == solver.Winnable {
			return n
		}
	}
}
