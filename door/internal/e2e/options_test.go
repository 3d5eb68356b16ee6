package e2e

import (
	"bytes"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

func TestAnimationsOption(t *testing.T) {
	t.Parallel()
	_, c := serveLadder(t)
	cascades := func() bool {
		atTheOffer(t, c, "S")
		first := c.Press("9")
		skipCascade(c)
		backToMenu(c)
		return !bytes.Contains(first, []byte("Total"))
	}
	if !cascades() {
		t.Error("there is no cascade by default")
	}
	if setOptions(c, "A"); cascades() {
		t.Error("there is a cascade with animations off")
	}
}

func TestThemesDifferAndOneHasFourSuitColours(t *testing.T) {
	t.Parallel()
	for _, term := range []doortest.Terminal{doortest.CP437(), doortest.UTF8()} {
		c := serveHere(t, "", stacked(t, "A: 2C\nB: 2D\nC: 2H\nD: 2S")).Call(term).Guest()
		c.Do("S", "Moves 0")
		table, _ := c.Screen().Table()
		var looks []string
		mostColours := 0
		for {
			_, felt := c.Colours(doortest.Point{X: 0, Y: 10})
			var suits []string
			for suit := range engine.Spades + 1 {
				ink, _ := c.Colours(table.CardAt[engine.NewCard(2, suit)])
				suits = append(suits, fmt.Sprint(ink))
			}
			look := fmt.Sprint(felt, suits)
			if slices.Contains(looks, look) {
				break
			}
			looks = append(looks, look)
			slices.Sort(suits)
			mostColours = max(mostColours, len(slices.Compact(suits)))
			c.Do("OM", "Theme")
			c.Do("Q", "Moves 0")
		}
		if len(looks) < 3 || mostColours != 4 {
			t.Errorf("%s: the themes are %q", term.Type, looks)
		}
	}
}

func TestAllWinningDeals(t *testing.T) {
	t.Parallel()
	var calls atomic.Uint64
	// Every number but each fourth is a deal that cannot be won.
	c := serveWith(t, func() uint64 {
		if calls.Add(1)%4 == 0 {
			return winnableNumber
		}
		return lostNumber
	}, "").Call(doortest.CP437()).Guest()
	dealt := func(key string, rules engine.Rules, number uint64) {
		c.Send(key)
		c.WaitCards(&doortest.NewGame(t, rules, engine.Numbered(number)).Position)
		endGame(c)
		backToMenu(c)
	}
	dealt("S", engine.Standard(1), lostNumber)
	setOptions(c, "W")
	dealt("S", engine.Standard(1), winnableNumber)
	dealt("V", engine.Vegas(1), lostNumber)
	dealt("C", engine.Classic(5), lostNumber)
	dealt("S", engine.Standard(1), winnableNumber)
}
