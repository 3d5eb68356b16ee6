package e2e

import (
	"fmt"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
)

func TestLostDealThatCouldBeWonCanBeWatched(t *testing.T) {
	t.Parallel()
	c := serveHere(t, "").Call(doortest.CP437()).Guest()
	c.Do("C"+doortest.Enter, "Pass 1/5")
	endGame(c)
	c.WaitFor("could be won", "Number 1")
	g, _ := classicGame(t)
	win := g.Win()

	// It plays by itself until a step back stops it.
	c.Do("W", "Played:")
	c.Do(strings.Repeat("4", len(win)), fmt.Sprintf("Move 0/%d", len(win)))
	for _, m := range win {
		c.WaitCards(&g.Position)
		c.Send("6")
		g.Apply(m)
	}
	c.WaitCards(&g.Position)
	c.Do("Q", "Total", "Score 0")
}

func TestNoWinIsOfferedWhereThereIsNoneToShow(t *testing.T) {
	t.Parallel()
	c := serveWith(t, func() uint64 { return lostNumber }, "", classicDeal()).Call(doortest.CP437()).Guest()
	for _, verdict := range []string{"fixed deal", "could not be won"} {
		c.Do("C", "Pass 1/5")
		endGame(c)
		c.Send("W")
		if screen := c.Redraw(); !screen.Has(verdict) || screen.Has("watch") {
			t.Errorf("want %q and no offer to watch:\n%s", verdict, screen)
		}
		backToMenu(c)
	}
}

func TestKeyAtAResultThatIsStillThinkingIsKept(t *testing.T) {
	t.Parallel()
	const hardNumber = 24
	c := serveWith(t, func() uint64 { return hardNumber }, "").Call(doortest.CP437()).Guest()
	c.Do("C", "Pass 1/5")
	c.Do("N", "End this game?")
	c.Do("Y", "Total")
	backToMenu(c)
}

func TestGameIsEndedAt5000Actions(t *testing.T) {
	t.Parallel()
	c := serveHere(t, "").Call(doortest.CP437()).Guest()
	c.Do("S"+strings.Repeat(doortest.Enter, 4999), "Moves 4,999", "will be ended")
	c.Do(doortest.Enter, "Total", "5,000 actions")
}

func TestHintsStopAndTheirKeyDimsInALostGame(t *testing.T) {
	t.Parallel()
	for _, number := range []uint64{lostNumber, 27, 29, 31} {
		for name, key := range map[string]string{"Standard": "S", "Vegas": "V"} {
			t.Run(fmt.Sprint(name, " ", number), func(t *testing.T) {
				t.Parallel()
				c := serveWith(t, func() uint64 { return number }, "").Call(doortest.CP437()).Guest()
				c.Do(key, "Score", "+ hint")
				at, _ := c.Screen().Find("+ hint")
				lit, _ := c.Colours(at)
				c.Send(strings.Repeat("+", 500) + "?")
				c.WaitFor("Page 1")
				c.Do("Q", "Score", "+ hint")
				if ink, _ := c.Colours(at); ink == lit {
					t.Errorf("the hint key is still lit:\n%s", c.Screen())
				}
				before := c.Screen()
				if c.Send("+"); c.Redraw().String() != before.String() {
					t.Errorf("a hint changed\n%s\nto\n%s", before, c.Screen())
				}
			})
		}
	}
}
