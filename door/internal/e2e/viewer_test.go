//go:build unix

package e2e

import (
	"context"
	"fmt"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
	"soldoor/engine/solver"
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

// losingLine follows a win of deal 1 until some card's move would lose it, and makes that move.
func losingLine(t *testing.T) (g *doortest.Game, kept []engine.Move, losing engine.Move) {
	g, win := classicGame(t)
	p := g.Position
	for i, m := range win {
		for _, other := range p.Moves() {
			if next := p; i > 0 && !other.IsDraw() && next.Apply(other) == nil && solver.Solve(context.Background(), next, 5000).Verdict == solver.Unwinnable {
				return g, win[:i], other
			}
		}
		hostMust(t, p.Apply(m))
	}
	t.Fatal("no move loses the deal")
	return nil, nil, engine.Move{}
}

func TestTheReviewFindsTheLosingMoveAndPractisesFromThere(t *testing.T) {
	t.Parallel()
	for name, term := range map[string]doortest.Terminal{"ANSI": doortest.CP437(), "plain": doortest.Dumb()} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, kept, losing := losingLine(t)
			c := serveHere(t, "").Call(term).Guest()
			keys := g.Keys(kept...)
			alive := g.Position
			c.Do("C"+keys+g.Keys(losing)+"N", "End this game?")
			c.Do("Y", "could be won")
			c.Do("V", fmt.Sprintf("after move %d of %d", len(kept), len(kept)+1), "You then played", "To keep it alive")
			c.Do("W", "THE WIN")
			c.Do("1", "Score 16,200")
			c.Do("Q", "To keep it alive")
			if c.Do("P", "PRACTICE"); !term.Plain {
				c.WaitCards(&alive)
			}
		})
	}
}

func TestTheReviewTellsABadDealFromAGameGivenUp(t *testing.T) {
	t.Parallel()
	c := serveHere(t, "").Call(doortest.CP437()).Guest()
	for number, cause := range map[uint64]string{1: "You stopped too soon", lostNumber: "It was the cards"} {
		c.Do(fmt.Sprintf("P%d\rC", number), "PRACTICE")
		endGame(c)
		c.Do("V", cause)
		c.Do("QQ", "Quit")
	}
}

func TestASecretDealStaysClosed(t *testing.T) {
	t.Parallel()
	c := serveHere(t, "", classicDeal()).Call(doortest.CP437()).SignUp("Ada")
	for _, key := range []string{"C", "D"} {
		c.Do(key+doortest.Enter, "Pass 1")
		endGame(c)
		c.Do("V", "stays closed")
		c.Do("G", "YOUR GAME")
		c.Do("P", "stays closed")
		c.Do("QQ", "Quit")
	}
}
