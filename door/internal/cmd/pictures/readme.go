package main

import (
	"errors"
	"time"
)

// shownDeal has a short win that passes through a well-filled table.
const shownDeal = 65

func readmePictures(s *stage, a *album) error {
	if err := s.fillBoards(); err != nil {
		return err
	}
	c := s.call(xterm, "Ace")
	c.press(drawThree)
	menu := c.screen
	table, film := c.filmWin()
	if err := c.hangUp(); err != nil {
		return err
	}
	return errors.Join(a.savePNG("menu.png", menu), a.savePNG("table.png", table), a.saveGIF("game.gif", film))
}

// filmWin plays a game from the menu to its result, and picks the best frame.
// The first moves go slowly enough to follow, and the rest at a run.
func (c *caller) filmWin() (best *frame, film []shot) {
	const slowMoves = 6
	hold := func(ms int) { film = append(film, shot{c.screen, time.Duration(ms) * time.Millisecond}) }
	c.stage.deal.Store(shownDeal - 1)
	p := c.deal(standard)
	hold(1200)
	for made, fullest := 0, p.fullest(); p.playing(); made++ {
		if made == fullest {
			best = c.screen
		}
		if made >= slowMoves {
			c.move(p)
			hold(160)
			continue
		}
		c.stage.pass(time.Second)
		for _, key := range p.next() {
			c.press(string(key))
			hold(450)
		}
	}
	hold(800)
	c.startCascade(p)
	for more := true; more; more = c.nextFrame() {
		hold(70)
	}
	c.see("You won")
	hold(3000)
	return best, film
}
