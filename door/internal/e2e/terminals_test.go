package e2e

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"soldoor/door/internal/doortest"
)

func TestProbeFindsWhatTheTerminalShows(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, "", classicDeal()).Serve(binary)
	untyped := doortest.CP437()
	untyped.Type = ""
	const never, once, often = 0, 1, 2
	for name, tc := range map[string]struct {
		term doortest.Terminal
		want []string
		club int // how often byte 05 is sent
	}{
		"CP437":            {doortest.CP437(), []string{"─", "♣", "♠"}, often},
		"no telnet":        {untyped, []string{"─", "♣", "♠"}, often},
		"UTF-8":            {doortest.UTF8(), []string{"─", "♣", "♠"}, never},
		"club swallowed":   {doortest.NoClub(), []string{"─", "JC", "AD"}, once},
		"PuTTY in CP437":   {doortest.PuTTY437(), []string{"─", "JC", "AD"}, never},
		"club is answered": {doortest.Terminal{Type: "ansi", CodePage: charmap.CodePage437, Suits: "♥♦♠", Answerback: "PuTTY\r"}, []string{"─", "JC", "AD"}, once},
		"Latin-1":          {doortest.Terminal{Type: "xterm", CodePage: charmap.ISO8859_1}, []string{"--", "JC", "AD"}, never},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := s.CallFrom(t, tc.term).Guest()
			c.Do("C", tc.want...)
			g, win := classicGame(t)
			c.Play(g, win[:20]...)
			// Differences alone must have left what a full drawing gives.
			if patched, whole := c.Screen(), c.Redraw(); !slices.Equal(patched, whole) {
				t.Errorf("the screen was\n%s\nand is redrawn as\n%s", patched, whole)
			}
			if clubs := min(bytes.Count(c.Received(), []byte{5}), often); clubs != tc.club {
				t.Errorf("byte 05 was sent %d times or more, want %d", clubs, tc.club)
			}
		})
	}
}

// PuTTY types its name for each club, and T, U and Y all mean something.
func TestAnswerbackIsNotTakenForKeys(t *testing.T) {
	t.Parallel()
	c := serveHere(t, "").Call(doortest.PuTTY437()).Guest()
	c.Do("S"+doortest.Enter, "Moves 1")
	c.Send("*")
	c.WaitFresh("\x05")
	c.Do("*", "JC")
	if screen := c.Redraw(); !screen.Has("Moves 1", "Score 0") || screen.Has("Holding") {
		t.Errorf("the answerback was played:\n%s", screen)
	}
}

func TestSilentTerminalIsJudgedByItsType(t *testing.T) {
	t.Parallel()
	term := doortest.CP437()
	term.Plain = true
	c := serveHere(t, "").Call(term)
	c.WaitFresh("Handle")
	c.Send(doortest.Enter + "C")
	c.WaitFresh("\xdaAD\xc4")
	if i := bytes.IndexAny(c.Received(), "\x03\x04\x05\x06"); i >= 0 {
		t.Errorf("a suit was sent to a terminal that may not show it, at byte %d", i)
	}
}

func TestResize(t *testing.T) {
	t.Parallel()
	c := doortest.NewInstallation(t, "", classicDeal()).Serve(binary).Call(doortest.UTF8()).Guest()
	c.Do("C", "Pass 1/5")
	g, win := classicGame(t)
	c.Play(g, win[:10]...)
	home := c.WaitCards(&g.Position).StockAt

	for _, size := range [][2]int{{120, 40}, {160, 50}, {40, 24}} {
		c.Resize(size[0], size[1])
		before := home
		home = c.WaitTable("the table at its new size", func(t doortest.Table) bool {
			return t.StockAt != before && t.Cards == doortest.CardsOf(&g.Position) && t.PileAt[6].X > size[0]*3/4
		}).StockAt
	}
	// The mouse finds the cards where they now are.
	c.Click(home)
	drawn := *g
	drawn.Apply(win[1])
	c.WaitCards(&drawn.Position)

	c.Resize(60, 19)
	c.WaitFresh("Talon:")
	if mouse, hidden := c.Modes(); mouse || hidden {
		t.Errorf("in plain mode the mouse is %v and the cursor hidden %v", mouse, hidden)
	}

	c.Resize(80, 24)
	c.WaitCards(&drawn.Position)
}

// BBS terminals wrap on reaching column 80, and scroll at the last cell.
func TestEveryScreenLeavesTheLastColumnAlone(t *testing.T) {
	t.Parallel()
	for _, rows := range []int{24, 23} {
		c := serveHere(t, "name = \""+strings.Repeat("Long name ", 4)[:39]+"\"\n").Call(doortest.CP437().Sized(80, rows))
		c.SignUp(strings.Repeat("W", 20))
		for _, key := range tour {
			c.Press(string(key))
			c.WaitGone("Shuffling")
			c.WaitGone("Thinking")
			screen := c.Redraw()
			spills := slices.ContainsFunc(screen, func(row string) bool { return !strings.HasSuffix(row, " ") })
			if spills || strings.TrimSpace(screen[0]) == "" || strings.TrimSpace(screen[rows-1]) == "" {
				t.Fatalf("%d rows, after %q:\n%s", rows, key, screen)
			}
		}
	}
}

// tour is keys that lead from the menu through every screen but those of a win.
const tour = "?666666666Q" + "BC666666Q" + "OVAQ" + "P1\rSQ" + "C\rNYWQQ" + "S\rNYQ" + "V\rNYQ" + "D\rNYQ" + "B"

func TestQuitHandsTheTerminalBack(t *testing.T) {
	t.Parallel()
	c := doortest.NewInstallation(t, "").Serve(binary).Call(doortest.UTF8()).Guest()
	if mouse, hidden := c.Modes(); !mouse || !hidden {
		t.Fatalf("at the menu the mouse is %v and the cursor hidden %v", mouse, hidden)
	}
	c.Send("Q")
	wantHandedBack(t, c)
}

func wantHandedBack(t *testing.T, c *doortest.Caller) {
	t.Helper()
	c.WaitClosed()
	if mouse, hidden := c.Modes(); mouse || hidden {
		t.Errorf("after the call the mouse is %v and the cursor hidden %v", mouse, hidden)
	}
}

func TestThreeWrongPasswordsEndTheCall(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, "").Serve(binary)
	s.Call(doortest.CP437()).SignUp("Ada")
	c := s.Call(doortest.CP437())
	c.WaitFor("Handle:")
	c.Send("Ada\r" + strings.Repeat("two of spades\r", 3) + doortest.Password + "\r")
	wantHandedBack(t, c)
	if bytes.Contains(c.Received(), []byte("statistics")) {
		t.Error("a fourth password was tried")
	}
	for _, secret := range []string{"two of spades", doortest.Password} {
		if strings.Contains(s.Log()+string(c.Received()), secret) {
			t.Errorf("%q is in the log or on the line", secret)
		}
	}
}
