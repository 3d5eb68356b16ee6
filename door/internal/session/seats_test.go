package session

import (
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/line"
	"soldoor/door/internal/ui"
)

func TestSeatsKeepOnlySoMuchForSoLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var seats Seats
		wantKept := func(want int) {
			t.Helper()
			seats.claim(line.Hello{Tab: "unknown"})
			if len(seats.kept) != want || len(seats.taken) != 0 {
				t.Errorf("%d seats are kept and %d taken, want %d and none", len(seats.kept), len(seats.taken), want)
			}
		}
		var tabs []string
		for range mostKept + 1 {
			taken := seats.occupy(nil, nil)
			seats.leave(taken, new(ui.UI), keptTime)
			tabs = append(tabs, taken.Tab)
			time.Sleep(time.Millisecond)
		}
		wantKept(mostKept)
		if seats.claim(line.Hello{Tab: tabs[0]}) != nil || seats.claim(line.Hello{Tab: tabs[1]}) == nil {
			t.Error("it is not the oldest that has made room")
		}
		wantKept(mostKept - 1)
		time.Sleep(keptTime)
		wantKept(0)
	})
}
