package e2e

import (
	"fmt"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

func TestAPlayerFarDownABoardFindsTheirRowPagesAndWatches(t *testing.T) {
	t.Parallel()
	deal, win := doortest.Ladder()
	s := serveHere(t, "", deal)
	// Player n plays n+1 cards up, and Last one.
	for n := 1; n <= 8; n++ {
		c := s.Call(doortest.CP437()).SignUp(fmt.Sprint("Player", n))
		c.Do("S"+doortest.NewGame(t, engine.Standard(1), deal).Keys(win[:2*n+2]...), fmt.Sprint("Moves ", 2*n+2))
		endGame(c)
		c.HangUp()
	}
	for i, term := range []doortest.Terminal{doortest.CP437(), doortest.CP437().Sized(40, 24), doortest.Dumb()} {
		name := fmt.Sprint("Last", i)
		c := s.Call(term).SignUp(name)
		c.Do("B6W", "fixed deal")
		c.Do("QS"+doortest.NewGame(t, engine.Standard(1), deal).Keys(win[:2]...), "FIXED")
		endGame(c)
		c.Send("B")
		hear(c, "Ranked by the ten best")
		if term.Cols != 40 { // where these are further down the page
			hear(c, "Your place: 9", "15 behind Player1")
		}
		waitRow(c, "9 "+name, "15 0")
		c.Send("N")
		waitRow(c, "8 Player1", "30 0")
		c.Do("P2W", "PLAYER7")
		c.Do("1", "Score 120")
		c.HangUp()
	}
}

func TestVegasAsksBeforeAPeekAndNamesASixthDeal(t *testing.T) {
	t.Parallel()
	c := serveHere(t, "").Call(doortest.CP437()).SignUp("Ada")
	c.Do("V"+doortest.Enter+"-", "That showed a card", "Time 0:00", "Moves 1")
	c.Do("N"+doortest.Enter, "Moves 2")
	c.Do("-", "That showed a card")
	c.Do("Y"+doortest.Enter+"-"+doortest.Enter, "Moves 4")
	for range 5 {
		c.Do("N", "End this game?")
		c.Do("D", "Moves 0")
		c.Do(doortest.Enter, "Moves 1")
	}
	c.WaitFor("Not one of the day's first 5 deals")
}

func TestADailyTryIsToldOfMidnightAndEndsHalfAnHourLater(t *testing.T) {
	t.Parallel()
	s := serveHere(t, "")
	c := s.Call(doortest.CP437()).SignUp("Ada")
	c.Do("D"+doortest.Enter, "Moves 1")
	s.clock.Advance(12 * time.Hour)
	c.WaitFor("Past midnight")
	s.clock.Advance(30 * time.Minute)
	c.Do(doortest.Enter, "so your try has ended", "1 move in")
}
