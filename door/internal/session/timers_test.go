package session

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/line"
)

const stillThere = "Are you still there?"

func ada() Call { return Call{Caller: line.Caller{Realm: "bbs", Name: "Ada"}} }

func defaults(*config.Config) {}

func TestIdleCallerIsWarnedAndThenDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		// The running clock's frames must not count as signs of life.
		c.press("S\r")
		c.at(4*time.Minute + 29*time.Second).lacks(stillThere)
		c.at(4*time.Minute + 30*time.Second).shows(stillThere)
		c.at(4*time.Minute + 59*time.Second).shows(stillThere).press("6")
		c.at(9 * time.Minute).lacks(stillThere)
		c.at(9*time.Minute + 29*time.Second).shows(stillThere)
		c.endsAt(9*time.Minute+59*time.Second, "idle").shows("No key for 5 minutes").shows("saved")
	})
}

func TestTerminalsAnswersDoNotKeepACallAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.at(4 * time.Minute).press("\x1b[1;1R")
		c.endsAt(5*time.Minute, "idle")
	})
}

func TestTimeLimitIsTheEarlierOfSysopsAndHosts(t *testing.T) {
	for _, limits := range []struct{ sysop, host int }{{10, 20}, {20, 10}, {0, 10}} {
		synctest.Test(t, func(t *testing.T) {
			call := ada()
			call.Caller.Deadline = time.Now().Add(time.Duration(limits.host) * time.Minute)
			c := dial(t, call, func(cfg *config.Config) { cfg.IdleMinutes, cfg.CallMinutes = 0, limits.sysop })
			c.press("C")
			c.at(5*time.Minute - time.Second).shows("Time left 6 min").lacks("nearly up")
			c.at(5 * time.Minute).shows("5 minutes left").press("\r")
			c.at(7 * time.Minute).shows("Time left 3 min").lacks("nearly up")
			c.at(8 * time.Minute).shows("2 minutes left")
			c.at(9 * time.Minute).shows("1 minute left").press("\r")
			c.at(10 * time.Minute).shows("Your time is up. Your game is saved.")
			c.endsAt(10*time.Minute+readingTime, "time up")
		})
	}
}

func TestTypingDoesNotStretchTheTimeToSignIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, Call{}, defaults)
		c.at(119 * time.Second).shows("Handle:").press("A")
		c.endsAt(2*time.Minute, "no sign-in").shows("The time to sign in is up.")
	})
}

func TestGuestIsPastTheTimeToSignIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, Call{}, defaults)
		c.press("\r")
		c.endsAt(5*time.Minute, "idle")
	})
}

func TestLocalCallOutlastsEveryLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		call := ada()
		call.Local = true
		c := dial(t, call, func(cfg *config.Config) { cfg.CallMinutes = 1 })
		c.at(24 * time.Hour).press("C")
		c.shows("Pass 1/5")
	})
}

func TestStalledCallerIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.stopReading()
		c.endsAt(line.WriteTimeout, "stopped reading")
	})
}

func TestStalledCallerDoesNotHoldUpAShutdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.stopReading()
		c.shutDown()
		c.endsAt(grace, "hung up")
	})
}

func TestKeysAtTheLimitAreTakenAndMoreAreAFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.at(time.Second).press(strings.Repeat("z", inputBurst))
		c.at(2 * time.Second).press(strings.Repeat("z", inputPerSecond-1) + "C")
		c.shows("Pass 1/5").press("zz")
		c.shows("more input than the game takes")
	})
}

// tickMargin keeps a test from looking at the very instant that a tick is due.
// The first move puts the clock at half a second.
const tickMargin = 250 * time.Millisecond

func TestTicksLeaveWhatARedrawShows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), func(cfg *config.Config) { cfg.IdleMinutes, cfg.CallMinutes = 0, 100 })
		c.press("S\r")
		// Past ten minutes the clock is wider, and pushes the other readings along.
		for age, clock := range []string{"0:30", "5:30", "10:30", "15:30"} {
			ticked := c.at(time.Duration(age)*5*time.Minute + 30*time.Second + tickMargin).shows("Time " + clock).picture()
			if c.press("\x0c"); c.picture() != ticked {
				t.Fatalf("ticks left\n%s\nbut a redraw shows\n%s", ticked, c.picture())
			}
		}
	})
}

func TestTheClockIsRedrawnSeldomOnceThePlayerSitsIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.press("S\r")
		c.at(29*time.Second + tickMargin).shows("Time 0:29")
		c.at(59 * time.Second).shows("Time 0:31").shows("Score -5")
		c.at(61 * time.Second).shows("Time 1:00").shows("Score -10").press("6")
		c.at(62*time.Second + tickMargin).shows("Time 1:02")
	})
}

func TestTheKeyThatAnswersTheIdleWarningPlaysNothing(t *testing.T) {
	for _, key := range []string{"\r", "Y", "\x1b[<0;5;18M\x1b[<0;5;18m"} {
		synctest.Test(t, func(t *testing.T) {
			c := dial(t, ada(), defaults)
			if c.press("C"); key == "Y" {
				c.press("N")
			}
			before := c.picture()
			c.at(4*time.Minute + 45*time.Second).shows(stillThere).press(key)
			if c.picture() != before {
				t.Errorf("%q changed\n%s\ninto\n%s", key, before, c.picture())
			}
		})
	}
}
