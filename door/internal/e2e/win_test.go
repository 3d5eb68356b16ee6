package e2e

import (
	"fmt"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/game"
	"soldoor/engine"
)

// atTheOffer plays the ladder at draw 1 until the game offers to finish.
func atTheOffer(t *testing.T, c *doortest.Caller, gameKey string) (*doortest.Game, []engine.Move) {
	t.Helper()
	deal, win := doortest.Ladder()
	g := doortest.NewGame(t, engine.Standard(1), deal)
	offer := len(win) - doortest.LadderRest
	c.Send(gameKey + g.Keys(win[:offer-1]...))
	c.WaitCards(&g.Position)
	c.WaitGone("finish")
	c.Play(g, win[offer-1])
	c.WaitFor("finish")
	return g, win[offer:]
}

func serveLadder(t *testing.T) (clockedServer, *doortest.Caller) {
	t.Helper()
	deal, _ := doortest.Ladder()
	s := serveHere(t, "", deal, deal)
	return s, s.Call(doortest.CP437()).SignUp("Ada")
}

// The ladder earns 52 * 15 for the suit stacks and 21 * 5 for the cards turned up.
const ladderPoints = 885

func TestTimeBonus(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		taken time.Duration
		time  string
		total int
	}{
		"rounded down":         {210 * time.Second, "3:30", ladderPoints - 7*5 + 476},
		"half a second a move": {0, "0:38", ladderPoints - 5 + 100_000/38},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, c := serveLadder(t)
			g, rest := atTheOffer(t, c, "S")
			_, win := doortest.Ladder()
			keying := time.Duration(len(win)-len(rest)) * time.Second / 2
			s.clock.Advance(max(0, tc.taken-keying))
			c.Play(g, rest...)
			c.WaitFor("You won")

			// The clock has stopped, whether or not the cascade has.
			s.clock.Advance(time.Hour)
			skipCascade(c)
			c.WaitFor("Score "+game.Thousands(tc.total), tc.time)
			toBoard(c, "Standard, draw 1")
			waitRow(c, "Best score", fmt.Sprintf("%d,%03d", tc.total/1000, tc.total%1000))
			waitRow(c, "Fastest win", tc.time)
		})
	}
}

func TestVegasWinPays208(t *testing.T) {
	t.Parallel()
	_, c := serveLadder(t)
	setOptions(c, "V")
	atTheOffer(t, c, "V")
	c.WaitFor("$173")
	c.Send("9")
	skipCascade(c)
	waitRow(c, "Total", "+$208")
	c.Do("N", "Score -$52", "Balance +$156")
}

func TestEveryWayOutOfTheOfferToFinishIsAWin(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(clockedServer, *doortest.Caller){
		"9": func(_ clockedServer, c *doortest.Caller) { c.Do("9", "You won") },
		"Q": func(_ clockedServer, c *doortest.Caller) { c.Do("Q", "You won") },
		"N": func(_ clockedServer, c *doortest.Caller) { c.Do("N", "End this game?"); c.Do("Y", "You won") },
		"R": func(_ clockedServer, c *doortest.Caller) { c.Do("R", "replay"); c.Do("Y", "You won") },
		"hang up": func(s clockedServer, c *doortest.Caller) {
			c.HangUp()
			s.WaitLog("call ended")
		},
		"hang up in help": func(s clockedServer, c *doortest.Caller) {
			c.Do("?", "Help")
			c.HangUp()
			s.WaitLog("call ended")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, c := serveLadder(t)
			atTheOffer(t, c, "S")
			leave(s, c)

			c = s.Call(doortest.CP437()).SignIn("Ada")
			c.WaitGone("Resume")
			toBoard(c, "Standard, draw 1")
			waitRow(c, "Played", "1")
			waitRow(c, "Won", "1")
		})
	}
}

func TestStatisticsCountStreaks(t *testing.T) {
	t.Parallel()
	_, c := serveLadder(t)
	setOptions(c, "A")
	for range 2 {
		atTheOffer(t, c, "S")
		c.Do("9", "Total")
		backToMenu(c)
	}
	// A game with no move is no loss; one with a move ends the streak.
	c.Do("S", "Moves 0")
	endGame(c)
	c.Do("N"+doortest.Enter, "Moves 1")
	endGame(c)
	toBoard(c, "Standard, draw 1")
	c.WaitFor("Recent games")
	waitRow(c, "Played", "3")
	waitRow(c, "Won", "2")
	waitRow(c, "Streak", "0, best 2")
	c.Do("6", "Standard, draw 3", "None yet")
}
