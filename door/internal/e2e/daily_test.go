package e2e

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
)

const dailyConfig = "name = \"The Attic\"\nranked_hints = 1000\n[daily]\nseed = \"league\"\n"

// winByHints is the only way for a test to win a deal that is kept secret.
func winByHints(c *doortest.Caller) (moves int) {
	counted := regexp.MustCompile(`Moves (\d+)`)
	// The count starts from the moves of earlier tries.
	earlier, _ := strconv.Atoi(counted.FindStringSubmatch(c.Screen().String())[1])
	for moves = earlier; ; {
		c.Send("+")
		screen := c.WaitUntil("a hint's move", func(s doortest.Screen) bool {
			return s.Has("You won") || s.Has("Moves ") && !s.Has(fmt.Sprint("Moves ", moves))
		})
		if count := counted.FindStringSubmatch(screen.String()); count != nil {
			moves, _ = strconv.Atoi(count[1])
		}
		if screen.Has("You won") {
			skipCascade(c)
			return moves - earlier
		}
	}
}

func dailyCards(c *doortest.Caller) doortest.Cards {
	c.Do("D", "DAILY", "Moves 0")
	table, _ := c.Screen().Table()
	return table.Cards
}

var dealNumber = regexp.MustCompile(`\d{12}`)

func TestDailyWin(t *testing.T) {
	t.Parallel()
	s := serveHere(t, dailyConfig)
	ada := s.Call(doortest.UTF8()).SignUp("Ada")
	cards := dailyCards(ada)

	// A lost try gives nothing away, and the next starts afresh.
	ada.Do(doortest.Enter+"-", "Score -15")
	endGame(ada)
	if ada.Send("W"); ada.Redraw().Has("Played") {
		t.Errorf("the solution is shown:\n%s", ada.Screen())
	}
	ada.Do("R", "Try 2", "Score 0", "Moves 2")
	moves := winByHints(ada)
	ada.WaitFor("Prize: 1 hint", "1/30", "Next challenge in 12 h", "Ada")
	wantRed(t, ada, "Next challenge")
	score := regexp.MustCompile(`Total +([\d,]+)`).FindStringSubmatch(ada.Screen().String())[1]
	took := regexp.MustCompile(`moves in (\d+:\d\d)`).FindStringSubmatch(ada.Screen().String())[1]

	ada.Do("S", "The wall")
	ada.WaitFresh("\x1b]52;")
	encoded := regexp.MustCompile("\x1b]52;c;([A-Za-z0-9+/=]+)").FindSubmatch(ada.Fresh())
	card, err := base64.StdEncoding.DecodeString(string(encoded[1]))
	if err != nil {
		t.Fatal(err)
	}
	for _, fact := range []string{"The Attic", "2031-03-14", score, took, fmt.Sprint(moves, " moves"), "2 tries", "1/30"} {
		if !bytes.Contains(card, []byte(fact)) {
			t.Errorf("the copied card lacks %q:\n%s", fact, card)
		}
	}
	ada.WaitFor(strings.Split(string(card), "\n")...)
	ada.Do("S", "already", "At 10/30: 5 hints")
	if screen := ada.Screen().String(); strings.Count(screen, " 1/30") != 1 {
		t.Errorf("the recap should have one bar:\n%s", screen)
	}

	// It can be finished once: until tomorrow D leads to the recap.
	s.clock.Advance(3 * time.Hour)
	backToMenu(ada)
	ada.Do("D", "The wall", "Next challenge in 9 h")
	wantRed(t, ada, "Next challenge")

	// Fewer moves over all tries rank higher, and everyone sees the wall.
	bob := s.Call(doortest.CP437()).SignUp("Bob")
	if got := dailyCards(bob); got != cards {
		t.Errorf("Bob is dealt %+v, and Ada was dealt %+v", got, cards)
	}
	winByHints(bob)
	bob.Do("S", "The wall")
	waitRow(bob, "1 Bob", fmt.Sprint(moves, " ", took))
	waitRow(bob, "2 Ada", fmt.Sprint(moves+2, " ", took))
	if n := strings.Count(bob.Screen().String(), "Ada"); n != 2 {
		t.Errorf("Ada shows %d times, want once on the board and once on the wall:\n%s", n, bob.Screen())
	}
	if bytes.Contains(bob.Received(), []byte("\x1b]")) {
		t.Error("a BBS terminal was sent an OSC sequence")
	}
	if number := dealNumber.Find(append(ada.Received(), bob.Received()...)); number != nil {
		t.Errorf("the number %s was shown before the day ended", number)
	}

	s.clock.Advance(9 * time.Hour)
	backToMenu(ada)
	if dailyCards(ada) == cards {
		t.Error("the next day has the same deal")
	}
	winByHints(ada)
	ada.WaitFor("2/30")
}

func wantRed(t *testing.T, c *doortest.Caller, text string) {
	t.Helper()
	at, _ := c.Screen().Find(text)
	ink, _ := c.Colours(at)
	if r, g, b, _ := ink.RGBA(); r <= 2*max(g, b) {
		t.Errorf("%q is in colour %v, which is not red", text, ink)
	}
}

func TestBoardsWithOneSeedShareTheDailyDeal(t *testing.T) {
	t.Parallel()
	deal := func(config string) doortest.Cards {
		return dailyCards(serveHere(t, config).Call(doortest.CP437()).SignUp("Ada"))
	}
	league := deal(dailyConfig)
	if deal(dailyConfig) != league {
		t.Error("two boards with one seed have different deals")
	}
	if alone := deal(""); alone == league || alone == deal("") {
		t.Error("a board without a seed has another board's deal")
	}
}
