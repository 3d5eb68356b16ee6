package main

import (
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// An offer is a line of the menu.
type offer struct {
	name, key string
	rules     engine.Rules
}

// The games as they are for a player who has pressed drawThree at the menu.
var (
	classic  = offer{name: "classic", key: "C", rules: engine.Classic(5)}
	standard = offer{name: "standard", key: "S", rules: engine.Standard(3)}
	vegas    = offer{name: "vegas", key: "V", rules: engine.Vegas(3)}
	daily    = offer{name: "daily", key: "D", rules: engine.Standard(1)}
)

// drawThree is keys for the menu. They also turn animations off, since a picture
// would catch a card in mid-glide.
const drawThree = "ODAQ"

// deal starts a game from the menu, and returns its win.
func (c *caller) deal(g offer) *plan {
	if g != daily {
		cards := c.stage.stackDeck(g.rules)
		c.press(g.key)
		return newPlan(g.rules, cards)
	}
	c.press(g.key)
	cards, err := c.stage.dailyDeal()
	must(err)
	return newPlan(g.rules, cards)
}

// move makes the plan's next move, after a believable time for thought.
func (c *caller) move(p *plan) {
	c.stage.pass(time.Duration(1+len(p.moves)%3) * time.Second)
	c.press(p.next())
}

// play makes up to n moves.
func (c *caller) play(p *plan, n int) {
	for ; n > 0 && p.playing(); n-- {
		c.move(p)
	}
}

// startCascade finishes a game that offers to, up to the first frame of the show.
// It leaves animations on.
func (c *caller) startCascade() {
	c.press("OA", "Q")
	c.Pace()
	c.press("9")
}

// approach plays until the game is sure to offer to finish.
func (c *caller) approach(p *plan) { c.play(p, len(p.moves)-1) }

func (c *caller) win(p *plan) {
	c.approach(p)
	c.press("9")
	c.WaitFor("You won")
}

func (c *caller) resign() { c.press("N", "Y") }

// fillBoards has a few regulars play, in one month and the next.
func (s *stage) fillBoards() {
	s.visit("Old Maid", 0)
	s.pass(24 * time.Hour)
	for luck, handle := range []string{"Knave", "Red Queen", "Deuce", "Wild Card"} {
		s.visit(handle, luck)
	}
}

// visit plays each game once; luck decides which of them is given up.
func (s *stage) visit(handle string, luck int) {
	c := s.call(doortest.CP437(), handle)
	c.press(drawThree)
	for i, g := range []offer{classic, standard, vegas} {
		p := c.deal(g)
		if i == luck%3 {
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
	c.HangUp()
}
