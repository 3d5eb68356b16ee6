package fifthgame

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door"
	"soldoor/door/internal/doortest"
	"soldoor/door/internal/game"
	"soldoor/engine"
)

// Neither these rules nor this ranking go together in any other game.
var thrift = &game.Mode{
	ID: "thrift", Name: "Thrift", Key: 'T',
	About:     "Vegas at draw three, where every dollar counts.",
	Draws:     []int{3},
	Rules:     func(draw, _ int) engine.Rules { return engine.Vegas(draw) },
	BoardRule: game.ByTotal,
	Help:      func(game.Terms) game.Help { return game.Help{Intro: "Make the most of one deal."} },
}

func TestMain(m *testing.M) {
	game.Modes = append(game.Modes, thrift)
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func has(text, want string) bool {
	return strings.Contains(strings.Join(strings.Fields(text), " "), want)
}

// turnTo presses the key for the next page until one shows a text.
func turnTo(c *doortest.Caller, text string) {
	for pages := 0; pages < 20 && !c.Screen().Has(text); pages++ {
		c.Press("6")
	}
	c.WaitFor(text)
}

func TestAFifthGameIsOneValue(t *testing.T) {
	deal := engine.Numbered(doortest.Winnable(engine.Vegas(3), 1))
	in := doortest.NewInstallation(t, "bulletins.dir = 'bulletins'", deal, deal)
	server := in.ServeHere(door.Options{})
	c := server.Call(doortest.CP437()).SignUp("Ada")
	c.WaitFor("Thrift")
	c.Do("T", "Score -$52")
	g := doortest.NewGame(t, engine.Vegas(3), deal)
	win := g.Win()
	c.Play(g, win[:3]...)

	c = server.Call(doortest.CP437()).SignIn("Ada")
	c.Do("T", "as you left it")
	g.Resumed()
	c.Send(g.Keys(win[3:]...))
	c.WaitFor("You won")
	c.Do("z", "Total")
	c.Send("Q")
	c.WaitMenu()
	c.WaitFor("+$208")

	c.Do("B", "Boards: ")
	turnTo(c, "Boards: Thrift")
	if screen := c.Screen().String(); !has(screen, "1 Ada +$208 1") || !has(screen, "Played 1") {
		t.Errorf("the board is:\n%s", screen)
	}
	c.Send("Q")
	c.WaitMenu()
	c.Press("?")
	turnTo(c, "Make the most of one deal.")
	must(t, server.Stop())

	for name, want := range map[string]string{
		"thrift.asc": "1 Ada +$208 1", "thrift.ans": "Ada", "summary.asc": "1 Ada +$208 1", "statistics.asc": "Thrift Ada 1 1", "champions.asc": "Thrift",
	} {
		text, err := os.ReadFile(filepath.Join(in.Dir, "bulletins", name))
		if must(t, err); !has(string(text), want) {
			t.Errorf("%s lacks %q:\n%s", name, want, text)
		}
	}

	var printed strings.Builder
	for _, command := range [][]string{{"scores"}, {"scores", "--json"}, {"replay", "1"}} {
		out, _, err := in.Run(door.Options{}, command...)
		must(t, err)
		printed.WriteString(out)
	}
	for _, want := range []string{"Thrift", "Points Wins 1 Ada +$208 1", `"board": "thrift"`, "+$208 by Ada in Thrift"} {
		if !has(printed.String(), want) {
			t.Errorf("the sysop is not shown %q:\n%s", want, &printed)
		}
	}
}
