package e2e

import (
	"fmt"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

func TestGameIsWonAtEverySize(t *testing.T) {
	t.Parallel()
	for i, size := range [][2]int{{40, 24}, {40, 32}, {53, 20}, {60, 32}, {79, 24}, {80, 22}, {80, 25}, {132, 43}, {160, 50}} {
		for j, hands := range []string{"keys", "mouse"} {
			t.Run(fmt.Sprintf("%dx%d by %s", size[0], size[1], hands), func(t *testing.T) {
				t.Parallel()
				// Each size is played on both terminals, and with the stock on both sides.
				term, mirrored := []doortest.Terminal{doortest.CP437(), doortest.UTF8()}[j], (i+j)%2 == 1
				c := serveHere(t, "", classicDeal()).Call(term.Sized(size[0], size[1])).Guest()
				if c.Send("OA"); mirrored {
					c.Send("L")
				}
				c.Do("QC", "Score", "Pass")
				g := doortest.NewGame(t, engine.Classic(5), classicDeal())
				for _, m := range g.Win() {
					table := c.WaitCards(&g.Position)
					if table.Mirrored != mirrored {
						t.Fatalf("the stock is on the wrong side:\n%s", c.Screen())
					}
					if hands == "keys" {
						c.Send(g.Keys(m))
						continue
					}
					if g.Apply(m); m.IsDraw() {
						c.Click(table.StockAt)
					} else {
						c.Drag(table.CardAt[m.Card], table.PileAt[m.To])
					}
				}
				c.WaitFor("You won", "16,200", "Q menu")
				screen := c.Screen()
				if !screen[:1].Has("Score") || !screen[size[1]-1:].Has("Q menu") {
					t.Errorf("the picture does not fill the window:\n%s", screen)
				}
				for _, row := range screen {
					if !strings.HasSuffix(row, " ") {
						t.Errorf("the last column is written in %q", row)
					}
				}
			})
		}
	}
}
