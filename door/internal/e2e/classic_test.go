package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/game"
	"soldoor/engine"
)

func TestClassicIsWonByKeypad(t *testing.T) {
	t.Parallel()
	for name, term := range map[string]doortest.Terminal{"CP437": doortest.CP437(), "UTF-8": doortest.UTF8()} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := doortest.NewInstallation(t, "", classicDeal()).Serve(binary).Call(term).SignUp("Ada")
			c.Do(doortest.Enter, "Score 0", "Pass 1/5")
			g, win := classicGame(t)
			g.Keypad = true
			for _, m := range win[:len(win)-1] {
				c.Play(g, m)
				c.WaitFor("Score "+game.Thousands(classicScore(&g.Position)), fmt.Sprintf("Pass %d/5", g.Position.Pass()))
			}
			c.WaitFor("♣", "♦", "♥", "♠")
			c.Play(g, win[len(win)-1])
			// No key is pressed, so the cascade has to end by itself.
			c.WaitFor("Score 16,200", "free game", "5,200", "6,000", "5,000", "16,200")
			c.Send("B")
			waitRow(c, "Ada", "16,200 1")
		})
	}
}

// classicScore is the score short of a win, worked out apart from the engine's.
func classicScore(p *engine.Position) (score int) {
	lowest := engine.King
	for suit := range engine.Spades + 1 {
		score += 100 * int(p.Stack(suit))
		lowest = min(lowest, p.Stack(suit))
	}
	return score + 500*int(lowest)
}

func TestNoSixthPass(t *testing.T) {
	t.Parallel()
	c := doortest.NewInstallation(t, "", classicDeal()).Serve(binary).Call(doortest.CP437()).Guest()
	c.Do("C", "Pass 1/5")
	g, _ := classicGame(t)
	var turnOverSign string
	for pass := 1; pass <= 5; pass++ {
		if pass > 1 {
			c.Play(g, engine.Move{})
		}
		c.Play(g, make([]engine.Move, 8)...)
		c.WaitFor(fmt.Sprintf("Pass %d/5", pass))
		sign := stockPicture(c.Screen())
		if pass == 1 {
			turnOverSign = sign
		}
		if offered := sign == turnOverSign; offered != (pass < 5) {
			t.Errorf("after pass %d the stock shows\n%s\nand after the first it showed\n%s", pass, sign, turnOverSign)
		}
	}
	c.Do(doortest.Enter, "No passes left", "Pass 5/5")
	c.WaitCards(&g.Position)
}

func stockPicture(s doortest.Screen) (picture string) {
	table, _ := s.Table()
	at := table.StockAt
	for _, row := range s[at.Y-2 : at.Y+3] {
		picture += string([]rune(row)[at.X-3:at.X+4]) + "\n"
	}
	return picture
}

const twoGamesADay = "[classic]\ngames_per_day = 2\n"

// useUpGames deals and ends the two games of a day, and ends at the menu.
func useUpGames(c *doortest.Caller) {
	c.WaitFor("Games left 2")
	c.Do("C", "Pass 1/5", "Games left 1")
	endGame(c)
	c.Do("N", "Pass 1/5", "Games left 0")
	endGame(c)
	refusedAGame(c, "N")
	backToMenu(c)
	refusedAGame(c, "C")
}

func refusedAGame(c *doortest.Caller, key string) {
	c.Send(key)
	c.Redraw()
	c.WaitFor("No games left")
	c.WaitGone("Pass 1/5")
}

func TestAllowanceReturnsAtTheSysopsMidnight(t *testing.T) {
	t.Parallel()
	// Noon in UTC is 08:00 here, so UTC's own midnight comes first.
	s := serveHere(t, "timezone = \"America/New_York\"\n"+twoGamesADay)
	c := s.Call(doortest.CP437()).SignUp("Ada")
	useUpGames(c)
	c.WaitFor("16 h")

	s.clock.Advance(16*time.Hour - time.Second)
	refusedAGame(c, "C")
	s.Call(doortest.CP437()).SignIn("Ada").WaitFor("No games left")

	s.clock.Advance(time.Second)
	s.Call(doortest.CP437()).SignIn("Ada").WaitFor("Games left 2")
	c.Do("C", "Pass 1/5", "Games left 1")
}

