//go:build unix

package e2e

import (
	"fmt"
	"testing"

	"soldoor/door/internal/doortest"
)

func TestAKeptGameIsWatchedWithItsUndosAndHints(t *testing.T) {
	t.Parallel()
	s := serveHere(t, "")
	c := s.Call(doortest.CP437()).SignUp("Ada")
	c.Do("OAQS\r-+", "Hint:")
	endGame(c)
	c.HangUp()

	c = s.Call(doortest.UTF8()).SignIn("Ada")
	c.Do("BG", "no game on this board")
	c.Do("6G", "Your games: Standard, draw 1")
	c.Do("A", "YOUR GAME", "Move 0/", "The deal.")
	c.Do("6", "Played: draw.")
	c.Do("6", "Undone: draw.", "Score -15")
	c.Do("6", "Hint:")
	c.Do("7", "Move 0/", "Score 0")
	c.Do("5", "Move 2/")
	c.Do("76P", "PRACTICE", "Moves 1")
}

func TestTheReviewFillsInByItselfAndPractisesFromAMove(t *testing.T) {
	t.Parallel()
	for name, term := range map[string]doortest.Terminal{"ANSI": doortest.CP437(), "plain": doortest.Dumb()} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, win := classicGame(t)
			c := serveHere(t, "").Call(term).Guest()
			keys := g.Keys(win[:3]...)
			third := g.Position
			c.Do("C"+keys+g.Keys(win[3])+"N", "End this game?")
			c.Do("Y", "could be won")
			c.Do("W", "THE WIN", "It sees everything")
			c.Do("Q", "could be won")
			c.Do("V", "Move 4/4", "The mistake")
			c.Do("4", "Move 3/4")
			if c.Do("P", "PRACTICE"); !term.Plain {
				c.WaitCards(&third)
			}
		})
	}
}

func TestTheReviewTellsOfADealThatNobodyCouldWin(t *testing.T) {
	t.Parallel()
	c := serveHere(t, "").Call(doortest.CP437()).Guest()
	c.Do(fmt.Sprintf("P%d\rC", lostNumber), "PRACTICE")
	endGame(c)
	c.Do("V", "Nobody could have won")
}

func TestASecretDealIsReviewedOnlyOnceItIsPlayed(t *testing.T) {
	t.Parallel()
	c := serveHere(t, "", classicDeal()).Call(doortest.CP437()).SignUp("Ada")
	for key, review := range map[string]string{"C": "REVIEW", "D": "once you have won"} {
		c.Do(key+doortest.Enter, "Pass 1")
		endGame(c)
		if c.Do("V", review); key == "C" {
			c.Do("P", "stays closed")
			c.Do("Q", "Game over")
		}
		c.Do("G", "YOUR GAME")
		c.Do("P", "stays closed")
		c.Do("QQ", "Quit")
	}
}
