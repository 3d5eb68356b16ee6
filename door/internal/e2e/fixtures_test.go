package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"soldoor/door"
	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

const (
	// winnableNumber is a deal that can be won in Classic and in Standard.
	winnableNumber = 1
	// lostNumber is a deal that cannot be won in any game.
	lostNumber = 3
)

// classicWin wins winnableNumber. It is written out so that the byte counts do
// not move with the solver.
const classicWin = `AD-s draw draw draw QD-d AH-s JC-d AC-s 4H-a KC-c 3S-a 7C-d 8H-b draw draw TD-c 9C-c AS-s
	KD-b QS-b 2H-s JD-d TS-d 2C-s 8S-g 9D-d draw draw QH-f 3D-e draw draw draw draw draw draw 3C-s draw 6D-c 5C-c
	KS-a QC-f KH-d 8D-g draw draw draw 3H-s 7D-d draw draw 2S-s 3S-s 4H-s 2D-s 3D-s 4C-s 5C-s draw 6C-s 4D-s draw
	draw draw 4S-s JH-b 5S-s 6S-s draw TC-b 5D-s 6D-s 7D-s 7H-d 6H-c 7S-s 8D-s draw draw draw 5H-s 6H-s 7C-s 7H-s
	8S-s 8H-s 9S-s 9D-s TS-s 8C-s 9C-s TC-s TD-s JD-s 9H-s JC-s JS-s QD-s draw TH-s JH-s QC-s QS-s QH-s KC-s KS-s
	KD-s KH-s`

// classicGame returns the deal that classicWin wins, laid out, and its moves.
func classicGame(t testing.TB) (*doortest.Game, []engine.Move) {
	t.Helper()
	var moves []engine.Move
	for _, text := range strings.Fields(classicWin) {
		m, err := engine.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, m)
	}
	return doortest.NewGame(t, engine.Classic(5), classicDeal()), moves
}

func classicDeal() engine.Deal { return engine.Numbered(winnableNumber) }

// stacked makes a deal from a sketch. A line "C: 9D 8S" gives a column's last
// cards, the face-up one last; "stock: AH 2C" gives the first to be turned. The
// cards not named fill the other places.
func stacked(t testing.TB, sketch string) (deal engine.Deal) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(sketch)) {
		pile, names, _ := strings.Cut(strings.TrimSpace(line), ":")
		cards, first := strings.Fields(names), 28
		if pile != "stock" {
			size := int(pile[0]-'A') + 1
			first = size*(size+1)/2 - len(cards)
		}
		for i, name := range cards {
			card := doortest.Card(name)
			if card == 0 || slices.Contains(deal[:], card) {
				t.Fatalf("%s is no card, or is in the sketch twice", name)
			}
			deal[first+i] = card
		}
	}
	for i := range deal {
		card := engine.NewCard(engine.King-engine.Rank(i/4), engine.Suit(i%4))
		if !slices.Contains(deal[:], card) {
			deal[slices.Index(deal[:], 0)] = card
		}
	}
	return deal
}

// A clockedServer is a board served in this process, with a clock that stands still.
type clockedServer struct {
	*doortest.Server
	clock *doortest.Clock
}

// noon is where a clockedServer's clock starts.
func noon() time.Time { return time.Date(2031, time.March, 14, 12, 0, 0, 0, time.UTC) }

// serveHere serves a board, in UTC unless it says otherwise, whose random deals are
// all winnableNumber.
func serveHere(t testing.TB, config string, deals ...engine.Deal) clockedServer {
	t.Helper()
	return serveWith(t, func() uint64 { return winnableNumber }, config, deals...)
}

func serveWith(t testing.TB, random func() uint64, config string, deals ...engine.Deal) clockedServer {
	t.Helper()
	if !strings.Contains(config, "timezone") {
		config = "timezone = \"UTC\"\n" + config
	}
	clock := doortest.NewClock(noon())
	return clockedServer{doortest.NewInstallation(t, config, deals...).ServeHere(door.Options{Now: clock.Now, Random: random}), clock}
}

// skipCascade goes from the last move of a win to the result.
func skipCascade(c *doortest.Caller) {
	c.WaitFor("You won")
	skipShow(c)
}

// unseenTime is the moment at the start of a win's show in which it takes no key.
const unseenTime = 500 * time.Millisecond

// skipShow goes from a win's cascade or picture to the result.
func skipShow(c *doortest.Caller) {
	time.Sleep(unseenTime)
	// The show may have ended by itself, and this key means nothing after it.
	c.Do("z", "Total")
}

// endGame ends the game on the table, and waits until the result is complete.
func endGame(c *doortest.Caller) {
	c.Do("N", "End this game?")
	c.Do("Y", "Total")
	c.WaitGone("Thinking")
}

func backToMenu(c *doortest.Caller) {
	c.Send("Q")
	c.WaitMenu()
}

// toBoard goes to the boards, and on to the one with that name.
func toBoard(c *doortest.Caller, name string) {
	const boards = 6
	c.Do("B", "Boards: ")
	for i := 0; i < boards && !c.Screen().Has("Boards: "+name); i++ {
		c.Press("6")
	}
	c.WaitFor("Boards: " + name)
}

// setOptions presses keys on the options screen, from the menu and back to it.
func setOptions(c *doortest.Caller, keys string) {
	c.Do("O", "Left-handed")
	c.Send(keys)
	backToMenu(c)
}

// waitRow waits for a row on which value is the next word after label.
func waitRow(c *doortest.Caller, label, value string) {
	c.WaitUntil(label+" "+value, func(s doortest.Screen) bool { return squeezed(s).Has(label + " " + value) })
}

// squeezed returns a screen with single spaces between its words.
func squeezed(s doortest.Screen) doortest.Screen {
	rows := make(doortest.Screen, len(s))
	for y, row := range s {
		rows[y] = strings.Join(strings.Fields(row), " ") + " "
	}
	return rows
}

func pollUntil(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > doortest.Patience {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
