package e2e

import (
	"fmt"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
)

func netcatAtTable(t *testing.T, mode string) (c *doortest.Caller, say func(line string, phrases ...string)) {
	c = serveHere(t, "").Call(doortest.Netcat())
	say = func(line string, phrases ...string) {
		t.Helper()
		c.Send(line + "\n")
		hear(c, phrases...)
	}
	hear(c, "Handle:")
	say("", "Boards and statistics")
	say(mode, "Stock: 24")
	return c, say
}

func TestAWholeLineMayHaveSpacesBetweenItsKeys(t *testing.T) {
	t.Parallel()
	c, say := netcatAtTable(t, "c")
	g, win := classicGame(t)
	for _, m := range win[:len(win)-1] {
		keys := strings.Split(strings.TrimSpace(g.Keys(m)), "")
		say(strings.Join(keys, " "), fmt.Sprint("Stock: ", len(g.Position.Stock())))
		if !m.IsDraw() {
			hearTable(c, &g.Position)
		}
	}
}

func TestAWordOnAWholeLineIsAnsweredAndPlaysNoKey(t *testing.T) {
	t.Parallel()
	_, say := netcatAtTable(t, "standard")
	for _, words := range []string{"hello", "hi", "what now?", "north"} {
		say(words, "That is no command here.", "? help")
	}
	say("l", "Score 0,", "Moves 0", "Stock: 24")
	say("help", "HELP: HOW TO PLAY")
	say("back", "Stock: 24")
	say("draw", "Stock: 23")
	say("end", "End this game?")
	say("maybe", "Type Y or N", "End this game?")
	say("no", "No.")
	say("undo", "Stock: 24")
	say("menu", "Boards and statistics")
	say("Quit", "Thanks for playing")
}
