package presence

import (
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

func TestNoticesReachACallThatBeganBeforeTheClockWasSetBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := start(t, t.TempDir())
		c := p.Arrive("telnet", line.Caller{})
		c.SignIn(1, "Ada")
		c.change(func() { c.row.Begun, c.signedIn = time.Now().Add(time.Hour), time.Now().Add(time.Hour) })
		must(p.store.Notices.Post(store.Notice{Kind: store.NoticeLine, Text: "To all."}))
		must(p.store.Notices.Post(store.Notice{Kind: store.NoticeEnd, Player: 1, Text: "Banned."}))
		time.Sleep(time.Second)
		if got := c.TakeNotices(); len(got) != 2 {
			t.Errorf("the notices are %v", got)
		}
	})
}

func TestAProcessTakenForDeadListsItsCallsAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := start(t, t.TempDir())
		p.Arrive("telnet", line.Caller{})
		time.Sleep(time.Second)
		must(0, p.store.Presence.RemoveProcess(p.id)) // as another does whose clock has jumped ahead
		time.Sleep(beatEvery)
		if calls := must(p.store.Presence.Calls()); len(calls) != 1 {
			t.Errorf("the calls are %v", calls)
		}
	})
}
