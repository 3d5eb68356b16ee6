package e2e

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// hear waits for phrases in plain mode, wherever the lines break.
func hear(c *doortest.Caller, phrases ...string) {
	c.WaitUntil(fmt.Sprintf("%q", phrases), func(s doortest.Screen) bool {
		return doortest.Screen{strings.Join(strings.Fields(s.String()), " ") + " "}.Has(phrases...)
	})
}

func hearTable(c *doortest.Caller, p *engine.Position) {
	name := func(card engine.Card) string { return strings.Replace(card.String(), "T", "10", 1) }
	phrases := []string{fmt.Sprint("Stock: ", len(p.Stock())), "Talon: empty"}
	if talon := p.Talon(); len(talon) > 0 {
		phrases[1] = "Talon: " + name(talon[len(talon)-1])
	}
	columns := ""
	for pile := range engine.Pile(engine.Columns) {
		columns += fmt.Sprintf("%c: ", 'A'+pile)
		down, up := p.Column(pile)
		if len(down) > 0 {
			columns += fmt.Sprintf("%d down, ", len(down))
		} else if len(up) == 0 {
			columns += "empty "
		}
		for _, card := range up {
			columns += name(card) + " "
		}
	}
	hear(c, append(phrases, columns)...)
}

// wantPlainText checks all that a caller was sent once the probe was over.
func wantPlainText(t *testing.T, c *doortest.Caller, widest int) {
	t.Helper()
	const probeEnd = "\x1b[K"
	_, text, _ := bytes.Cut(c.Received(), []byte(probeEnd))
	if !bytes.Contains(text, []byte("Handle")) {
		t.Fatalf("no sign-in after the probe: %q", c.Received())
	}
	for line := range strings.SplitSeq(string(text), "\r\n") {
		if len(line) > widest || strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' }) {
			t.Errorf("not plain text of at most %d characters: %q", widest, line)
		}
	}
}

func TestWholeGameInPlainMode(t *testing.T) {
	t.Parallel()
	c := doortest.NewInstallation(t, "", classicDeal()).Serve(binary).Call(doortest.Dumb().Sized(40, 24)).SignUp("Ada")
	g, win := classicGame(t)
	c.Send("C")
	hearTable(c, &g.Position)
	for i, m := range win[:len(win)-1] {
		g.Keypad = i%2 == 0
		keys := g.Keys(m)
		if m.IsDraw() {
			// A draw prints only the talon, so ask for the rest.
			keys += "\x0c"
		}
		c.Send(keys)
		hearTable(c, &g.Position)
	}
	c.Send(g.Keys(win[len(win)-1]))
	hear(c, "You won", "Total 16,200", "free game")
	wantPlainText(t, c, 39)
}

func TestEveryScreenInPlainMode(t *testing.T) {
	t.Parallel()
	config := strings.Replace(dailyConfig, "The Attic", "The Attic Café, Est. MCMXCIV, Nodes 1-4", 1)
	c := serveHere(t, config).Call(doortest.Dumb().Sized(40, 24)).SignUp(strings.Repeat("W", 20))
	step := func(keys string, phrases ...string) {
		c.Send(keys)
		hear(c, phrases...)
	}
	const menu = "Boards and statistics"
	step("?", "Page 1/")
	for page := 2; page <= 9; page++ {
		step("6", fmt.Sprintf("Page %d/", page))
	}
	step("Q", menu)
	step("O", "Left-handed", "Animations")
	step("V", "Reset cumulative")
	step("X", "Password:")
	step("\r", "Left-handed")
	step("Q", menu)
	step("P", "Deal number:")
	step("18446744073709551615\r", "which rules")
	step("S", "PRACTICE", "Talon: empty")
	step("Q", menu)
	for _, game := range []string{"C", "S", "V"} {
		step(game, "Score", "Stock: 24")
		step("9", "Suit stacks: AD")
		step("N", "End this game?")
		step("Y", "Total", "be won")
		step("Q", menu)
	}
	step("C", "Stock: 24")
	step("N", "End this game?")
	step("Y", "could be won")
	step("W", "THE WIN", "Move 0/")
	step("6", "Played:")
	step("5", "draw,", "end.")
	step("Q", "Total")
	step("Q", menu)

	step("D", "DAILY")
	step("+", "Hint:")
	step("-", "Score -15")
	for won := false; !won; {
		c.Send("+")
		won = c.WaitUntil("a hint", func(s doortest.Screen) bool { return s.Has("Hint:") || s.Has("You won") }).Has("You won")
	}
	hear(c, "Next challenge", "1/30")
	step("S", "The wall", "Daily Challenge 2031-03-14")
	step("Q", menu)
	step("B", "Played 1", "Recent games")
	step("666666", "CLASSIC", "STANDARD, DRAW 1", "STANDARD, DRAW 3", "VEGAS, DRAW 1", "VEGAS, DRAW 3", "DAILY")
	step("C", "All time")
	step("C", "Champions")
	c.Send("QQ")
	c.WaitClosed()
	wantPlainText(t, c, 39)
}

// netcat sends nothing until Enter, so an Enter after keys must not draw too.
func TestWholeLinesFromNetcat(t *testing.T) {
	t.Parallel()
	for name, newline := range map[string]string{"LF": "\n", "CR LF": "\r\n"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := doortest.NewInstallation(t, "", classicDeal()).Serve(binary).Call(doortest.Netcat())
			say := func(line string, phrases ...string) {
				c.Send(line + newline)
				hear(c, phrases...)
			}
			hear(c, "Handle:")
			say("Ada", "new account?")
			say("y", "Password:")
			say(doortest.Password, "again:")
			say(doortest.Password, "Boards and statistics")
			say("c", "Stock: 24")
			g, win := classicGame(t)
			for _, m := range win[:len(win)-1] {
				keys := strings.ToLower(strings.TrimSpace(g.Keys(m)))
				if say(keys, fmt.Sprint("Stock: ", len(g.Position.Stock()))); !m.IsDraw() {
					hearTable(c, &g.Position)
				}
			}
			say(g.Keys(win[len(win)-1]), "Total 16,200")
			say("n", "Stock: 24")
			say("n", "End this game?")
			say("y", "Total 0")
			wantPlainText(t, c, 79)
			if bytes.Contains(c.Received(), []byte("****")) {
				t.Error("keys were echoed to a client that shows them itself")
			}
		})
	}
}
