package session

import (
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/store"
)

const closesAtNine = "The BBS closes at nine."

// post sends a notice at an age of the call, and lets a second pass.
func (c *testCall) post(age time.Duration, kind store.NoticeKind, text string) *testCall {
	c.t.Helper()
	if _, err := c.at(age - time.Millisecond).store.Notices.Post(store.Notice{Kind: kind, Text: text}); err != nil {
		c.t.Fatal(err)
	}
	return c.at(age + time.Second)
}

func TestANoticeTakesNoKeyAndHidesNoQuestion(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.press("CN")
		c.post(time.Second, store.NoticeLine, closesAtNine).shows(closesAtNine)
		c.at(time.Minute).shows(closesAtNine).shows("End this game?").press("Y")
		c.shows("Game over").lacks(closesAtNine)

		c.post(2*time.Minute, store.NoticeLine, closesAtNine).press("Q")
		c.at(2*time.Minute + noticeTime - time.Second).shows("Boards and statistics").shows(closesAtNine)
		c.at(2*time.Minute + noticeTime).lacks(closesAtNine)
	})
}

func TestANoticeAndTheIdleWarningAreBothSeen(t *testing.T) {
	const warned = 4*time.Minute + 30*time.Second
	for _, sent := range []time.Duration{time.Minute, warned + 5*time.Second} {
		synctest.Test(t, func(t *testing.T) {
			c := dial(t, ada(), defaults)
			c.post(sent, store.NoticeLine, closesAtNine).shows(closesAtNine)
			c.at(warned + 5*time.Second + glanceTime).shows(stillThere).press("C")
			c.shows(closesAtNine).shows("Boards and statistics").lacks(stillThere)
		})
	}
}

func TestANoticeDoesNotKeepAnIdleCallAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.post(4*time.Minute+40*time.Second, store.NoticeLine, closesAtNine)
		c.at(4*time.Minute + 50*time.Second).shows("ends in 15 seconds")
		c.endsAt(5*time.Minute, "idle")
	})
}

func TestClosingEndsACallAfterAMinute(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.press("C")
		c.post(time.Second, store.NoticeClose, "Upgrading.").shows("Closing within a minute. Upgrading.")
		c.post(30*time.Second, store.NoticeClose, "Back at ten.")
		c.at(time.Minute).shows("Pass 1/5")
		c.at(time.Minute + time.Second).shows("Back at ten. Your game is saved.")
		c.endsAt(time.Minute+time.Second+readingTime, turnedAway)
	})
}

func TestOpeningCallsOffAClosing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := dial(t, ada(), defaults)
		c.post(time.Second, store.NoticeClose, "Upgrading.")
		c.post(time.Minute, store.NoticeOpen, "").shows("staying open")
		c.endsAt(5*time.Minute, "idle")
	})
}
