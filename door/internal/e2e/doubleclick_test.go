package e2e

import (
	"testing"
	"time"

	"soldoor/door/internal/doortest"
)

// doubleClickOn clicks text twice, the second time a cell away, as an unsteady hand does.
func doubleClickOn(c *doortest.Caller, text, leadsTo string) doortest.Point {
	at, _ := c.WaitUntil(text, func(s doortest.Screen) bool { return s.Has(text) }).Find(text)
	c.Click(at)
	c.WaitFor(leadsTo)
	c.Click(doortest.Point{X: at.X + 1, Y: at.Y})
	return at
}

func TestADoubleClickNeverActsOnTheNextScreen(t *testing.T) {
	t.Parallel()
	s := serveHere(t, "")
	c := s.Call(doortest.UTF8()).Guest()
	stays := func(what, text string) {
		t.Helper()
		if screen := c.Redraw(); !screen.Has(text) {
			t.Fatalf("a double click on %s led to\n%s", what, screen)
		}
	}
	c.Do("V", "Score")
	c.Do("N", "End this game?")
	doubleClickOn(c, "Y yes", "Game over")
	stays("yes", "Game over")

	c.Send("Q")
	c.WaitMenu()
	c.Do("O", "Left-handed")
	at := doubleClickOn(c, "Q back", "Boards and statistics")
	stays("back", "Boards and statistics")

	// A click that comes later is meant.
	c.Do("O", "Left-handed")
	c.Click(at)
	c.WaitMenu()
	s.clock.Advance(time.Second)
	c.ClickOn("Q quit")
	c.WaitClosed()
}

func TestQuickClicksOnOneScreenAllCount(t *testing.T) {
	t.Parallel()
	c := serveHere(t, "").Call(doortest.UTF8()).Guest()
	c.Do("?", "Page 1/")
	doubleClickOn(c, "6 next", "Page 2/")
	c.WaitFor("Page 3/")
}

func TestKeysTypedAheadStillCrossScreens(t *testing.T) {
	t.Parallel()
	c := serveHere(t, "").Call(doortest.UTF8()).Guest()
	c.Do("OQ?66", "Page 3/")
}
