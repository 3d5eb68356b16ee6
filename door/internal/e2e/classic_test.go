package e2e

import (
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

func TestClassicIsWonByKeypad(t *testing.T) {
	t.Parallel()
	rules := engine.Classic(5)
	deal := engine.Numbered(doortest.Winnable(rules, 1))
	for name, term := range map[string]doortest.Terminal{"CP437": doortest.CP437(), "UTF-8": doortest.UTF8()} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := doortest.NewBoard(t, "", deal).Serve(binary).Call(term).SignUp("Ada")
			c.Do("C", "Score 0", "Pass 1/5", "Games left 4")
			g := doortest.NewGame(t, rules, deal)
			g.Keypad = true
			c.Play(g, g.Win()...)
			c.WaitFor("16,200", "free game")
		})
	}
}
