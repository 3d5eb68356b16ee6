package session

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/line"
)

// Synchronet's RLogin gate relays nothing for three seconds.
func TestALateAnswerStillGivesTheSuits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t, ada(), line.Terminal{Type: "xterm"}, defaults)
		c.at(3 * time.Second).shows("AC").press("\x1b[1;2R")
		c.press("\x1b[1;2R\x1b[24;80R")
		c.shows("A♣").shows("Boards and statistics")
	})
}

// NetRunner claims 48 rows, and answers the question about its size with 1x1.
func TestAClaimOfHeightThatTheProbeCannotConfirmIsNotBelieved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t, ada(), line.Terminal{Cols: 80, Rows: 48}, defaults)
		c.press("\x1b[1;4R\x1b[1;2R\x1b[1;2R\x1b[1;1R")
		if top, _, _ := strings.Cut(c.shows("Q quit").picture(), "\n"); !strings.Contains(top, "Player Ada") {
			t.Errorf("the picture does not start at the top:\n%s", c.picture())
		}
	})
}

func TestTheEnterThatDeliversALineDoesNotDraw(t *testing.T) {
	for _, kind := range []string{"mudlet", "xterm"} {
		synctest.Test(t, func(t *testing.T) {
			c := connect(t, ada(), line.Terminal{Type: kind, WholeLines: true}, defaults)
			c.at(probeWait).press("s\r\n")
			c.press("6\r\n")
			c.shows("Moves 0").lacks("Moves 1")
			c.press("\r\n")
			c.shows("Moves 1")
		})
	}
}

func TestAnotherAlphabetsKeyIsExplained(t *testing.T) {
	for _, key := range []string{"с", "ㅊ"} {
		synctest.Test(t, func(t *testing.T) {
			c := dial(t, ada(), defaults)
			c.press(key)
			c.shows("Latin layout")
		})
	}
}

func TestAnSSHUserNameIsOfferedAndTelnetIsNotMentioned(t *testing.T) {
	for keys, want := range map[string]string{"\r": "Nobody is called Ace.", "Bo\r": "Nobody is called Bo.", "\b\r": "Player Guest", "\rY": "Choose a password"} {
		synctest.Test(t, func(t *testing.T) {
			c := dial(t, Call{Caller: line.Caller{Handle: "Ace", Encrypted: true}}, defaults)
			c.shows("Handle: Ace").press(keys)
			c.shows(want).lacks("Telnet")
		})
	}
}

func TestAWholeLineThatAnswersTheIdleWarningPlaysNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t, ada(), line.Terminal{Type: "xterm", WholeLines: true}, defaults)
		c.at(probeWait).press("c\r\n")
		c.at(4*time.Minute + 45*time.Second).shows(stillThere).press("69\r\n")
		c.shows("Score 0").lacks(stillThere)
	})
}

func TestAHandleStaysInSightOnlyWhileItIsAskedAbout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, Call{}, defaults)
		c.press("Bo\r")
		c.shows("Nobody is called Bo.").shows("Handle: Bo").press("N")
		c.lacks("Handle: Bo")
		c.press("\r")
		c.shows("Player Guest")
	})
}