func TestAllowanceOutlastsARestartAndReturnsTomorrow(t *testing.T) {
	t.Parallel()
	// The first zone is not about to reach midnight, and the second is over a
	// day ahead of it. Their signs are the reverse of the usual ones.
	today := "Etc/GMT+12"
	if time.Now().UTC().Hour() == 11 {
		today = "Etc/GMT+11"
	}
	site := doortest.NewInstallation(t, "", classicDeal(), classicDeal())
	callIn := func(zone string, call func(*doortest.Caller)) {
		site.Configure(fmt.Sprintf("timezone = %q\n", zone) + twoGamesADay)
		s := site.Serve(binary)
		call(s.Call(doortest.CP437()))
		if err := s.Stop(); err != nil {
			t.Fatal(err)
		}
	}
	callIn(today, func(c *doortest.Caller) { useUpGames(c.SignUp("Ada")) })
	callIn(today, func(c *doortest.Caller) { refusedAGame(c.SignIn("Ada"), "C") })
	callIn("Etc/GMT-14", func(c *doortest.Caller) { c.SignIn("Ada").WaitFor("Games left 2") })
}

func TestFreeGameIsKeptAndSpentLast(t *testing.T) {
	t.Parallel()
	s := serveHere(t, "[classic]\ngames_per_day = 1\n")
	c := s.Call(doortest.CP437()).SignUp("Ada")
	c.Do("C", "Pass 1/5", "Games left 0")
	g, win := classicGame(t)
	// The keys after the win must not deal the free game away.
	c.Send(g.Keys(win...) + "zN")
	skipCascade(c)
	c.WaitFor("free game", "Games left 1")

	s.clock.Advance(24 * time.Hour)
	c.Do("N", "Pass 1/5", "Games left 1")
	endGame(c)

	s.clock.Advance(24 * time.Hour)
	backToMenu(c)
	useUpGames(c)
	s.clock.Advance(24 * time.Hour)
	c.Do("C", "Pass 1/5", "Games left 0")
}

func TestHangUpAndResume(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, "timezone = \""+middayZone()+"\"\n", classicDeal()).Serve(binary)
	g, win := classicGame(t)
	c := s.Call(doortest.CP437()).SignUp("Ada")
	c.Do("C", "Games left 4", "Pass 1/5")
	c.Play(g, win[:40]...)
	c.Do("C", "Holding")
	c.HangUp()
	s.WaitLog(`call ended.*hung up`)

	c = s.Call(doortest.UTF8()).SignIn("Ada")
	c.Do("C", "Score "+game.Thousands(classicScore(&g.Position)), fmt.Sprintf("Pass %d/5", g.Position.Pass()), "Games left 4")
	c.WaitCards(&g.Position)
	g.Resumed()
	c.Play(g, win[40:]...)
	skipCascade(c)
	c.WaitFor("16,200", "Games left 5")

	// A won game is not there to be won again.
	c.HangUp()
	c = s.Call(doortest.CP437()).SignIn("Ada")
	c.Do("C", "Score 0", "Games left 4")
}

// middayZone returns a zone whose date will not change during a test.
func middayZone() string { return fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12) }

func TestLongestColumnIsWhole(t *testing.T) {
	t.Parallel()
	const run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
	deal := stacked(t, "G: KS\nstock: TH JS QH 7S 8H 9S 4H 5S 6H AS 2H 3S")
	s := doortest.NewInstallation(t, "", deal).Serve(binary)
	for _, rows := range []int{24, 23} {
		for _, term := range []doortest.Terminal{doortest.CP437(), doortest.UTF8()} {
			c := s.Call(term.Sized(80, rows)).Guest()
			c.Send("C" + strings.Repeat(doortest.Enter+"TGTGTG", 4))
			for _, mirrored := range []bool{false, true} {
				table := c.WaitTable("the whole run", func(t doortest.Table) bool {
					return t.Columns[6] == run && t.Mirrored == mirrored
				})
				screen := c.Screen()
				king, ace := table.CardAt[doortest.Card("KS")], table.CardAt[doortest.Card("AS")]
				cardRow := func(y int) string { return string([]rune(screen[y])[king.X-1 : king.X+6]) }
				backs := king.Y - table.PileAt[6].Y + 1
				switch {
				case backs != 6 && !strings.Contains(cardRow(king.Y-1), "6"):
					t.Errorf("the six face-down cards do not show:\n%s", screen)
				case !strings.ContainsAny(cardRow(ace.Y+4), "┘╯"), table.Cursor != 6:
					t.Errorf("the last card or the cursor is cut off:\n%s", screen)
				case !screen[:1].Has("Score 0"), !screen[rows-1:].Has("Enter"):
					t.Errorf("the top line or the keys are not in place:\n%s", screen)
				}
				c.Send("OLQ")
			}
		}
	}
}
