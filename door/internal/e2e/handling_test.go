//go:build unix

package e2e

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

func atTheAce(t *testing.T) (*doortest.Caller, doortest.Table) {
	t.Helper()
	deal := stacked(t, "B: 8H AC\nC: 9S\nD: 8D\nE: 9H")
	c := serveHere(t, "", deal).Call(doortest.CP437()).Guest()
	c.Send("S")
	return c, c.WaitCards(&doortest.NewGame(t, engine.Standard(1), deal).Position)
}

// picture returns the cards and their colours, without the lines of text.
func picture(c *doortest.Caller) string {
	var cells strings.Builder
	rows := c.Redraw()
	for y := 1; y < len(rows)-2; y++ {
		for x, r := range []rune(rows[y]) {
			_, bg := c.Colours(doortest.Point{X: x, Y: y})
			fmt.Fprint(&cells, r, bg)
		}
	}
	return cells.String()
}

func TestWhatHasJustMovedIsMarkedUntilTheNextKey(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string]string{"tap": "60", "hint": "+", "undo": "B8-"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, _ := atTheAce(t)
			c.Send(keys + doortest.Settle)
			c.WaitGone("Moves 0")
			marked := picture(c)
			if c.Send("z"); picture(c) == marked {
				t.Error("nothing was marked")
			}
		})
	}
}

func TestADraggedCardFollowsTheMouse(t *testing.T) {
	t.Parallel()
	c, table := atTheAce(t)
	from := table.CardAt[doortest.Card("8D")]
	to := doortest.Point{X: from.X - 9, Y: from.Y + 9}
	c.Hold(from, to)
	c.WaitUntil("the card under the mouse", func(s doortest.Screen) bool { return slices.Contains(cellsOf(s, "8♦"), to) })
	c.Release(table.PileAt[2])
	c.WaitTable("the card on the nine", func(t doortest.Table) bool { return t.Columns[2] == "9S 8D" })
}

func cellsOf(s doortest.Screen, text string) (cells []doortest.Point) {
	for y := range s {
		if at, found := s[y : y+1].Find(text); found {
			cells = append(cells, doortest.Point{X: at.X, Y: y})
		}
	}
	return cells
}

func TestSyncTERMGets256ColoursBehindABBS(t *testing.T) {
	t.Parallel()
	for _, cterm := range []bool{true, false} {
		site, term := doortest.NewInstallation(t, ""), doortest.CP437()
		term.CTerm = cterm
		n := startDoor(t, site, hostPipes(t), site.WriteDrop(doorAda), term)
		if n.WaitMenu(); bytes.Contains(n.Received(), []byte("48;5;")) != cterm {
			t.Errorf("a terminal that answers as SyncTERM (%t) got the other colours", cterm)
		}
	}
}

func TestAResultIsWholeWhenTheDealAfterItFails(t *testing.T) {
	t.Parallel()
	c := serveHere(t, "[classic]\ngames_per_day = 1").Call(doortest.CP437()).Guest()
	c.Do("CN", "End this game?")
	c.Do("D", "No games left", "could be won")
}

func TestABadLaterLineOfTheDealFileIsNamedAsSuch(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, "", classicDeal(), classicDeal())
	s := site.Serve(binary)
	site.WriteFile("deals.txt", classicDeal().String()+"\nAS\n")
	c := s.Call(doortest.CP437()).Guest()
	c.Do("CN", "End this game?")
	c.Do("D", "file of deals", "Games left 4")
	s.WaitLog("deals.txt line 2")
}
