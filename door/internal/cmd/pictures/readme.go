package main

import (
	"time"

	"soldoor/door/internal/doortest"
)

// shownDeal has a short win that passes through a well-filled table.
const shownDeal = 65

func readmePictures(s *stage, a *album) {
	s.fillBoards()
	c := s.call(doortest.UTF8(), "Ace")
	defer c.HangUp()
	c.press(drawThree)
	a.savePNG("menu.png", c.Frame())
	table, film := c.filmWin()
	a.savePNG("table.png", table)
	a.saveGIF("game.gif", film)
	a.savePNG("large.png", s.fullestTable(doortest.UTF8().Sized(132, 43), "Trey"))
	a.savePNG("phone.png", s.fullestTable(doortest.UTF8().Sized(40, 24), "Joker"))
	a.savePNG("review.png", s.reviewedGame(doortest.UTF8().Sized(80, 28), "Hasty"))
}

func (s *stage) fullestTable(term doortest.Terminal, handle string) doortest.Frame {
	c := s.call(term, handle)
	defer c.HangUp()
	c.press(drawThree)
	s.deal.Store(shownDeal - 1)
	p := c.deal(standard)
	c.play(p, p.fullest())
	return c.Frame()
}

// filmWin plays a game from the menu to its result, and picks the best frame.
// The first moves go slowly enough to follow, and the rest at a run.
func (c *caller) filmWin() (best doortest.Frame, film []shot) {
	const slowMoves = 6
	hold := func(ms int) { film = append(film, shot{frame: c.Frame(), hold: time.Duration(ms) * time.Millisecond}) }
	c.stage.deal.Store(shownDeal - 1)
	p := c.deal(standard)
	hold(1200)
	for made, fullest := 0, p.fullest(); p.playing(); made++ {
		if made == fullest {
			best = c.Frame()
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
	c.startCascade()
	for more := true; more; more = c.NextFrame() {
		hold(70)
	}
	c.WaitFor("You won")
	hold(3000)
	return best, film
}
