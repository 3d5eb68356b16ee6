package main

import (
	"slices"
	"time"

	"soldoor/engine"
)

// A game is a line of the menu.
type game struct {
	name, key string
	rules     engine.Rules
}

// The games as they are for a player who has pressed drawThree at the menu.
var (
	classic  = game{"classic", "C", engine.Classic(5)}
	standard = game{"standard", "S", engine.Standard(3)}
	vegas    = game{"vegas", "V", engine.Vegas(3)}
	daily    = game{"daily", "D", engine.Standard(1)}
)

const drawThree = "ODQ"

// deal starts a game from the menu, and returns its win.
func (c *caller) deal(g game) *plan {
	var p *plan
	var err error
	if g == daily {
		c.press(g.key)
		p, err = c.stage.dailyPlan(g.rules)
	} else {
		p, err = c.stage.stackDeck(g.rules)
		c.press(g.key)
	}
	if c.fail(err); err != nil {
		return new(plan)
	}
	return p
}

// playing reports whether the plan has more to do than the game's own finish.
func (p *plan) playing() bool { return len(p.moves) > 0 && !p.position.Finishable() }

// next takes a move off the plan, and returns the keys that pick its cards up,
// which a draw has none of, and the key that completes it.
func (p *plan) next() (pick, place string) {
	m := p.moves[0]
	switch {
	case m.IsDraw():
		place = enter
	case m.To == engine.SuitStack:
		pick, place = pickKeys(&p.position, m.Card), "8"
	default:
		pick, place = pickKeys(&p.position, m.Card), columnKey(m.To)
	}
	// The solver has replayed these moves through the engine already.
	_ = p.position.Apply(m)
	p.moves = p.moves[1:]
	return pick, place
}

func columnKey(column engine.Pile) string { return string('A' + rune(column)) }

func pickKeys(p *engine.Position, card engine.Card) string {
	for column := range engine.Pile(engine.Columns) {
		if _, up := p.Column(column); slices.Contains(up, card) {
			return columnKey(column)
		}
	}
	if p.Stack(card.Suit()) != card.Rank() {
		return "T"
	}
	keys := ""
	for suit := range card.Suit() + 1 {
		if p.Stack(suit) > 0 {
			keys += "7"
		}
	}
	return keys + "5"
}

// move makes the plan's next move, after a believable time for thought.
func (c *caller) move(p *plan) {
	c.stage.pass(time.Duration(1+len(p.moves)%3) * time.Second)
	pick, place := p.next()
	c.press(pick + place)
}

// play makes up to n moves.
func (c *caller) play(p *plan, n int) {
	for ; n > 0 && p.playing(); n-- {
		c.move(p)
	}
}

// startCascade plays a game out, up to the first frame after the win.
func (c *caller) startCascade(p *plan) {
	if c.play(p, len(p.moves)); len(p.moves) > 0 {
		c.press("9")
	}
}

func (c *caller) win(p *plan) {
	c.startCascade(p)
	c.skipFrames()
	c.see("You won")
}

func (c *caller) resign() { c.press("N", "Y") }

// fullest returns after how many moves the table has the most to look at.
func (p plan) fullest() (moves int) {
	most := 0
	for made := 0; p.playing(); made++ {
		if n := sights(&p.position); n > most {
			most, moves = n, made
		}
		p.next()
	}
	return moves
}

// sights favours a full fan, started suit stacks, backs, court cards and runs.
func sights(p *engine.Position) int {
	n := 4 * min(3, len(p.Talon()), 3*len(p.Stock()))
	for suit := range engine.Spades + 1 {
		n += 6 * min(1, int(p.Stack(suit)))
	}
	for column := range engine.Pile(engine.Columns) {
		down, up := p.Column(column)
		n += 3*min(1, len(down)) + len(up)
		if len(up) > 0 && up[len(up)-1].Rank() >= engine.Jack {
			n += 5
		}
	}
	return n
}

// fillBoards has a few regulars play, in one month and the next.
func (s *stage) fillBoards() error {
	if err := s.visit("Old Maid", 0); err != nil {
		return err
	}
	s.pass(24 * time.Hour)
	for luck, handle := range []string{"Knave", "Red Queen", "Deuce", "Wild Card"} {
		if err := s.visit(handle, luck); err != nil {
			return err
		}
	}
	return nil
}

// visit plays each game once; luck decides which of them is given up.
func (s *stage) visit(handle string, luck int) error {
	c := s.call(syncterm, handle)
	c.press(drawThree)
	for i, g := range []game{classic, standard, vegas} {
		if p := c.deal(g); i == luck%3 {
			c.play(p, p.fullest())
			c.resign()
		} else {
			c.win(p)
		}
		c.press("Q")
	}
	p := c.deal(daily)
	c.play(p, 1)
	s.pass(time.Duration(luck*luck) * 7 * time.Second)
	c.win(p)
	c.press("S")
	return c.hangUp()
}

func longestRun(p *engine.Position) (longest engine.Pile) {
	most := 0
	for column := range engine.Pile(engine.Columns) {
		if _, up := p.Column(column); len(up) > most {
			most, longest = len(up), column
		}
	}
	return longest
}
