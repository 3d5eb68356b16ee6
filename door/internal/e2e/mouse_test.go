package e2e

import (
	"testing"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

func TestGameIsWonWithTheMouseAlone(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		game     string
		rules    engine.Rules
		mirrored bool
	}{
		"Classic, stock on the left":   {"Classic  ", engine.Classic(5), false},
		"Classic, stock on the right":  {"Classic  ", engine.Classic(5), true},
		"Standard, stock on the left":  {"Standard", engine.Standard(1), false},
		"Standard, stock on the right": {"Standard", engine.Standard(1), true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serveHere(t, "name = \"Cards\"\n")
			c := s.Call(doortest.UTF8())
			c.ClickOn("go on")
			c.WaitMenu()
			if tc.mirrored {
				c.ClickOn("Options")
				c.ClickOn("Left-handed")
				c.ClickOn("Q back")
				c.WaitMenu()
			}
			c.ClickOn(tc.game)

			g := doortest.NewGame(t, tc.rules, classicDeal())
			for i, m := range g.Win() {
				table := c.WaitCards(&g.Position)
				s.clock.Advance(time.Second) // or two clicks on the talon would be a double one
				switch {
				case table.Mirrored != tc.mirrored:
					t.Fatalf("the stock is on the wrong side:\n%s", c.Screen())
				case m.IsDraw():
					c.Click(table.StockAt)
				case m.To == engine.SuitStack && i%2 == 0:
					c.Click(table.CardAt[m.Card])
				default:
					c.Drag(table.CardAt[m.Card], table.PileAt[m.To])
				}
				g.Apply(m)
			}
			c.WaitFor("You won")
			time.Sleep(unseenTime)
			c.Click(doortest.Point{X: 40, Y: 8})
			c.WaitFor("Total")
			c.ClickOn("Q menu")
			c.ClickOn("Quit")
			c.WaitClosed()
		})
	}
}
