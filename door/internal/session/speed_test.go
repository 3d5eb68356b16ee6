package session

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// answerAt answers the last frame as a line of so many bytes a second would.
func (c *testCall) answerAt(rate int) {
	frames := c.frames()
	time.Sleep(time.Duration(len(frames[len(frames)-1])) * time.Second / time.Duration(rate))
	c.press("\x1b[1;1R")
}

var cursorRow = regexp.MustCompile(`\x1b\[(\d+)(;\d+)?H`)

func TestASlowLineIsPaintedFromTheTopAndSkipsFrames(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.answerAt(240)
		c.press("C")
		sent := len(c.frames())
		var rows []int
		for _, move := range cursorRow.FindAllStringSubmatch(c.frames()[sent-1], -1) {
			row, _ := strconv.Atoi(move[1])
			rows = append(rows, row)
		}
		if len(rows) == 0 || !slices.IsSorted(rows) {
			t.Errorf("the table is painted in the rows %v", rows)
		}

		for range 5 {
			c.press("\r")
		}
		c.answerAt(240)
		if c.shows("Pass 1/5"); len(c.frames()) != sent+1 {
			t.Errorf("five held keys were sent %d frames, not one", len(c.frames())-sent)
		}
		held := c.picture()
		c.answerAt(240)
		if c.press("\x0c"); c.picture() != held {
			t.Errorf("the one frame left\n%s\nand not\n%s", held, c.picture())
		}
	})
}

func TestCardsGlideOnAFastLineOnly(t *testing.T) {
	for rate, glides := range map[int]bool{100_000: true, 5000: false} {
		synctest.Test(t, func(t *testing.T) {
			c := dial(t, ada(), defaults)
			c.answerAt(rate)
			c.press("C")
			c.answerAt(rate)
			c.press("G8")
			first := c.shows("Score 100").picture()
			time.Sleep(time.Second)
			if synctest.Wait(); (c.picture() != first) != glides {
				t.Errorf("at %d bytes a second, gliding is %t", rate, !glides)
			}
		})
	}
}

func TestAKeyDuringAGlideIsShownAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.answerAt(100_000)
		c.press("CG8")
		c.press("A")
		settled := c.shows("Holding 5♣").picture()
		if c.at(time.Minute); c.picture() != settled {
			t.Errorf("the glide went on after the key:\n%s", settled)
		}
	})
}

func TestADoorWaitsForTheAnswerThatItsBBSWouldTakeForKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.answerAt(240)
		c.press("?")
		if c.press("\x03"); strings.Contains(c.picture(), "Thanks") {
			t.Error("the door left with a question unanswered")
		}
		c.answerAt(240)
		c.shows("Thanks for playing")
	})
}

func TestADoorThatIsStoppedWaitsASecondForThatAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.answerAt(240)
		c.press("?")
		c.shutDown()
		c.endsAt(time.Since(c.begun)+time.Second, shutDown.reason)
	})
}

func TestAQuestionIsNotHeldBackOnASlowLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.answerAt(240)
		c.press("C")
		c.press("N")
		c.shows("End this game?")
	})
}

func TestDroppingKeysKeepsTheTerminalsAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.answerAt(240)
		c.press("C")
		c.at(time.Minute / 4).press("N\x1b[1;1R")
		c.answerAt(240)
		c.press("N")
		c.lacks("End this game?")
	})
}
